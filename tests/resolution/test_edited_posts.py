"""What an edit does to the rulings and locks around a post."""

import pytest

from apps.common.errors import RefusedError
from apps.resolution.decisions import Decision
from apps.resolution.playing import play_round
from apps.resolution.services.closing import send_back
from apps.resolution.services.publishing import correct
from apps.resolution.services.ruling import decide
from apps.scenes.services.roster import pull_edits
from tests.factories import AbilityFactory
from tests.fights import make_duel
from tests.posts.composer.forms import OTHER_ROW, ROW, action_url, one_action, values_in

RESPONSE = "cccccccc"


@pytest.mark.parametrize(("is_retargeted", "damage"), [(False, 9), (True, 4)])
def test_a_ruling_holds_only_for_the_deed_it_was_made_on(duel, client_of, is_retargeted, damage):
    target = duel.add_npc("Boss") if is_retargeted else duel.bo
    client, url = client_of(duel.ada.controller), action_url(duel, duel.ada)
    client.post(url, one_action(duel, duel.bolt.key, target=duel.bo.key))
    [step] = duel.round.posts.get().declaration["steps"]
    decide(duel.round, duel.master, Decision("steps", step["id"], {"damage": 9}))

    edit = {**values_in(client.get(url)), "prose": "Reworded.", f"{ROW}-target": target.key}
    client.post(url, edit)
    duel.publish()

    assert duel.health(target) == 10 - damage


def test_sending_a_later_post_back_does_not_unlock_the_earlier(db):
    duel = make_duel("turns", posts_in_turn=True)
    duel.post(duel.ada)
    duel.post(duel.bo)
    send_back(duel.bo, duel.master, "Say more.", round_number=1)
    with pytest.raises(RefusedError, match="A later fighter has posted"):
        duel.post(duel.ada, duel.bolt_at(duel.bo))


def test_a_published_post_is_no_longer_sent_back(duel):
    post = duel.post(duel.ada)
    send_back(duel.ada, duel.master, "Say more.", round_number=1)
    duel.publish()
    post.refresh_from_db()
    assert not post.is_sent_back


def test_a_post_aimed_at_one_whom_a_correction_fells_is_flagged(duel, client_of):
    first_round = duel.publish().round
    client, url = client_of(duel.ada.controller), action_url(duel, duel.ada)
    client.post(url, one_action(duel, duel.bolt.key, target=duel.bo.key))
    decide(first_round, duel.master, Decision("fighters", duel.bo.key, {"after.health": 0}))
    first_round.refresh_from_db()

    correct(first_round, duel.master, "A trap.", version=first_round.version, manuscript_version=0)

    assert duel.round.posts.get().is_flagged
    assert "This target is already down." in client.get(url).text


def lapsed_after(edit, duel, client, form, ruling_on):
    """Post the form, have the master rule on it, and save it again with the edit."""
    url = action_url(duel, duel.ada)
    client.post(url, form)
    decide(duel.round, duel.master, ruling_on(duel.round.posts.get().declaration))
    client.post(url, values_in(client.get(url)) | {"prose": "Reworded."} | edit)
    assert duel.round.posts.get().version == 2
    return bool(play_round(duel.round).lapsed)


@pytest.mark.parametrize(
    ("edit", "lapses"),
    [
        ({}, False),
        ({"steps": [OTHER_ROW, ROW], f"{OTHER_ROW}-use": "other"}, False),
        ({f"{ROW}-x": "10"}, True),
    ],
)
def test_a_ruling_on_an_area_lapses_when_the_point_is_moved(duel, client_of, edit, lapses):
    blast = {"kind": "attack", "damage": 4, "radius": 1}
    ball = AbilityFactory(campaign=duel.campaign, is_common=True, spec=blast)
    pull_edits(duel.scene, duel.master, round_number=1)
    form = one_action(duel, ball.key, target="point", x="30,1234567", y="0")
    edit = edit | {f"{OTHER_ROW}-text": "She shouts."}

    def ruling_on(declared):
        return Decision("steps", declared["steps"][0]["id"], {"damage": 10})

    assert lapsed_after(edit, duel, client_of(duel.ada.controller), form, ruling_on) is lapses


@pytest.mark.parametrize("scope", ["responses", "steps"])
@pytest.mark.parametrize(("text", "lapses"), [("the sun is up", False), ("Bo blinks", True)])
def test_a_ruling_on_a_response_lapses_with_its_trigger(duel, client_of, scope, text, lapses):
    form = one_action(duel, "") | {
        "responses": [RESPONSE],
        f"{RESPONSE}-by": "other",
        f"{RESPONSE}-text": "the sun is up",
        f"{RESPONSE}-steps": [OTHER_ROW],
        f"{OTHER_ROW}-use": duel.bolt.key,
        f"{OTHER_ROW}-target": duel.bo.key,
    }

    def ruling_on(declared):
        [response] = declared["responses"]
        if scope == "steps":
            return Decision(scope, response["steps"][0]["id"], {"damage": 10})
        return Decision(scope, response["id"], {"at": 0})

    edit = {f"{RESPONSE}-text": text}
    assert lapsed_after(edit, duel, client_of(duel.ada.controller), form, ruling_on) is lapses


def test_actions_changed_just_as_they_lock_are_refused_and_the_text_is_kept(db, client_of):
    duel = make_duel("turns", posts_in_turn=True)
    client, url = client_of(duel.ada.controller), action_url(duel, duel.ada)
    client.post(url, one_action(duel, duel.bolt.key, target=duel.bo.key))
    edit = values_in(client.get(url)) | {f"{ROW}-use": "defend", "prose": "She ducks."}
    duel.post(duel.bo)

    refused = client.post(url, edit)

    assert "A later fighter has posted" in refused.text
    assert duel.round.posts.get(fighter=duel.ada).prose == "Words."
    client.post(url, values_in(refused))
    post = duel.round.posts.get(fighter=duel.ada)
    assert (post.prose, post.declaration["steps"][0]["use"]) == ("She ducks.", duel.bolt.key)

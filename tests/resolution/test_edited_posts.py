"""What an edit does to the rulings and locks around a post."""

import pytest

from apps.common.errors import RefusedError
from apps.resolution.decisions import Decision
from apps.resolution.services.closing import send_back
from apps.resolution.services.publishing import correct
from apps.resolution.services.ruling import decide
from tests.fights import make_duel
from tests.posts.composer.forms import ROW, action_url, one_action, values_in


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

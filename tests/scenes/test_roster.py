from math import dist

import pytest
from django.urls import reverse

from apps.common.errors import RefusedError
from apps.engine import limits
from apps.posts.services.actions import set_standing_default
from apps.scenes.services import roster
from tests.factories import CharacterFactory, MemberFactory
from tests.fights import make_duel
from tests.forms import fields_of


@pytest.fixture
def master(duel, client_of):
    return client_of(duel.master)


def thread(duel, client):
    return client.get(duel.scene.get_absolute_url()).text


def test_twelve_copies_sent_twice_join_once(duel, master):
    rat = CharacterFactory(campaign=duel.campaign, name="Rat", is_npc=True)
    newcomers = {"character": rat.key, "side": "blue", "copies": "12", "once": "token"}

    for _click in range(2):
        master.post(reverse("roster_add", args=[duel.scene_key]), newcomers)

    names = [fighter.name for fighter in duel.scene.fighters.filter(is_npc=True)]
    assert names == [f"Rat {number}" for number in range(1, 13)]
    assert len({tuple(state["at"]) for state in duel.round.opening.values()}) == 14


def test_a_character_of_another_campaign_cannot_join(duel, master):
    newcomer = {"character": CharacterFactory().key, "side": "blue"}
    response = master.post(reverse("roster_add", args=[duel.scene_key]), newcomer)
    assert "Select a valid choice" in response.text
    assert duel.scene.fighters.count() == 2


def test_a_players_character_has_no_copies(duel, master):
    hero = CharacterFactory(campaign=duel.campaign)
    newcomer = {"character": hero.key, "side": "blue", "copies": "2"}
    response = master.post(reverse("roster_add", args=[duel.scene_key]), newcomer)
    assert "can be in a fight only once" in response.text
    assert duel.ada.character.key not in response.text


def test_an_adjustment_is_on_the_record(duel, master, client_of):
    url = reverse("fighter", args=[duel.scene_key, duel.bo.key])
    form = fields_of(master.get(url), action=url)

    master.post(url, {**form, "health": "3,5", "reason": "an old wound"})

    assert duel.health(duel.bo) == 3.5
    assert "Bo: health set to 3.5 (an old wound)" in thread(duel, client_of(duel.ada.controller))


def test_a_stale_adjustment_changes_only_what_was_typed(duel, master):
    url = reverse("fighter", args=[duel.scene_key, duel.bo.key])
    form = fields_of(master.get(url), action=url)
    roster.adjust_fighter(duel.bo, duel.master, {"health": 2}, round_number=1)

    master.post(url, {**form, "x": "4"})

    assert duel.health(duel.bo) == 2
    assert duel.round.opening[duel.bo.key]["at"] == [4, 0]


def test_an_adjustment_for_a_published_round_is_given_back(duel, master):
    url = reverse("fighter", args=[duel.scene_key, duel.bo.key])
    form = fields_of(master.get(url), action=url)
    duel.publish()

    response = master.post(url, {**form, "health": "1", "reason": "too late"})

    assert "the fight is now in round 2" in response.text
    assert "too late" in response.text
    assert duel.health(duel.bo) == 10


def test_health_cannot_be_set_above_the_maximum(duel, master):
    url = reverse("fighter", args=[duel.scene_key, duel.bo.key])
    response = master.post(url, {**fields_of(master.get(url), action=url), "health": "11"})
    assert "above this fighter’s maximum of 10" in response.text


def test_a_step_at_one_who_fled_is_dropped_with_a_reason(duel):
    duel.post(duel.ada, duel.bolt_at(duel.bo))
    roster.remove_fighter(duel.bo, duel.master, "fled", round_number=1)

    result = duel.publish()

    assert list(result.closing) == [duel.ada.key]
    assert "names a fighter who has left" in result.account[-1]["text"]


def test_a_departure_can_be_undone(duel, master):
    roster.remove_fighter(duel.bo, duel.master, "fled", round_number=1)
    url = reverse("fighter_bring_back", args=[duel.scene_key, duel.bo.key])
    master.post(url, {"round_number": 1})
    assert duel.round.order == [duel.ada.key, duel.bo.key]


def test_undoing_a_departure_never_doubles_a_character(duel, master):
    roster.remove_fighter(duel.bo, duel.master, "fled", round_number=1)
    newcomer = {"character": duel.bo.character.key, "side": "blue"}
    master.post(reverse("roster_add", args=[duel.scene_key]), newcomer)
    with pytest.raises(RefusedError, match="only once"):
        roster.bring_back(duel.bo, duel.master, round_number=1)


def test_a_fighter_changes_hands(duel, master):
    heir = MemberFactory(campaign=duel.campaign)
    url = reverse("fighter_hand_over", args=[duel.scene_key, duel.bo.key])

    master.post(url, {"hand-controller": heir.key, "hand-round_number": 1})

    assert duel.post(duel.bo, by=heir).author == heir
    assert f"Bo: now played by {heir.name}" in thread(duel, master)


def test_the_order_of_turns_can_be_changed(db, client_of):
    duel = make_duel("turns")
    order = {"order": f"{duel.bo.key} {duel.ada.key}", "round_number": 1}
    client_of(duel.master).post(reverse("roster_order", args=[duel.scene_key]), order)
    assert duel.round.order == [duel.bo.key, duel.ada.key]


def test_edits_are_pulled_into_the_round_on_purpose(duel, master):
    duel.post(duel.ada, duel.bolt_at(duel.bo))
    duel.bolt.spec["damage"] = 9
    duel.bolt.save()
    duel.bo.character.stats = {"armour": 2}
    duel.bo.character.save()

    master.post(reverse("roster_pull_edits", args=[duel.scene_key]), {"round_number": 1})
    duel.publish()

    assert duel.health(duel.bo) == 3


@pytest.mark.parametrize(
    ("edit", "reason"),
    [({"is_retired": True}, "retired"), ({"spec": {"kind": "attack"}}, "no longer fits")],
)
def test_an_ability_edited_under_a_step_never_breaks_the_round(duel, edit, reason):
    duel.post(duel.ada, {"id": "a1", "use": duel.shield.key}, duel.bolt_at(duel.bo))
    duel.campaign.abilities.filter(pk=duel.shield.pk).update(**edit)
    roster.pull_edits(duel.scene, duel.master, round_number=1)

    result = duel.publish()

    assert reason in result.account[-1]["text"]
    assert duel.health(duel.bo) == 6


def test_one_brought_back_into_a_closed_round_keeps_its_standing_default(duel):
    set_standing_default(duel.ada, {"steps": [duel.bolt_at(duel.bo)]})
    roster.remove_fighter(duel.ada, duel.master, "fled", round_number=1)
    duel.close()
    roster.bring_back(duel.ada, duel.master, round_number=1)
    duel.publish()
    assert duel.health(duel.bo) == 6


def test_steps_past_the_rounds_limit_of_blows_are_dropped(duel, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BLOWS_IN_ROUND", 3)
    duel.bolt.spec["blows"] = 2
    duel.bolt.save()
    roster.pull_edits(duel.scene, duel.master, round_number=1)
    duel.post(duel.ada, duel.bolt_at(duel.bo))
    duel.post(duel.bo, duel.bolt_at(duel.ada))

    result = duel.publish()

    assert (duel.health(duel.ada), duel.health(duel.bo)) == (10, 2)
    assert "more blows than can be worked out" in result.account[-1]["text"]


@pytest.mark.parametrize("copies", [1, 8])
def test_reinforcements_land_by_their_side_wherever_it_has_gone(duel, master, copies):
    duel.add_npc("Spy", side="blue", at=(40, 28), is_covert=True)
    roster.place_fighters(duel.scene, duel.master, {duel.bo: (40, 30)}, round_number=1)
    rat = CharacterFactory(campaign=duel.campaign, name="Rat", is_npc=True)
    newcomers = {"character": rat.key, "side": "blue", "copies": copies}

    master.post(reverse("roster_add", args=[duel.scene_key]), newcomers)

    places = [duel.round.opening[key]["at"] for key in duel.round.order[3:]]
    assert len(places) == copies
    assert 1 <= min(dist(place, (40, 30)) for place in places) <= 2
    assert copies > 1 or places == [[40, 28]], "going round the spy would betray it"


def test_a_hand_over_says_that_it_clears_the_standing_default(duel, client_of):
    duel.scene.fighters.update(standing_default={"steps": [duel.bolt_at(duel.ada)]})
    client, keys = client_of(duel.master), [duel.scene_key, duel.bo.key]
    assert "clears the standing default" in client.get(reverse("fighter", args=keys)).text
    form = {"hand-round_number": 1, "hand-controller": ""}
    page = client.post(reverse("fighter_hand_over", args=keys), form, follow=True)
    assert "The standing default of Bo is cleared" in page.text

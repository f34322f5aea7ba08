"""What a fighter's state is as a round opens."""

import pytest
from django.urls import reverse

from apps.scenes.services import roster
from tests.factories import ConditionFactory
from tests.fights import make_duel
from tests.resolution.desks import Desk


@pytest.fixture
def duel(db):
    return make_duel()


@pytest.fixture
def master(duel, client_of):
    return client_of(duel.master)


@pytest.fixture
def blessing(duel):
    """Bo has it, and 15 of 15 health."""
    spec = {"modifiers": {"max_health": 5}}
    condition = ConditionFactory(campaign=duel.campaign, name="Blessed", spec=spec)
    pull(duel)
    adjust(duel, duel.bo, conditions={condition.key: None}, health=15)
    return condition


def pull(duel):
    roster.pull_edits(duel.scene, duel.master, round_number=duel.round.number)


def adjust(duel, fighter, **changes):
    roster.adjust_fighter(fighter, duel.master, changes, round_number=duel.round.number)


def flee(duel, fighter):
    roster.remove_fighter(fighter, duel.master, "fled", round_number=duel.round.number)


def newest(duel):
    return duel.round.states[duel.scene.fighters.last().key]


def add_bo(duel, master):
    newcomer = {"character": duel.bo.character.key, "side": "green", "x": "3", "y": "4"}
    master.post(reverse("roster_add", args=[duel.scene_key]), newcomer)


@pytest.mark.parametrize(("stats", "health"), [({"armour": 1}, 15), ({"max_health": 8}, 13)])
def test_an_edited_sheet_cuts_health_only_to_the_true_maximum(duel, blessing, stats, health):
    duel.bo.character.stats = stats
    duel.bo.character.save()
    pull(duel)
    assert duel.health(duel.bo) == health


def test_health_follows_a_maximum_that_the_rule_book_lowers(duel, blessing):
    blessing.spec = {"modifiers": {"max_health": 2}}
    blessing.save()
    duel.publish()
    assert duel.health(duel.bo) == 12


def test_health_falls_when_the_condition_that_held_it_up_is_lifted(duel, blessing):
    adjust(duel, duel.bo, lifted=[blessing.key])
    assert duel.health(duel.bo) == 10


@pytest.mark.parametrize("rounds_away", [0, 2])
def test_a_character_comes_back_as_it_left(duel, master, blessing, rounds_away):
    adjust(duel, duel.bo, health=13, used={duel.bolt.key: 1})
    flee(duel, duel.bo)
    for _round in range(rounds_away):
        duel.publish()

    add_bo(duel, master)

    state = newest(duel)
    assert (state.health, state.conditions) == (13, {blessing.key: None})
    assert (state.used, state.side, state.at) == ({duel.bolt.key: 1}, "green", (3, 4))


def test_one_of_several_copies_is_brought_back_once_and_as_it_left(duel, master):
    wolf = duel.add_npc("Wolf", copies=2)
    adjust(duel, wolf, health=3)
    flee(duel, wolf)
    duel.publish()
    page, url = reverse("roster", args=[duel.scene_key]), [duel.scene_key, wolf.key]
    assert "Bring back into the fight" in master.get(page).text

    for _click in range(2):
        master.post(reverse("fighter_bring_back", args=url), {"round_number": 2})

    assert (len(duel.round.order), duel.scene.fighters.last().name) == (4, "Wolf 1")
    assert newest(duel).health == 3
    assert "Bring back into the fight" not in master.get(page).text


def test_a_correction_reaches_one_who_left_and_came_back_since(duel, master):
    step = duel.bolt_at(duel.bo)
    duel.post(duel.ada, step)
    duel.publish()
    flee(duel, duel.bo)
    add_bo(duel, master)

    desk = Desk(master, duel, correcting=1)
    desk.press(f"steps/{step['id']} damage=1")
    desk.publish(correction_reason="Armour")

    assert newest(duel).health == 9

"""Whom a result names to post next."""

import pytest

from apps.scenes.services.roster import adjust_fighter
from apps.scenes.sight import see_result
from tests.scenes.test_creatures import summoning, use


def named_to(member, duel, result):
    return set(see_result(duel.viewer(member), result).next_up)


def set_covert(duel, fighter, is_covert):
    adjust_fighter(fighter, duel.master, {"covert": is_covert}, round_number=duel.round.number)


@pytest.fixture
def summon(duel):
    return use(summoning(duel))


def test_a_creature_just_summoned_is_named_while_it_is_in_view(duel, summon):
    duel.post(duel.ada, summon)
    result = duel.publish()
    imp = duel.scene.fighters.get(is_summoned=True)

    assert named_to(duel.bo.controller, duel, result) == {"Ada", "Bo", imp.name}
    set_covert(duel, imp, True)
    assert named_to(duel.bo.controller, duel, result) == {"Ada", "Bo"}


def test_one_that_came_unseen_is_not_named_once_it_shows_itself(duel, summon):
    set_covert(duel, duel.ada, True)
    duel.post(duel.ada, summon)
    result = duel.publish()

    set_covert(duel, duel.scene.fighters.get(is_summoned=True), False)

    assert named_to(duel.bo.controller, duel, result) == {"Bo"}

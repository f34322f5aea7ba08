"""Pools and items from one fight to the next."""

import pytest

from apps.campaigns.models import Campaign
from apps.campaigns.rulebook import book_of
from apps.common.keys import new_key
from apps.engine.document import StateChange
from apps.scenes.ledger.present import present_state
from apps.scenes.ledger.rewards import Reward
from apps.scenes.services import keeping, roster
from apps.scenes.services.fights import resume_scene
from tests.scenes.keeping import end, ending_page
from tests.supplies.armoury import step
from tests.transfer.sending import exported, send


def spend(duel):
    """Six mana and a potion."""
    duel.post(duel.ada, step("blast", duel.bo), step("drink", duel.ada))
    duel.publish()


def supplies(armoury, name="Ada"):
    state = present_state(armoury.sheet(name), book_of(armoury.campaign))
    return state.pools["mana"], state.items.get("potion", 0)


def test_the_next_fight_starts_with_what_is_left_and_a_rest_refills_only_pools(armoury):
    duel = armoury.duel()
    spend(duel)
    ending_page(duel, armoury.client)({"keep-pools": "on", "keep-items": "on"})

    second = armoury.duel()
    state = second.round.states[second.ada.key]
    assert (state.pools, state.items) == ({"mana": 4}, {"sword": 1, "potion": 1})
    keeping.rest(duel.ada.character, duel.master, key=new_key())
    assert supplies(armoury) == (10, 1)


@pytest.mark.parametrize("in_order", [list, reversed])
def test_two_fights_at_once_both_spend_and_leave_no_debt(armoury, in_order):
    duels = [armoury.duel() for _each in range(3)]
    for duel in in_order(duels):
        spend(duel)
        end(duel)
    assert supplies(armoury) == (0, 0)
    gift = [Reward("items", "potion", 1)]
    keeping.change_state(duel.ada.character, duel.master, StateChange(), gift, key=new_key())
    assert supplies(armoury) == (0, 1)


def test_a_resumed_fight_spends_each_potion_once_and_gives_its_loot_once(armoury):
    duel = armoury.duel()
    spend(duel)
    ending_page(duel, armoury.client)(
        {"keep-items": "on", "reward0-what": "items:potion", "reward0-amount": "3"}
    )
    resume_scene(duel.scene, duel.master)
    duel.post(duel.ada, step("drink", duel.ada))
    duel.publish()
    ending_page(duel, armoury.client)({})
    assert (supplies(armoury), supplies(armoury, "Bo")) == ((10, 3), (0, 3))


def test_a_sword_changes_hands_for_good_and_is_back_in_hand_once_replaced(armoury):
    duel, book = armoury.duel(), book_of(armoury.campaign)
    for fighter, count in [(duel.ada, 0), (duel.bo, 1)]:
        roster.adjust_fighter(fighter, duel.master, {"items": {"sword": count}}, round_number=1)
    end(duel)
    second = armoury.duel()
    assert "slash" in second.bo.abilities_in(second.round)
    assert not second.round.states[second.ada.key].in_hand

    end(second, rewards={duel.ada.character: [Reward("items", "sword", 1)]})
    assert present_state(duel.ada.character, book).in_hand == ("sword",)


def test_a_master_sets_them_on_the_sheet_and_an_export_carries_them(armoury):
    address = armoury.url("character_state", armoury.sheet("Ada").key)
    armoury.send(address, pools_mana="3", items_potion="5", what="items:potion", amount="-1")
    assert supplies(armoury) == (3, 4)

    assert send(armoury.client, exported(armoury.campaign)).status_code == 302
    armoury.campaign = Campaign.objects.latest("pk")
    assert supplies(armoury) == (3, 4)

"""Rulings on one blow or one target, and rolls made on the forum (G12)."""

from itertools import permutations

import pytest

from apps.resolution.desk.tools import undoing
from apps.scenes.services.roster import pull_edits, remove_fighter
from tests.factories import AbilityFactory, CampaignFactory
from tests.fights import make_duel
from tests.resolution.blows import STEP, damage_of, strike
from tests.resolution.desks import words


def test_one_blow_is_halved_or_missed_in_a_click_and_each_is_undone_alone(duel, open_desk):
    strike(duel, blows=3, damage=2)
    desk = open_desk(duel)
    desk.use(desk.line("blow 1"), "Miss")
    page = desk.use(desk.line("blow 3"), "Half")
    assert damage_of(desk) == [None, 2, 1]
    assert "Ada → Bo · Flurry (blow 3): half damage" in words(page)
    assert ">Half<" not in desk.line("blow 3").tools.own

    desk.use(next(each for each in desk.board.lines if "it misses" in each.text), "Undo")
    assert damage_of(desk) == [2, 2, 1]
    desk.publish()
    assert duel.health(duel.bo) == 5


def test_one_target_in_an_area_is_ruled_on_with_a_reason_of_its_own(duel, open_desk):
    duel.add_npc("Orc", at=(10, 1))
    strike(duel, radius=3)
    desk = open_desk(duel)
    desk.use(desk.line("→ Orc"), "Rule…", damage="1")
    desk.use(desk.line("→ Bo"), "Rule…", factor="1,5")
    desk.use(desk.line("→ Bo"), "Rule…", reason="Oil")

    assert {line.text.partition(" · ")[2] for line in duel.publish().lines} >= {
        "Ada → Orc · Flurry: the damage is 1",
        "Ada → Bo · Flurry: the damage is multiplied by 1.5, reason: “Oil”",
    }
    assert sorted(state.health for state in duel.round.states.values()) == [4, 9, 10]


def test_the_narrowest_ruling_holds_whichever_was_made_first(duel, open_desk):
    strike(duel, blows=3, damage=1)
    desk = open_desk(duel)
    keys = ["damage=0", f"blows.{duel.bo.key}.2.damage=3", "blows..2.damage=1", "blows..3.damage=2"]
    for order in permutations(keys[1:]):
        for each in (*order, keys[0]):
            desk.press(f"steps/{STEP} {each}")
        assert damage_of(desk) == [0, 3, 2]
        for ruling in desk.board.play.rulings:
            desk.press(undoing(ruling))


def test_half_of_damage_that_the_master_fixed(duel, shot, desk):
    desk.press(f"steps/{shot} damage=7")
    desk.use(desk.line("Bolt"), "Half")
    assert damage_of(desk, shot) == [3]


def test_a_face_that_the_die_lacks_is_refused_and_kept_in_its_field(duel, open_desk):
    strike(duel, damage_dice="2d6")
    desk = open_desk(duel)
    page = desk.use(desk.line("Flurry"), "Rule…", **{"rolls-damage": "3 7"})
    assert "A d6 has no face 7" in words(page)
    assert ('value="3 7"' in page.content.decode(), desk.ruled()) == (True, {})


@pytest.mark.parametrize(
    ("rulings", "question"),
    [
        ("blows..1.outcome=miss blows..1.factor=2", "that blow doesn’t hit"),
        ("blows..3.damage=1", "isn’t struck"),
        ("damage=1 blows..2.factor=2", "another of your rulings"),
    ],
)
def test_a_ruling_on_a_blow_that_changes_nothing_is_kept_and_asked_about(
    duel, open_desk, rulings, question
):
    strike(duel, blows=2)
    page = words(open_desk(duel).press(f"steps/{STEP} {rulings}"))
    assert question in page
    assert page.count("but this has no effect here") == 1


def test_a_ruling_on_a_target_that_has_left_lapses(duel, open_desk):
    orc = duel.add_npc("Orc", at=(10, 1))
    strike(duel, radius=3)
    desk = open_desk(duel)
    desk.use(desk.line("→ Orc"), "Half")
    desk.use(desk.line("→ Bo"), "Half")
    remove_fighter(orc, duel.master, "fled", round_number=1)

    desk = open_desk(duel)
    assert ([each.text for each in desk.board.lapsed], damage_of(desk)) == (["half damage"], [2])


def test_a_counter_is_ruled_on_like_any_attack(db, open_desk):
    duel = make_duel("turns", campaign=CampaignFactory(system="turns"))
    defence = {"kind": "defence", "defence": {"counter": duel.bolt.key, "counter_on": "any"}}
    parry = AbilityFactory(campaign=duel.campaign, name="Parry", spec=defence, is_common=True)
    pull_edits(duel.scene, duel.master, round_number=1)
    duel.post(duel.ada, {"id": "hit", "use": duel.bolt.key, "target": duel.bo.key})
    duel.post(duel.bo, {"id": "parry", "use": parry.key})
    desk = open_desk(duel)

    desk.use(desk.line("Bo → Ada · Bolt"), "Half")
    assert damage_of(desk, "parry-counter") == [2]
    desk.use(desk.line("Bo → Ada · Bolt"), "Rule…", damage="1")
    assert duel.publish().states[duel.ada.key].health == 9

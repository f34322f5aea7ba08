import re

import pytest

from apps.scenes.services.roster import remove_fighter
from tests.factories import AbilityFactory
from tests.fights import make_duel
from tests.resolution.desks import as_drawn, words


def test_one_click_rules_and_another_undoes(duel, shot, desk):
    version = duel.round.version
    for _twice in range(2):
        desk.press(f"steps/{shot} outcome=miss")
    assert desk.closing(duel.bo)["health"] == 10
    assert duel.round.version == version + 1

    ruling = next(line for line in desk.board.lines if line.key.startswith("ruling:"))
    desk.press(re.search('value="(.*?)">Undo', ruling.tools.undo)[1])
    assert desk.closing(duel.bo)["health"] == 6
    assert desk.ruled() == {}
    assert not desk.board.has_news


@pytest.mark.parametrize(
    "decision",
    ["", "round/ length=NaN", "round/ length=999", "round/ damage=1", "steps/x outcome=hit", "\0"],
)
def test_what_is_no_ruling_is_refused_and_not_stored(desk, decision):
    assert desk.press(decision).status_code == 409
    assert desk.ruled() == {}


def test_every_ruling_on_a_step(duel, shot, desk):
    rulings = {"outcome": "hit", "accuracy": -1, "evasion": 2, "notice": "late"}
    rulings |= {"target": duel.ada.key}
    page = desk.submit(f"rule/steps/{shot}/", **rulings, damage="2,5", reason="A mirror")

    assert desk.ruled() == rulings | {"damage": 2.5}
    assert desk.closing(duel.ada)["health"] == 7.5
    assert "A mirror" in words(page)

    desk.submit(f"rule/steps/{shot}/", damage="0", target="")
    assert desk.ruled()["damage"] == 0
    assert "target" not in desk.ruled()


def test_a_reason_can_follow_a_one_click_ruling(shot, desk):
    desk.press(f"steps/{shot} outcome=miss")
    assert "Fog" in words(desk.submit(f"rule/steps/{shot}/", reason="Fog"))


def test_an_old_form_keeps_what_was_ruled_meanwhile(shot, desk, other_desk):
    old = as_drawn(desk.get(f"rule/steps/{shot}/").context["form"])
    other_desk.press(f"steps/{shot} outcome=hit")
    desk.post(f"rule/steps/{shot}/", **old | {"damage": "1"})

    assert desk.ruled() == {"outcome": "hit", "damage": 1}


def test_a_bad_number_comes_back_with_the_reason_typed(shot, desk):
    page = desk.submit(f"rule/steps/{shot}/", damage="NaN", reason="My reason")
    assert "Enter a number" in words(page)
    assert "My reason" in page.content.decode()


def test_a_free_form_attack_needs_a_target(duel, open_desk):
    duel.post(duel.ada, {"id": "kick", "use": "other", "text": "A kick"})
    desk, attack = open_desk(duel), {"kind": "attack", "damage": "3", "cost": "2"}

    assert "An attack needs a target" in words(desk.submit("rule/ability/kick/", **attack))
    desk.submit("rule/ability/kick/", **attack, target=duel.bo.key)
    desk.submit("rule/ability/kick/", cost="")
    assert desk.ruled() == {"as": {"kind": "attack", "damage": 3}, "target": duel.bo.key}
    assert desk.closing(duel.bo)["health"] == 7

    assert "Lapsed rulings" in words(desk.press("steps/kick target"))
    assert desk.closing(duel.bo)["health"] == 10


def test_a_lapsed_ruling_is_shown_and_holds_no_other_back(duel, shot, open_desk):
    rat = duel.add_npc("Rat")
    open_desk(duel).press(f"steps/{shot} target={rat.key}")
    remove_fighter(rat, duel.master, "fled", round_number=1)
    desk = open_desk(duel)

    assert "the target is Rat" in words(desk.press(f"steps/{shot} damage=1"))
    assert desk.closing(duel.bo)["health"] == 9
    desk.publish()
    assert [each["key"] for each in duel.scene.rounds.first().results.get().rulings] == ["damage"]


def test_a_fighters_form_rules_only_what_was_changed(duel, desk):
    path, shielded = f"rule/fighters/{duel.bo.key}/", duel.campaign.conditions.get().key
    desk.submit(path)
    assert desk.ruled() == {}

    state = {"health": "9", "y": "−2", f"has-{shielded}": "on", f"rounds-{shielded}": "2"}
    desk.submit(path, **state, covert="on", revealed="on", alert="no", **{"modifiers-armour": "1"})
    assert desk.ruled() == {
        "after.health": 9,
        "after.at": [10, -2],
        "after.conditions": {shielded: 2},
        "after.covert": True,
        "after.revealed": True,
        "modifiers": {"armour": 1},
        "alert": False,
    }
    desk.submit(path, health="")
    assert desk.closing(duel.bo)["health"] == 7


def test_charges_uses_and_cooldowns_are_set(db, open_desk):
    duel = make_duel("turns")
    spec = {"uses": 2, "cooldown": 3, "preparation": 2}
    rite = AbilityFactory(campaign=duel.campaign, spec=spec, is_common=True).key
    duel.publish()
    desk = open_desk(duel)
    counts = {f"used-{rite}": "1", f"cooldowns-{rite}": "2"}
    desk.submit(f"rule/fighters/{duel.ada.key}/", charge=rite, **counts)

    closing = desk.closing(duel.ada)
    assert closing["charging"] == {"for": rite, "turns": 1}
    assert (closing["used"], closing["cooldowns"]) == ({rite: 1}, {rite: 2})


@pytest.mark.parametrize(("mode", "offers_waiver"), [("pvp", False), ("pve", True)])
def test_a_step_moves_to_another_slot_and_waivers_are_for_pve(db, open_desk, mode, offers_waiver):
    duel = make_duel("turns", mode=mode)
    second = duel.bolt_at(duel.bo)
    duel.post(duel.ada, duel.bolt_at(duel.bo), second)
    desk, path = open_desk(duel), f"rule/steps/{second['id']}/"
    assert desk.closing(duel.bo)["health"] == 6

    desk.submit(path, slot="short")
    assert desk.closing(duel.bo)["health"] == 2
    assert ("Waive" in words(desk.get(path))) == offers_waiver


def test_the_length_has_its_buttons_and_its_form(desk):
    shortest, guide = desk.board.lengths()
    assert (shortest.label, guide.label) == ("Shortest declaration: 1 s", "Guide: 3 s")
    desk.press(shortest.decision)
    assert desk.board.play.outcome.length == 1

    desk.submit("rule/round/", length="", stop_at="0,4")
    assert desk.ruled() == {"stop_at": 0.4}


def test_a_ruling_on_several_targets_says_that_it_holds_for_all(shot, desk):
    assert "every target" not in words(desk.get(f"rule/steps/{shot}/"))
    desk.submit(f"rule/ability/{shot}/", radius="3")
    assert "every target" in words(desk.get(f"rule/steps/{shot}/"))

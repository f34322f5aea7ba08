"""The starter libraries, played by the engine between two fighters."""

import pytest

from apps import engine
from apps.campaigns.models import System
from apps.campaigns.rulebook import copy_rulebook
from apps.campaigns.starter import STARTING_POINTS, install_library
from apps.engine.stats import DEFAULT_STATS
from tests.factories import CampaignFactory

pytestmark = pytest.mark.django_db


class Duel:
    def __init__(self, starting_point, metres=1, **sheet):
        point = STARTING_POINTS[starting_point]
        campaign = CampaignFactory(system=point.system)
        install_library(campaign, point.library)
        book = copy_rulebook(campaign)
        self.document = {"rules": book["rules"]} | {
            kind: {key: entry["spec"] for key, entry in book.get(kind, {}).items()}
            for kind in ("abilities", "conditions", "items")
        }
        self.metres, self.sheet = metres, sheet
        self.restart()

    def restart(self):
        self.fighters = {"ada": self.sheet, "bo": self.sheet | {"at": [self.metres, 0]}}

    def play(self, **declarations):
        outcome = engine.resolve(
            self.document | {"fighters": self.fighters, "declarations": declarations}
        )
        self.fighters = outcome["fighters"]
        return {key: step.get("why", step["outcome"]) for key, step in outcome["steps"].items()}

    def rounds_to_win(self, rotation):
        """Ada repeats a list of plans at Bo, who does nothing."""
        self.restart()
        for number in range(20):
            self.play(ada=rotation[number % len(rotation)])
            if self.fighters["bo"]["health"] == 0:
                return number + 1
        return None


def plan(*uses, at=None):
    target = {"target": at} if at else {}
    return {"steps": [{"id": f"{use}{n}", "use": use} | target for n, use in enumerate(uses)]}


def charge(ability):
    return {"steps": [{"id": "charge", "use": "charge", "for": ability}]}


def test_each_timeline_weapon_wins_in_two_to_five_rounds_of_three_seconds():
    duel = Duel(System.TIMELINE)
    duel.document["rulings"] = {"length": 3}
    for key in ("punch", "throw", "sword", "dagger", "bow", "bolt", "frost", "fireball"):
        times = DEFAULT_STATS["concentration"] // duel.document["abilities"][key]["cost"]
        assert duel.rounds_to_win([plan(*[key] * times, at="bo")]) in (2, 3, 4, 5), key


def test_in_timeline_a_teleport_and_each_attack_that_is_no_spell_cost_one_point():
    abilities = Duel(System.TIMELINE).document["abilities"]
    attacks = [each for each in abilities.values() if each.get("kind") == "attack"]
    mundane = [each for each in attacks if "spell" not in each.get("tags", ())]
    assert {each["cost"] for each in (*mundane, abilities["teleport"])} == {1}


@pytest.mark.parametrize(("answer", "has_fled"), [("bolt", True), ("stun", False)])
def test_one_who_flees_gets_away_unless_stopped(answer, has_fled):
    duel = Duel(System.TIMELINE)
    duel.play(ada=plan("flee"), bo=plan(answer, at="ada"))
    assert duel.fighters["ada"].get("fled", False) == has_fled


def test_each_turns_weapon_wins_in_three_to_five_rounds():
    duel = Duel(System.TURNS)
    plain = ("punch", "throw", "sword", "bow", "bolt", "flame", "lightning", "throw_preparation")
    rotations = [[plan(key, at="bo")] for key in plain] + [
        [charge("flame"), plan("flame", at="bo")],
        [charge("meteor"), charge("meteor"), plan("meteor", at="bo"), plan("bolt", at="bo")],
    ]
    for rotation in rotations:
        assert duel.rounds_to_win(rotation) in (3, 4, 5), rotation


def test_a_shield_raised_in_response_is_in_time_for_a_bolt():
    response = {"id": "guard", "when": {"event": "attack"}} | plan("shield")

    steps = Duel(System.TIMELINE, metres=10).play(
        ada=plan("bolt", at="bo"), bo={"responses": [response]}
    )

    assert steps["bolt0"] == "blocked"


def test_the_disarmed_cast_again_once_they_pick_something_up():
    duel = Duel(System.TIMELINE)
    duel.play(ada=plan("disarm", at="bo"))

    assert duel.play(bo=plan("bolt", at="ada")) == {"bolt0": "forbidden"}
    duel.play(bo=plan("pick_up"))
    assert duel.play(bo=plan("bolt", at="ada")) == {"bolt0": "hit"}


def test_lightning_costs_the_next_turns_full_action():
    duel = Duel(System.TURNS)
    turns = [duel.play(ada=plan(key, at="bo")) for key in ("lightning", "bolt", "bolt")]
    assert turns == [{"lightning0": "hit"}, {"bolt0": "no_slot"}, {"bolt0": "hit"}]


ORDINARY = {"strength": 5, "dexterity": 5, "stamina": 5, "mind": 5}


def test_with_four_stats_each_weapon_wins_in_three_to_five_rounds():
    gear = {"items": {"sword": 1, "bow": 1, "arrow": 9}, "in_hand": ["sword", "bow"]}
    duel = Duel("four_stats", stats=ORDINARY, **gear)
    for key in ("sword", "double_strike", "bow", "bite"):
        assert duel.rounds_to_win([plan(key, at="bo")]) in (3, 4, 5), key


def test_with_four_stats_a_sword_must_be_drawn_and_potions_and_mana_run_out():
    duel = Duel("four_stats", stats=ORDINARY, items={"sword": 1, "potion": 1})

    assert duel.play(ada=plan("sword", at="bo")) == {"sword0": "no_item"}
    assert list(duel.play(ada=plan("drink_potion", "drink_potion")).values()) == ["done", "no_item"]
    flames = [duel.play(ada=plan("flame", at="bo"))["flame0"] for _round in range(4)]
    assert flames == ["hit", "hit", "hit", "no_resource"]


@pytest.mark.parametrize(("defence", "blow"), [("defend", "hit"), ("dodge", "miss")])
def test_with_four_stats_an_equal_dodges_a_sword(defence, blow):
    duel = Duel("four_stats", stats=ORDINARY, items={"sword": 1}, in_hand=["sword"])
    assert duel.play(ada=plan("sword", at="bo"), bo=plan(defence))["sword0"] == blow


def test_in_d20_blank_sheets_hit_about_two_times_in_three_and_some_hits_are_critical():
    duel, wounds = Duel("d20"), []
    for seed in range(200):
        duel.restart()
        duel.document["seed"] = str(seed)
        duel.play(ada=plan("punch", at="bo"))
        wounds.append(10 - duel.fighters["bo"]["health"])

    assert 0.55 < sum(map(bool, wounds)) / len(wounds) < 0.75
    assert max(wounds) > 4

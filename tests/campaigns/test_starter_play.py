"""The starter libraries, played by the engine between two fighters with default stats."""

import pytest

from apps import engine
from apps.campaigns.models import System
from apps.campaigns.rulebook import copy_rulebook
from apps.campaigns.starter import install_starter_library
from apps.engine.stats import DEFAULT_STATS
from tests.factories import CampaignFactory

pytestmark = pytest.mark.django_db


class Duel:
    def __init__(self, system, metres=1):
        campaign = CampaignFactory(system=system)
        install_starter_library(campaign)
        book = copy_rulebook(campaign)
        self.document = {"rules": book["rules"]} | {
            kind: {key: entry["spec"] for key, entry in book[kind].items()}
            for kind in ("abilities", "conditions")
        }
        self.metres = metres
        self.restart()

    def restart(self):
        self.fighters = {"ada": {}, "bo": {"at": [self.metres, 0]}}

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


def test_each_timeline_weapon_wins_in_three_to_five_rounds():
    duel = Duel(System.TIMELINE)
    for key in ("punch", "throw", "sword", "dagger", "bow", "bolt", "frost", "fireball"):
        times = DEFAULT_STATS["concentration"] // duel.document["abilities"][key]["cost"]
        assert duel.rounds_to_win([plan(*[key] * times, at="bo")]) in (3, 4, 5), key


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

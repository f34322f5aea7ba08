"""What holds for every round, tried on seeded random ones."""

import json
import math
from collections import Counter

import pytest

from apps.engine import resolve
from apps.engine.events import read_events, write_events
from tests.engine.random_rounds import NAMES, random_round

ENDINGS = {"step_done", "step_failed", "step_cancelled", "attack_found_nobody"}
FAST_BROOM = 5
ROUNDING = 0.02


@pytest.fixture(scope="module")
def rounds():
    return [(document, resolve(document)) for document in map(random_round, range(200))]


def of_system(rounds, system):
    return [each for each in rounds if each[0]["rules"]["system"] == system]


def events(outcome, code, fighter=None):
    found = [each for each in outcome["events"] if each["code"] == code]
    return [each for each in found if fighter is None or each["fighters"][0] == fighter]


def backwards(value):
    if isinstance(value, dict):
        return {key: backwards(value[key]) for key in reversed(value)}
    return [backwards(each) for each in value] if isinstance(value, list) else value


@pytest.mark.clause("C11")
def test_the_order_of_keys_and_so_of_posting_never_matters(rounds):
    for document, outcome in rounds:
        assert resolve(backwards(document)) == outcome


def test_every_step_gets_one_outcome_and_an_event_explains_it(rounds):
    for document, outcome in rounds:
        endings = Counter(each["step"] for each in outcome["events"] if each["code"] in ENDINGS)
        endings.update({each["step"] for each in events(outcome, "attack_landed")})
        declared = document["rulings"]["steps"].keys()

        assert endings == dict.fromkeys(declared, 1)
        assert outcome["steps"].keys() == declared
        for entry in outcome["steps"].values():
            assert ("why" in entry) == (entry["outcome"] == "cancelled")


@pytest.mark.clause("T5")
def test_nobody_overspends_points(rounds):
    for document, outcome in of_system(rounds, "timeline"):
        for name, declaration in document["declarations"].items():
            invested = declaration["invest"]["accuracy"]
            started = events(outcome, "step_started", name)
            used = [document["abilities"].get(each["use"], {"cost": 0}) for each in started]

            assert sum(each.get("cost", 1) for each in used) <= 5 - invested * (invested <= 5)


@pytest.mark.clause("A1")
def test_nobody_overspends_slots(rounds):
    for _, outcome in of_system(rounds, "turns"):
        for name in NAMES:
            taken = Counter(each["slot"] for each in events(outcome, "slot_taken", name))

            assert taken["full"] + taken["total"] <= 1
            assert taken["short"] + 2 * taken["total"] <= 2


@pytest.mark.clause("T14", "A6")
def test_nobody_outruns_its_speed(rounds):
    for _, outcome in rounds:
        for path in events(outcome, "path_travelled"):
            points, name = path["points"], path["fighters"][0]
            walked = set(range(1, len(points))) - set(path.get("jumps", ()))
            metres = sum(math.dist(points[n - 1], points[n]) for n in walked)
            speed = FAST_BROOM if "broom" in outcome["fighters"][name]["conditions"] else 3

            assert metres <= (speed * outcome["length"] if "length" in outcome else 18) + ROUNDING


@pytest.mark.clause("C6")
def test_health_stays_in_bounds_and_every_change_is_on_record(rounds):
    for document, outcome in rounds:
        for name in NAMES:
            health = document["fighters"][name]["health"]
            for change in events(outcome, "health_changed", name):
                assert change["before"] == health
                health = change["after"]
                assert 0 <= health <= 10
            assert outcome["fighters"][name]["health"] == health


@pytest.mark.clause("C1")
def test_the_fighters_of_an_outcome_can_play_the_next_round(rounds):
    for document, outcome in rounds:
        following = resolve(document | {"fighters": outcome["fighters"]})

        assert following["steps"].keys() == outcome["steps"].keys()


def test_events_are_plain_json_and_read_back_as_written(rounds):
    for _, outcome in rounds:
        stored = json.loads(json.dumps(outcome["events"], allow_nan=False))

        assert write_events(read_events(stored)) == stored == outcome["events"]

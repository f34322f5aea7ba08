"""What holds for every round, tried on seeded random ones."""

import json
import math
import random

import pytest

from apps.engine import resolve
from apps.engine.events import read_events, write_events
from tests.engine.books import BOOKS

NAMES = ["ada", "bo", "cy", "di"]


def random_round(seed):
    rng, system = random.Random(seed), ("timeline", "turns")[seed % 2]
    pick, base, rulings = rng.choice, BOOKS[system]["base"], {}
    area = {"kind": "attack", "radius": 3, "range": 4, "blows": 2, "damage_dice": "d4", "uses": 1}
    abilities = {**base["abilities"], "burst": area}

    def point():
        return [rng.randint(-4, 4), rng.randint(1, 4)]

    def step(targets):
        own = {"id": f"s{len(rulings)}"}
        rulings[own["id"]] = pick([{}] * 6 + [{"outcome": o} for o in ("hit", "miss", "cancelled")])
        routines = [{"use": "wait", "seconds": 0.3}]
        if system == "turns":
            routines = [{"use": "step", "away": "bo"}, {"use": "charge", "for": "flame"}]
        use = {"use": pick(list(abilities)), "target": pick(targets), "to": point()}
        return own | pick([use, use, use, pick(routines)])

    def movement(others):
        keep = {"keep": rng.randint(0, 3), "from": pick(others)}
        return pick([None, keep, {"to": point()}, {"away": pick(others), "pace": "fast"}])

    def declaration(name):
        own = {"steps": [step(NAMES) for _ in range(rng.randint(0, 4))]}
        if system == "turns":
            return own
        whens = [{"event": each} for each in ("attack", "hit", "miss")]
        whens.append({"event": "within", "metres": 2})
        others = [*NAMES, "trigger"]
        responses = [
            {"id": f"{name}{n}", "when": pick(whens), "steps": [step(others), step(others)]}
            | {"priority": pick([None, -1, 1]), "instead": n > 1, "movement": movement(others)}
            for n in range(rng.randint(0, 3))
        ]
        conceal = pick([None, "both"])
        return own | {"responses": responses, "movement": movement(NAMES), "conceal": conceal}

    return base | {
        "abilities": abilities,
        "fighters": {name: {"at": point(), "health": rng.randint(0, 10)} for name in NAMES},
        "order": NAMES,
        "declarations": {name: declaration(name) for name in NAMES},
        "rulings": {"steps": rulings},
    }


def backwards(value):
    if isinstance(value, dict):
        return {key: backwards(value[key]) for key in reversed(value)}
    return [backwards(each) for each in value] if isinstance(value, list) else value


@pytest.mark.clause("C11")
@pytest.mark.parametrize("seed", range(150))
def test_random_round(seed):
    document = random_round(seed)
    outcome = resolve(document)
    assert resolve(backwards(document)) == outcome
    assert outcome["steps"].keys() == document["rulings"]["steps"].keys()
    assert all("outcome" in entry for entry in outcome["steps"].values())
    assert all(0 <= each["health"] <= 10 for each in outcome["fighters"].values())
    events = json.loads(json.dumps(outcome["events"], allow_nan=False))
    assert write_events(read_events(events)) == events
    ends = [
        e["step"] for e in events if e["code"] in ("step_done", "step_failed", "step_cancelled")
    ]
    assert len(ends) == len(set(ends))
    for event in events:
        assert min(event.get(key, 0) for key in ("points_left", "full_left", "short_left")) >= 0
        if event["code"] == "path_travelled" and "jumps" not in event:
            metres = sum(map(math.dist, event["points"], event["points"][1:]))
            assert metres <= (5 * outcome["length"] if "length" in outcome else 6) + 0.05
    assert resolve(document | {"fighters": outcome["fighters"]})["fighters"].keys() == set(NAMES)


@pytest.mark.clause("H4")
def test_no_ruling_rolls_again():
    steps = [{"id": each, "use": "axe", "target": "bo"} for each in ("a1", "a2")]
    document = {
        "rules": {"system": "timeline"},
        "abilities": {"axe": {"kind": "attack", "accuracy_dice": "3К1000 − 1"}},
        "fighters": {"ada": {}, "bo": {}, "cy": {}},
        "declarations": {"ada": {"steps": steps}},
    }
    rulings = {"steps": {"a1": {"outcome": "cancelled"}, "a2": {"target": "cy"}}}
    plain, ruled, reseeded = (
        resolve(document | more)["steps"]["a2"]["accuracy"]
        for more in ({}, {"rulings": rulings}, {"seed": "another"})
    )
    assert plain == ruled != reseeded

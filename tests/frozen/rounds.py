"""The rounds whose outcomes and accounts are frozen.

The generator must never change, or every digest would: the property tests have their own.
"""

import random
from functools import cache

from apps.engine import resolve
from tests.engine.books import CASES
from tests.frozen import files

BOOKS = files.read("books")
SEEDS = range(200)
NOT_IN_DOCUMENT = {"name", "clauses", "rounds", "expect", "approximate"}
NAMES = ["ada", "bo", "cy", "di"]


def random_round(seed):
    rng, system = random.Random(seed), ("timeline", "turns")[seed % 2]
    pick, base, rulings = rng.choice, BOOKS[system], {}
    area = {"kind": "attack", "radius": 3, "range": 4, "blows": 2, "damage_dice": "d4", "uses": 1}
    volley = {"kind": "attack", "max_targets": 2, "cooldown": 1, "passes_blocks": True}
    leap = {"teleports": True, "teleport_range": 2}
    abilities = {**base["abilities"], "burst": area, "volley": volley, "leap": leap}

    def point():
        return [rng.randint(-4, 4), rng.randint(1, 4)]

    def step(targets):
        own = {"id": f"s{len(rulings)}"}
        rulings[own["id"]] = pick([{}] * 6 + [{"outcome": o} for o in ("hit", "miss", "cancelled")])
        routines = [{"use": "wait", "seconds": 0.3}]
        if system == "turns":
            routines = [{"use": move, "away": "bo"} for move in ("step", "walk", "run")]
            routines += [{"use": "charge", "for": "flame"}, {"use": "defend"}, {"use": "abandon"}]
        use = {"use": pick(list(abilities)), "target": pick(targets), "to": point()}
        use |= pick([{}, {"also": [pick(targets)]}, {"fallback": pick(targets)}])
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
        own |= {"conceal": pick([None, "both"]), "invest": {"accuracy": pick([0, 0, 2, 6])}}
        return own | {"responses": responses, "movement": movement(NAMES)}

    return base | {
        "abilities": abilities,
        "fighters": {name: {"at": point(), "health": rng.randint(0, 10)} for name in NAMES},
        "order": NAMES,
        "declarations": {name: declaration(name) for name in NAMES},
        "rulings": {"steps": rulings},
    }


@cache
def played_rounds():
    """Each round's document and outcome, by a name that says where to find the round."""
    played = {}
    for case in CASES:
        for number, own in enumerate(case.get("rounds", [{}]), start=1):
            keys = case | own
            document = {key: keys[key] for key in keys if key not in NOT_IN_DOCUMENT}
            outcome = resolve(document)
            played[f"case: {case['name']}, round {number}"] = document, outcome
            case = case | {"fighters": outcome["fighters"]}
    for seed in SEEDS:
        document = random_round(seed)
        played[f"random_round({seed:3})"] = document, resolve(document)
    return played

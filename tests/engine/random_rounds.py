"""Seeded random rounds of either system, crowded enough for things to interfere."""

import random

from tests.engine.books import BOOKS

NAMES = ["ada", "bo", "cy", "di"]


def random_round(seed):
    rng, system = random.Random(seed), ("timeline", "turns")[seed % 2]
    pick, base, rulings = rng.choice, BOOKS[system]["base"], {}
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

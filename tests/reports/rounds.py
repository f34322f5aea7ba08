"""Rounds for the reports to tell, played by the real engine."""

from apps import engine
from apps.reports.account import write_account
from tests.reports.books import ABILITIES, CONDITIONS, names_of

MORE_ABILITIES = {
    "dart": {"kind": "attack", "time": 0.2, "flight_time": 0.2, "damage": 1},
    "doom": {"kind": "attack", "damage": 30},
    "ritual": {"time": 2},
    "sting": {"kind": "attack", "applies": [{"condition": "poisoned", "rounds": 2}]},
    "flurry": {"kind": "attack", "blows": 2, "damage_dice": "2d6+1"},
    "fireball": {"kind": "attack", "radius": 3, "damage": 2},
    "rain": {"radius": 3, "heal": 2},
    "volley": {"kind": "attack", "max_targets": 2},
    "storm": {"kind": "attack", "preparation": 1, "focus": {"damage": 1}},
}
DUELLISTS = {
    "ada": {"side": "red", "at": [0, 0], "stats": {"accuracy": 3, "evasion": 3}},
    "bo": {"side": "blue", "at": [10, 0], "stats": {"accuracy": 3, "evasion": 4, "armour": 1}},
}


def step(key, use, target=None, **more):
    return {"id": key, "use": use, **({"target": target} if target else {}), **more}


def duel(system="timeline", *, others=None, rulings=None, **declarations):
    """A declaration may be given as just its list of steps."""
    return {
        "format": 1,
        "seed": "a seed",
        "rules": {"system": system},
        "abilities": ABILITIES | MORE_ABILITIES,
        "conditions": CONDITIONS,
        "fighters": DUELLISTS | (others or {}),
        "declarations": {
            key: {"steps": declared} if isinstance(declared, list) else declared
            for key, declared in declarations.items()
        },
        "rulings": rulings or {},
    }


def melee(count, system="timeline"):
    """Two ranks that close in. Everyone makes three attacks, and in Timeline has a response."""
    keys = [f"skeleton_{n}" if n % 2 else f"knight_{n}" for n in range(count)]
    fighters, declarations = {}, {}
    for number, key in enumerate(keys):
        foe = keys[number ^ 1]
        stats = {"accuracy": 3 + number % 3, "evasion": 2 + number % 4, "concentration": 9}
        at = [number % 2 * 12, number // 2 * 1.5]
        fighters[key] = {"side": ["red", "blue"][number % 2], "at": at, "stats": stats}
        steps = [step(f"{key}-{n}", use, foe) for n, use in enumerate(["bolt", "dart", "bolt"])]
        declarations[key] = {"steps": steps}
        if system == "timeline":
            when = {"event": "attack", "target": key}
            shield = {"id": f"{key}-r", "when": when, "steps": [step(f"{key}-s", "shield")]}
            declarations[key] |= {"responses": [shield], "movement": {"keep": 4, "from": foe}}
    return duel(system, **declarations) | {"fighters": fighters}


def account_of(document, reasons=None):
    lines = write_account(document, engine.resolve(document), names_of(document), reasons or {})
    return {line.key: line for line in lines}

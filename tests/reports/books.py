"""Rule books and names for round documents written by hand."""

import re

from apps.reports.names import Names
from apps.ruleset.stats import BUILT_IN_STAT_NAMES

ABILITIES = {
    "bolt": {"kind": "attack", "cost": 2, "time": 0.5, "flight_speed": 20, "damage": 4},
    "shield": {"time": 0.2, "applies": [{"condition": "shielded", "rounds": 1, "to": "self"}]},
    "mend": {"heal": 3, "uses": 2, "cooldown": 1},
    "blink": {"teleports": True},
    "flame": {"kind": "attack", "damage": 2, "focus": {"damage": 3, "turns": 2}},
    "meteor": {"kind": "attack", "damage": 8, "preparation": 2},
}
CONDITIONS = {
    "shielded": {"blocks": True},
    "poisoned": {"health_per_round": -1},
    "hearty": {"modifiers": {"max_health": 5}},
}


def entries(specs):
    return {key: {"name": title(key), "spec": spec} for key, spec in specs.items()}


def title(key):
    return key.replace("_", " ").capitalize()


def summoned(document):
    abilities = document.get("abilities", {}).values()
    return [each["summons"]["creature"] for each in abilities if each.get("summons")]


def own_stats(document):
    """Those that pools, damage types and formulas name."""
    rules = document.get("rules", {})
    keys = {*rules.get("pools", ()), *re.findall(r"@(?:target\.)?(?:left\.)?(\w+)", str(document))}
    keys |= {stat for each in rules.get("damage_types", {}).values() for stat in each.values()}
    return keys - {None, "health", "spent", *BUILT_IN_STAT_NAMES}


def names_of(document, *, without=()):
    """Everything is named after its key, with a capital."""
    fighters = {key: state for key, state in document["fighters"].items() if key not in without}
    book = {
        "rules": document.get("rules", {"system": "timeline"}),
        "abilities": entries(document.get("abilities", {})),
        "conditions": entries(document.get("conditions", {})),
        "items": entries(document.get("items", {})),
        "creatures": {key: {"name": title(key)} for key in summoned(document)},
        "stats": {key: title(key) for key in own_stats(document)},
    }
    sides = {key: state.get("side", "none") for key, state in fighters.items()}
    return Names({key: title(key) for key in fighters}, book, sides)


NAMES = names_of(
    {"fighters": {"ada": {}, "bo": {}, "cy": {}}, "abilities": ABILITIES, "conditions": CONDITIONS}
)

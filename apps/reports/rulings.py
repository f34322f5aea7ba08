"""One key of a ruling, in words."""

from collections.abc import Callable
from typing import Any, Literal

from apps.common.types import Json
from apps.engine.document import Ability
from apps.reports import phrases
from apps.reports.language import format_number, gettext_lazy
from apps.reports.language import gettext as _
from apps.reports.names import Names
from apps.reports.states import describe_charge, describe_conditions, describe_cooldown
from apps.ruleset.describe import rewrite_in_words

Scope = Literal["round", "steps", "responses", "fighters"]
# A ruling's value is JSON whose shape depends on its key.
Wording = Callable[[Any, Names], str]

FORCED = {
    "hit": gettext_lazy("it hits"),
    "miss": gettext_lazy("it misses or fails"),
    "cancelled": gettext_lazy("it is cancelled"),
}
NOTICES = {
    "open": gettext_lazy("it is noticed at once"),
    "late": gettext_lazy("it is noticed late"),
    "never": gettext_lazy("it is never noticed"),
}
# For these a null is a decision. For the rest it leaves things to the rules.
NULLABLE = frozenset({"at", "after.charging"})


def describe_ruling(key: str, value: object, names: Names, *, scope: str) -> str:
    """Such as "it hits". `scope` is the map of `rulings` that has the key, or "round"."""
    wordings = WORDINGS.get(scope) or WORDINGS[f"{scope}s"]
    if value is None and key not in NULLABLE:
        return _("left to the rules")
    if key not in wordings:
        key, _dot, inner = key.partition(".")
        value = {inner: value}
    return wordings[key](value, names) or _("no change")


def without_numbers(key: str, names: Names) -> str:
    """For a ruling whose numbers not every reader may see."""
    if key in {"accuracy", "evasion"}:
        return _("%(stat)s is adjusted") % {"stat": names.stat(key)}
    if key == "after.health":
        return _("health after the round is set")
    if key.startswith("modifiers"):
        return _("stats are adjusted for this round")
    return _("the limits on abilities are set")


def _circumstance(at: float | None, names: Names) -> str:
    if at is None:
        return _("the circumstance never comes about")
    return _("the circumstance comes about at %(time)s") % {"time": phrases.seconds(at)}


def _afterwards(wording: Wording) -> Wording:
    return lambda value, names: _("after the round, %(state)s") % {"state": wording(value, names)}


def _conditions(held: Json, names: Names) -> str:
    return phrases.listed(describe_conditions(held, names)) or _("no conditions")


def _uses(used: Json, names: Names) -> str:
    spent = sorted(f"{names.ability(key)} {count}" for key, count in used.items() if count)
    if not spent:
        return _("no uses are spent")
    return _("uses spent: %(abilities)s") % {"abilities": phrases.listed(spent)}


def _cooldowns(left: Json, names: Names) -> str:
    cooling = [f"{names.ability(key)} {describe_cooldown(n)}" for key, n in left.items() if n]
    return phrases.listed(sorted(cooling)) or _("nothing is cooling down")


CLOSING_STATE: dict[str, Wording] = {
    "health": lambda left, names: _("health is %(number)s") % {"number": format_number(left)},
    "at": lambda at, names: _("the position is %(point)s") % {"point": phrases.point(at)},
    "conditions": _conditions,
    "charging": lambda charge, names: describe_charge(charge, names) or _("no charge"),
    "revealed": lambda on, names: _("can’t conceal intent") if on else _("can conceal intent"),
    "covert": lambda on, names: _("hidden from the players") if on else _("in plain sight"),
    "used": _uses,
    "cooldowns": _cooldowns,
}


def _closing_state(state: Json, names: Names) -> str:
    keys = [key for key in CLOSING_STATE if key in state]
    return "; ".join(
        describe_ruling(f"after.{key}", state[key], names, scope="fighters") for key in keys
    )


WORDINGS: dict[str, dict[str, Wording]] = {
    "round": {
        "length": lambda t, names: _("the round lasts %(time)s") % {"time": phrases.seconds(t)},
        "stop_at": lambda t, names: _("the round stops at %(time)s") % {"time": phrases.seconds(t)},
    },
    "steps": {
        "outcome": lambda outcome, names: str(FORCED[outcome]),
        "damage": lambda n, names: _("the damage is %(number)s") % {"number": format_number(n)},
        "accuracy": lambda amount, names: phrases.stat_changes({"accuracy": amount}, names),
        "evasion": lambda amount, names: phrases.stat_changes({"evasion": amount}, names),
        "notice": lambda notice, names: str(NOTICES[notice]),
        "target": lambda key, names: _("the target is %(name)s") % {"name": names.fighter(key)},
        "waive": lambda on, names: _("the rules are waived") if on else _("left to the rules"),
        "as": lambda changes, names: rewrite_in_words(Ability.model_validate(changes), names.book),
    },
    "responses": {
        "priority": lambda n, names: _("priority %(number)s") % {"number": format_number(n)},
        "at": _circumstance,
    },
    "fighters": {
        "modifiers": phrases.stat_changes,
        "alert": lambda on, names: _("counts as on guard") if on else _("counts as off guard"),
        "after": _closing_state,
        **{f"after.{key}": _afterwards(wording) for key, wording in CLOSING_STATE.items()},
    },
}

"""One key of a ruling, in words."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Literal

from apps.engine.document import Ability, ClosingState
from apps.engine.document.rulings import Rolled
from apps.reports import phrases
from apps.reports.language import format_number, gettext_lazy
from apps.reports.language import gettext as _
from apps.reports.names import Names
from apps.reports.ruling_keys import single_keys, split_key
from apps.ruleset.describe import rewrite_in_words
from apps.ruleset.keys.state import STATE_KEYS
from apps.ruleset.rolls import LABELS as ROLLS
from apps.ruleset.rolls import typed_faces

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
    _aim, key = split_key(key)
    if value is None and key not in NULLABLE:
        return _("left to the rules")
    if key not in wordings:
        key, _dot, inner = key.partition(".")
        value = {inner: value}
    return wordings[key](value, names) or _("no change")


def describe_attached_roll(key: str, faces: Any) -> str:
    """Such as "damage roll: 4". It was made here, unlike those that a master enters."""
    purpose: Any = key.rpartition(".")[2]
    return f"{ROLLS[purpose].lower()}: {typed_faces(faces)}"


def without_numbers(key: str, names: Names) -> str:
    """For a ruling whose numbers not every reader may see."""
    if key in {"accuracy", "evasion"}:
        return _("%(stat)s is adjusted") % {"stat": names.stat(key)}
    if key.startswith("modifiers"):
        return _("stats are adjusted for this round")
    return str(STATE_KEYS[key.removeprefix("after.")].ruled_vaguely)


def _circumstance(at: float | None, names: Names) -> str:
    if at is None:
        return _("the circumstance never comes about")
    return _("the circumstance comes about at %(time)s") % {"time": phrases.seconds(at)}


def _afterwards(key: str, value: object, names: Names) -> str:
    typed = getattr(ClosingState.model_validate({key: value}), key)
    wording = STATE_KEYS[key].ruled
    assert wording, "every key of a closing state has its words"
    return _("after the round, %(state)s") % {"state": wording(typed, names.book)}


def _closing_state(state: Mapping[str, object], names: Names) -> str:
    keys = [key for key in ClosingState.model_fields if key in state]
    return "; ".join(
        describe_ruling(f"after.{key}", state[key], names, scope="fighters") for key in keys
    )


def _factor(factor: float, names: Names) -> str:
    if factor == 0.5:
        return _("half damage")
    return _("the damage is multiplied by %(number)s") % {"number": format_number(factor)}


def _rolls(rolls: Mapping[Rolled, Sequence[int | None]], names: Names) -> str:
    return "; ".join(
        _("%(roll)s made elsewhere: %(faces)s")
        % {"roll": ROLLS[purpose].lower(), "faces": typed_faces(faces)}
        for purpose, faces in rolls.items()
    )


def _blows(entries: object, names: Names) -> str:
    singles = single_keys("blows", entries)
    return "; ".join(describe_ruling(key, value, names, scope="steps") for key, value in singles)


WORDINGS: dict[str, dict[str, Wording]] = {
    "round": {
        "length": lambda t, names: _("the round lasts %(time)s") % {"time": phrases.seconds(t)},
        "stop_at": lambda t, names: _("the round stops at %(time)s") % {"time": phrases.seconds(t)},
    },
    "steps": {
        "outcome": lambda outcome, names: str(FORCED[outcome]),
        "damage": lambda n, names: _("the damage is %(number)s") % {"number": format_number(n)},
        "factor": _factor,
        "degree": lambda name, names: _("the degree is %(name)s") % {"name": phrases.quoted(name)},
        "rolls": _rolls,
        "blows": _blows,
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
        **{f"after.{key}": partial(_afterwards, key) for key in ClosingState.model_fields},
    },
}

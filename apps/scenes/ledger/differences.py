"""The difference between two states, and applying it to a third. The `StateKey`s say how."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any, NamedTuple

from apps.engine.document import Fighter as State
from apps.engine.limits import MAX_NUMBER
from apps.engine.numbers import clamp, tidy
from apps.ruleset.book import Book
from apps.ruleset.keys.state import STATE_KEYS
from apps.ruleset.keys.state.key import Keeping
from apps.scenes.documents import only

KEPT = {key.name: key.kept for key in STATE_KEYS.values() if key.kept}

_ABSENT = object()


class Difference(NamedTuple):
    """Two states with only the keys, and the entries of maps, in which they differ."""

    before: State
    after: State

    @property
    def keys(self) -> list[str]:
        given = self.before.model_fields_set | self.after.model_fields_set
        return [key for key in STATE_KEYS if key in given]

    def in_keys(self, keys: Collection[str]) -> "Difference":
        return Difference(only(self.before, keys), only(self.after, keys))


def keepable_in(book: Book) -> dict[str, Keeping]:
    return {key: kept for key, kept in KEPT.items() if STATE_KEYS[key].is_used_in(book)}


def difference(before: State, after: State, keys: Iterable[str]) -> Difference:
    old: dict[str, Any] = {}
    new: dict[str, Any] = {}
    for key in keys:
        had, has = getattr(before, key), getattr(after, key)
        if isinstance(had, dict):
            lacking = 0 if key in KEPT and KEPT[key].adds_up else _ABSENT
            had, has = _unlike(had, has, lacking), _unlike(has, had, lacking)
        if had != has:
            old[key], new[key] = had, has
    return Difference(State(**old), State(**new))


def applied(state: State, made: Difference) -> State:
    """It may be above its maxima. Stats are not kept from a fight, and are left as they are."""
    before, after = made
    values = {
        key: _carried(getattr(state, key), getattr(before, key), getattr(after, key), KEPT[key])
        for key in made.keys
        if key in KEPT
    }
    return state.model_copy(update=values)


def rested(state: State) -> State:
    return state.without(*(key for key, kept in KEPT.items() if kept.ends_with_rest))


def _unlike(own: Mapping[str, Any], other: Mapping[str, Any], lacking: object) -> dict[str, Any]:
    return {entry: value for entry, value in own.items() if other.get(entry, lacking) != value}


def _carried(present: Any, before: Any, after: Any, kept: Keeping) -> Any:
    if not isinstance(present, dict):
        return _summed(present, before, after) if kept.adds_up else after
    if not kept.adds_up:
        return {entry: value for entry, value in present.items() if entry not in before} | after
    return present | {
        entry: _summed(present.get(entry), before.get(entry), after.get(entry))
        for entry in before | after
    }


def _summed(present: float | None, before: float | None, after: float | None) -> float:
    return tidy(clamp((present or 0) + (after or 0) - (before or 0), 0, MAX_NUMBER))

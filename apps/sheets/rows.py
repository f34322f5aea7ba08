"""What a row of a table stands for."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from apps.ruleset.keys.ability import ABILITY
from apps.ruleset.kinds import Group

Spec = dict[str, Any]
"""An ability as a round document gives it, but with conditions by name."""

STAT = "stats."
_GROUPS = [name for name, key in ABILITY.by_name.items() if isinstance(key, Group)]


@dataclass(frozen=True, kw_only=True)
class Row:
    name: str
    aliases: tuple[str, ...] = ()
    description: str = ""

    number: int = field(default=0, compare=False)
    columns: frozenset[str] = field(default=frozenset(), compare=False)
    """What the file had a column for, such as "aliases", "stats.armour" or "focus.turns".

    An import changes only these. An empty cell in one of them means the default.
    """


@dataclass(frozen=True, kw_only=True)
class CharacterRow(Row):
    npc: bool = False
    stats: dict[str, float] = field(default_factory=dict)
    abilities: tuple[str, ...] = ()
    items: dict[str, int] = field(default_factory=dict)
    in_hand: tuple[str, ...] = ()
    player: str | None = None
    """A member's name, "" for the masters, or None if the row doesn't say."""

    def updated_stats(self, old: Mapping[str, float]) -> dict[str, float]:
        return {key: old[key] for key in old if STAT + key not in self.columns} | self.stats


@dataclass(frozen=True, kw_only=True)
class AbilityRow(Row):
    common: bool = False
    spec: Spec = field(default_factory=dict)

    def updated_spec(self, old: Spec) -> Spec:
        """`old` with this row's columns replaced. Other keys are carried over untouched."""
        kept = {key: value for key, value in flat(old).items() if key not in self.columns}
        return unflat(kept | flat(self.spec))


@dataclass(frozen=True, kw_only=True)
class ItemRow(Row):
    spec: Spec = field(default_factory=dict)


def flat(spec: Spec) -> Spec:
    """The spec with a key for each column."""
    cells = {key: value for key, value in spec.items() if key not in _GROUPS}
    for group in _GROUPS:
        cells |= {f"{group}.{key}": value for key, value in (spec.get(group) or {}).items()}
    return cells


def unflat(cells: Spec) -> Spec:
    spec = {key: value for key, value in cells.items() if key.partition(".")[0] not in _GROUPS}
    return spec | {group: inner for group in _GROUPS if (inner := with_prefix(f"{group}.", cells))}


def with_prefix(prefix: str, cells: Spec) -> Spec:
    return {key.removeprefix(prefix): cells[key] for key in cells if key.startswith(prefix)}

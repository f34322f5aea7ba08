"""A sheet is the part of a character that needs approval: numbers, abilities and items."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from pydantic import Field

from apps.characters.stats import default_of
from apps.engine.document.values import Model


class Sheet(Model):
    # A whole number stays one, as it is stored.
    stats: dict[str, int | float]
    abilities: list[str]
    items: dict[str, int] = Field(default_factory=dict)
    in_hand: list[str] = Field(default_factory=list)

    def value_of(self, stat: str) -> float:
        return self.stats.get(stat, default_of(stat))

    def count_of(self, item: str) -> int:
        return self.items.get(item, 0)


def sheet_with(
    stats: Mapping[str, float],
    abilities: Iterable[str],
    items: Mapping[str, int],
    in_hand: Iterable[str],
) -> Sheet:
    """It lists no item at 0, and has nothing in hand that it doesn't carry."""
    carried = {item: count for item, count in items.items() if count}
    belongings = {"items": carried, "in_hand": [item for item in in_hand if item in carried]}
    keys = {"stats": dict(stats), "abilities": sorted(abilities)}
    return Sheet.model_validate(keys | belongings if carried else keys)


@dataclass(frozen=True)
class Changes:
    """What turns one sheet into another. It is false when they play the same."""

    stats: dict[str, float]
    learned: frozenset[str]
    dropped: frozenset[str]
    items: dict[str, int]
    # None if the hands hold what they did.
    in_hand: list[str] | None

    def __bool__(self) -> bool:
        return any([self.stats, self.learned, self.dropped, self.items, self.in_hand is not None])

    def applied_to(self, sheet: Sheet) -> Sheet:
        return sheet_with(
            stats=sheet.stats | self.stats,
            abilities=self.learned.union(sheet.abilities) - self.dropped,
            items=sheet.items | self.items,
            in_hand=sheet.in_hand if self.in_hand is None else self.in_hand,
        )


def empty_sheet() -> Sheet:
    return Sheet(stats={}, abilities=[])


def changes_between(old: Sheet, new: Sheet) -> Changes:
    values = {stat: new.value_of(stat) for stat in old.stats | new.stats}
    counts = {item: new.count_of(item) for item in old.items | new.items}
    return Changes(
        stats={stat: value for stat, value in values.items() if value != old.value_of(stat)},
        learned=frozenset(new.abilities).difference(old.abilities),
        dropped=frozenset(old.abilities).difference(new.abilities),
        items={item: count for item, count in counts.items() if count != old.count_of(item)},
        in_hand=None if set(old.in_hand) == set(new.in_hand) else new.in_hand,
    )

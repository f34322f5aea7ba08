"""A sheet is the part of a character that needs a master's approval: numbers and abilities."""

from dataclasses import dataclass

from apps.characters.stats import default_of
from apps.engine.document.values import Model


class Sheet(Model):
    # A whole number stays one, as it is stored.
    stats: dict[str, int | float]
    abilities: list[str]

    def value_of(self, stat: str) -> float:
        return self.stats.get(stat, default_of(stat))


@dataclass(frozen=True)
class Changes:
    """What turns one sheet into another. It is false when they play the same."""

    stats: dict[str, float]
    learned: frozenset[str]
    dropped: frozenset[str]

    def __bool__(self) -> bool:
        return bool(self.stats or self.learned or self.dropped)

    def applied_to(self, sheet: Sheet) -> Sheet:
        abilities = self.learned.union(sheet.abilities) - self.dropped
        return Sheet(stats=sheet.stats | self.stats, abilities=sorted(abilities))


def empty_sheet() -> Sheet:
    return Sheet(stats={}, abilities=[])


def changes_between(old: Sheet, new: Sheet) -> Changes:
    values = {stat: new.value_of(stat) for stat in old.stats | new.stats}
    return Changes(
        stats={stat: value for stat, value in values.items() if value != old.value_of(stat)},
        learned=frozenset(new.abilities).difference(old.abilities),
        dropped=frozenset(old.abilities).difference(new.abilities),
    )

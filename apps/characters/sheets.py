"""A sheet is the part of a character that needs a master's approval: numbers and abilities."""

from dataclasses import dataclass
from typing import TypedDict

from apps.characters.models import Character
from apps.characters.stats import default_of


class Sheet(TypedDict):
    stats: dict[str, float]
    abilities: list[str]


@dataclass(frozen=True)
class Changes:
    """What turns one sheet into another. It is false when they play the same."""

    stats: dict[str, float]
    learned: frozenset[str]
    dropped: frozenset[str]

    def __bool__(self) -> bool:
        return bool(self.stats or self.learned or self.dropped)

    def applied_to(self, sheet: Sheet) -> Sheet:
        abilities = self.learned.union(sheet["abilities"]) - self.dropped
        return Sheet(stats=sheet["stats"] | self.stats, abilities=sorted(abilities))


def empty_sheet() -> Sheet:
    return Sheet(stats={}, abilities=[])


def value_of(sheet: Sheet, stat: str) -> float:
    return sheet["stats"].get(stat, default_of(stat))


def changes_between(old: Sheet, new: Sheet) -> Changes:
    values = {stat: value_of(new, stat) for stat in old["stats"] | new["stats"]}
    return Changes(
        stats={stat: value for stat, value in values.items() if value != value_of(old, stat)},
        learned=frozenset(new["abilities"]).difference(old["abilities"]),
        dropped=frozenset(old["abilities"]).difference(new["abilities"]),
    )


def approved_sheet(character: Character) -> Sheet:
    abilities = character.abilities.values_list("key", flat=True)
    return Sheet(stats=character.stats, abilities=sorted(abilities))


def current_sheet(character: Character) -> Sheet:
    """The approved sheet or, until there is one, what the player last sent."""
    if character.is_approved:
        return approved_sheet(character)
    sent: Sheet | None = character.proposal or character.declined_proposal
    return sent or approved_sheet(character)


def players_sheet(character: Character) -> Sheet:
    """The sheet as its player would have it."""
    proposal: Sheet | None = character.proposal
    return proposal or current_sheet(character)

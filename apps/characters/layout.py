"""A campaign's blank sheet, and filled ones in words."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from apps.campaigns.models import Campaign
from apps.campaigns.rulebook import book_of
from apps.characters.sheets import Sheet, changes_between
from apps.characters.stats import SheetStat, sheet_stats
from apps.common.text import fold
from apps.ruleset.book import AbilityEntry, Book
from apps.ruleset.describe import ability_facts
from apps.ruleset.stats import stat_names


class StatChange(NamedTuple):
    name: str
    old: float
    new: float


class AbilityInWords(NamedTuple):
    name: str
    description: str
    facts: list[str]


@dataclass(frozen=True)
class SheetInWords:
    stats: list[tuple[str, float]]
    known: list[AbilityInWords]
    common: list[str]

    @property
    def stats_to_show(self) -> list[tuple[str, float]]:
        return [(name, value) for name, value in self.stats if value]

    @property
    def stats_at_zero(self) -> list[str]:
        return [name for name, value in self.stats if not value]


@dataclass(frozen=True)
class ChangesInWords:
    stats: list[StatChange]
    learned: list[AbilityEntry]
    dropped: list[AbilityEntry]


@dataclass(frozen=True)
class Layout:
    book: Book
    stats: list[SheetStat]
    # In the order of their names.
    abilities: dict[str, AbilityEntry]

    @classmethod
    def of(cls, campaign: Campaign) -> Self:
        book = book_of(campaign)
        abilities = sorted(book.abilities.items(), key=lambda pair: fold(pair[1].name))
        return cls(book, sheet_stats(book), dict(abilities))

    @property
    def learnable(self) -> dict[str, AbilityEntry]:
        entries = self.abilities.items()
        return {key: each for key, each in entries if not (each.retired or each.common)}

    @property
    def common(self) -> list[str]:
        """The names of the abilities that everyone has."""
        return [each.name for each in self.abilities.values() if each.common and not each.retired]

    def known_in(self, sheet: Sheet) -> dict[str, AbilityEntry]:
        return {key: each for key, each in self.learnable.items() if key in sheet.abilities}

    def in_words(self, abilities: dict[str, AbilityEntry]) -> list[AbilityInWords]:
        return [
            AbilityInWords(each.name, each.description, ability_facts(each.spec, self.book))
            for each in abilities.values()
        ]

    def describe(self, sheet: Sheet) -> SheetInWords:
        return SheetInWords(
            stats=[(stat.name, sheet.value_of(stat.key)) for stat in self.stats],
            known=self.in_words(self.known_in(sheet)),
            common=self.common,
        )

    def describe_changes(self, old: Sheet, new: Sheet) -> ChangesInWords:
        """Everything that approval would change, even what has since left the sheet."""
        changes = changes_between(old, new)
        names = stat_names(self.book.stats)
        return ChangesInWords(
            stats=[
                StatChange(name, old.value_of(key), changes.stats[key])
                for key, name in names.items()
                if key in changes.stats
            ],
            learned=[each for key, each in self.abilities.items() if key in changes.learned],
            dropped=[each for key, each in self.abilities.items() if key in changes.dropped],
        )

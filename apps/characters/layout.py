"""A campaign's blank sheet, and filled ones in words."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from apps.campaigns.models import Campaign
from apps.campaigns.rulebook import book_of
from apps.characters.sheets import Sheet, changes_between
from apps.characters.stats import SheetStat, sheet_stats
from apps.common.text import fold
from apps.engine.document import Fighter
from apps.engine.state import derived_stats
from apps.ruleset.book import AbilityEntry, Book
from apps.ruleset.describe import ability_facts, item_facts
from apps.ruleset.keys.state.supplies import hands_in_words
from apps.ruleset.stats import stat_names


class NumberChange(NamedTuple):
    name: str
    old: float
    new: float


class EntryInWords(NamedTuple):
    name: str
    description: str
    facts: list[str]


class Carried(NamedTuple):
    item: EntryInWords
    number: int
    is_in_hand: bool


@dataclass(frozen=True)
class SheetInWords:
    stats: list[tuple[str, float]]
    known: list[EntryInWords]
    common: list[str]
    items: list[Carried]

    @property
    def stats_to_show(self) -> list[tuple[str, float]]:
        return [(name, value) for name, value in self.stats if value]

    @property
    def stats_at_zero(self) -> list[str]:
        return [name for name, value in self.stats if not value]


@dataclass(frozen=True)
class ChangesInWords:
    stats: list[NumberChange]
    learned: list[AbilityEntry]
    dropped: list[AbilityEntry]
    items: list[NumberChange]
    # Empty if they hold what they did.
    hands: str


@dataclass(frozen=True)
class SheetLayout:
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

    def in_words(self, abilities: dict[str, AbilityEntry]) -> list[EntryInWords]:
        return [
            EntryInWords(each.name, each.description, ability_facts(each.spec, self.book))
            for each in abilities.values()
        ]

    def item_in_words(self, key: str) -> EntryInWords:
        entry = self.book.items[key]
        return EntryInWords(entry.name, entry.description, item_facts(entry.spec, self.book))

    def describe(self, sheet: Sheet) -> SheetInWords:
        totals = self._derived_in(sheet)
        return SheetInWords(
            stats=[
                (stat.name, totals.get(stat.key, sheet.value_of(stat.key))) for stat in self.stats
            ],
            known=self.in_words(self.known_in(sheet)),
            common=self.common,
            items=[
                Carried(self.item_in_words(key), sheet.items[key], key in sheet.in_hand)
                for key in self.book.current_items()
                if key in sheet.items
            ],
        )

    def _derived_in(self, sheet: Sheet) -> dict[str, float]:
        """Each formula's result and the sheet's number together, as a fight would have them."""
        if not any(stat.formula for stat in self.stats):
            return {}
        return derived_stats(Fighter(stats=sheet.stats), self.book.definitions)

    def describe_changes(self, old: Sheet, new: Sheet) -> ChangesInWords:
        """Everything that approval would change, even what has since left the sheet."""
        changes = changes_between(old, new)
        names = stat_names(self.book.stats)
        return ChangesInWords(
            stats=[
                NumberChange(name, old.value_of(key), changes.stats[key])
                for key, name in names.items()
                if key in changes.stats
            ],
            learned=[each for key, each in self.abilities.items() if key in changes.learned],
            dropped=[each for key, each in self.abilities.items() if key in changes.dropped],
            items=sorted(
                NumberChange(self.book.item_name(key), old.count_of(key), count)
                for key, count in changes.items.items()
            ),
            hands="" if changes.in_hand is None else hands_in_words(changes.in_hand, self.book),
        )

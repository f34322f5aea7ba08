"""Which stats a campaign's sheets have."""

from collections.abc import Mapping
from dataclasses import dataclass

from apps.engine.limits import MAX_NUMBER
from apps.engine.references import named, references
from apps.engine.stats import DEFAULT_STATS, NEVER_NEGATIVE
from apps.ruleset.amounts.names import amount_in_words
from apps.ruleset.book import Book
from apps.ruleset.stats import BUILT_IN_STAT_MEANINGS, BUILT_IN_STAT_NAMES, stat_names

# The budget of actions is an option: conditions change it, and sheets don't.
NEVER_ON_SHEET = frozenset({"full", "short"})
_READING_OPTIONS = frozenset({"derived", "pools", "check", "damage_types", "initiative"})


@dataclass(frozen=True)
class SheetStat:
    key: str
    name: str
    # In words, if the stat is derived. The sheet's number then adds to it (G2).
    formula: str = ""

    @property
    def meaning(self) -> str:
        return str(BUILT_IN_STAT_MEANINGS.get(self.key, ""))

    @property
    def default(self) -> float:
        return 0 if self.formula else default_of(self.key)

    @property
    def least(self) -> float:
        return 0 if self.key in NEVER_NEGATIVE else -MAX_NUMBER

    @property
    def most(self) -> float:
        return MAX_NUMBER


def default_of(key: str) -> float:
    return DEFAULT_STATS.get(key, 0)


def sheet_stats(book: Book) -> list[SheetStat]:
    """The built-in stats that something in the campaign reads, and then the campaign's own."""
    if not book.system.has("actions"):
        return []
    own = book.stats.keys() - BUILT_IN_STAT_NAMES.keys()
    abilities = [entry.spec for entry in book.abilities.values() if not entry.retired]
    read = _read_by_rules(book) | named("stat", *abilities)
    shown = (own | read) - NEVER_ON_SHEET.union(book.retired_stats)
    formulas = {key: amount_in_words(each, book) for key, each in book.rules.derived.items()}
    return [
        SheetStat(key, name, formulas.get(key, ""))
        for key, name in stat_names(book.stats).items()
        if key in shown
    ]


def with_nothing_added(stats: Mapping[str, float], book: Book) -> dict[str, float]:
    """A derived stat that is left out adds 0, though a sheet would read it as its usual default."""
    return {key: 0 for key in book.rules.derived if default_of(key)} | dict(stats)


def _read_by_rules(book: Book) -> frozenset[str]:
    system, order_by = book.system, book.rules.order_by
    by_options = [each.key for each in references(book.rules) if each.path[0] in _READING_OPTIONS]
    return system.stats.union(
        by_options, [order_by] if order_by and system.has("turn_order") else []
    )

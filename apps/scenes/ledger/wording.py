"""A difference in words. They are exact, so they are for a character's player and the masters."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from apps.characters.sheets import Sheet
from apps.common.numbers import format_number
from apps.engine.numbers import tidy
from apps.ruleset.book import Book
from apps.ruleset.keys.state import STATE_KEYS
from apps.ruleset.keys.state.key import Keeping, Setting
from apps.scenes.ledger.differences import KEPT, Difference

# Rewards change stats, which no fight does.
_TOLD = {**KEPT, "stats": Keeping("", adds_up=True, entry_name=Book.stat_name)}


class Shift(NamedTuple):
    name: str
    before: float
    after: float

    def __str__(self) -> str:
        change = tidy(self.after - self.before)
        return f"{self.name} {'+' if change > 0 else '−'}{format_number(abs(change))}"


def in_words(made: Difference, book: Book) -> list[str]:
    """Such as "Health −4" and "conditions given: Poisoned"."""
    return [*map(str, shifts(made, book)), *other_changes(made, book)]


def shifts(made: Difference, book: Book) -> Iterator[Shift]:
    """Those of its parts that are numbers."""
    for _key, kept, before, after in _parts(made, adding_up=True):
        if kept.entry_name is None:
            yield Shift(str(kept.term or kept.label), before or 0, after or 0)
            continue
        for entry in before | after:
            name = str(capfirst(kept.entry_name(book, entry)))
            yield Shift(name, before.get(entry, 0), after.get(entry, 0))


def stats_gained(sheet: Sheet, present: Mapping[str, float], book: Book) -> Iterator[Shift]:
    for key, value in present.items():
        if value != sheet.value_of(key):
            yield Shift(str(capfirst(book.stat_name(key))), sheet.value_of(key), value)


def other_changes(made: Difference, book: Book) -> Iterator[str]:
    for key, kept, before, after in _parts(made, adding_up=False):
        adjusted = STATE_KEYS[key].adjusted
        if words := adjusted and adjusted(after, Setting(book, sides={})):
            yield words
        if kept.entry_name and (gone := before.keys() - after.keys()):
            names = sorted(kept.entry_name(book, entry) for entry in gone)
            yield _("no longer: %(names)s") % {"names": ", ".join(names)}


def _parts(made: Difference, *, adding_up: bool) -> Iterator[tuple[str, Keeping, Any, Any]]:
    for key in made.keys:
        if key in _TOLD and _TOLD[key].adds_up == adding_up:
            yield key, _TOLD[key], getattr(made.before, key), getattr(made.after, key)

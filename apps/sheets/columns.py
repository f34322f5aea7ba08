"""What each heading of a row means."""

import re
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Generic

from apps.sheets import limits
from apps.sheets.cells import Number
from apps.sheets.choices import Meaning
from apps.sheets.grids import cleaned
from apps.sheets.layouts import AnyRow, TableLayout
from apps.sheets.problems import column_letter
from apps.sheets.quantities import ALL_UNITS, METRES, SECONDS, SPEED
from apps.sheets.words import NAME_WORDS, plain

_MAX_HEADING_LENGTH = 120
_WITH_NOTE = re.compile(r"(.+?) ?[,(\[] ?(?:in |в )?(.+)")
_WITH_LAST_WORD = re.compile(r"(.+?)[ _](?:in |в )?([^ _]+)")
_BETWEEN_WORDS = re.compile(r"[ _.'’/-]+|(?<=[a-zа-я])(?=[A-ZА-Я])")
_MOST_WORDS_FOR_NAMES = 3


@dataclass(frozen=True)
class Column:
    index: int
    heading: str
    key: str | None = None
    unit: str = ""
    repeats: "Column | None" = None

    @property
    def letter(self) -> str:
        return column_letter(self.index)

    @property
    def id(self) -> str:
        """The heading counts, so that a choice made for one table never lands on another's."""
        return f"{self.letter}-{zlib.crc32(self.heading.encode()):x}"


class ColumnNamer(Generic[AnyRow]):
    def __init__(self, layout: TableLayout[AnyRow]) -> None:
        self._layout = layout

    def guessed(self, headings: list[str]) -> list[Column]:
        """Of "Health" and "Max health" the more exact is read. Two alike are an error."""
        columns = [
            self._column(index, " ".join(cleaned(cell[:_MAX_HEADING_LENGTH]).split()))
            for index, cell in enumerate(headings[: limits.MAX_COLUMNS])
        ]
        if not any(column.key == "name" for column in columns):
            for column in columns:
                if not column.key and _speaks_of_names(column.heading):
                    columns[column.index] = replace(column, key="name")
                    break
        return _one_for_each_key(columns, [self._rank(column) for column in columns])

    def chosen(self, guessed: list[Column], meanings: Mapping[str, Meaning]) -> list[Column]:
        """A column that the master gave a meaning takes it from one that was only guessed."""
        columns, ranks = [], []
        for column in guessed:
            meaning = meanings.get(column.id)
            if meaning is not None and meaning.key in (None, *self._layout.cells):
                columns.append(Column(column.index, column.heading, *meaning))
            else:
                columns.append(column)
            ranks.append(int(columns[-1].key == column.key))
        return _one_for_each_key(columns, ranks)

    def _column(self, index: int, heading: str) -> Column:
        if not heading:
            return Column(index, heading)
        if key := self._layout.key(heading):
            return Column(index, heading, key)
        for pattern in (_WITH_NOTE, _WITH_LAST_WORD):
            if (found := pattern.fullmatch(heading)) and (key := self._layout.key(found[1])):
                unit = plain(found[2])
                if unit in ALL_UNITS:
                    return Column(index, heading, key, unit)
                if pattern is _WITH_NOTE and self._is_remark(key, found[2]):
                    return Column(index, heading, key)
        return Column(index, heading)

    def _is_remark(self, key: str, note: str) -> bool:
        """A heading like "Strength (STR)" is strength, but "Range (squares)" is not in metres."""
        cell = self._layout.cells[key]
        is_measure = isinstance(cell, Number) and cell.units in (SECONDS, METRES, SPEED)
        return note.endswith((")", "]")) and not is_measure

    def _rank(self, column: Column) -> int:
        if column.key is None:
            return 0
        spellings = [plain(spelling) for spelling in self._layout.spellings(column.key)]
        heading = plain(column.heading)
        return spellings.index(heading) if heading in spellings else len(spellings)


def _speaks_of_names(heading: str) -> bool:
    """Such as "Spell Name", "actionName" or "Название заклинания"."""
    words = _BETWEEN_WORDS.split(heading)
    is_short_phrase = len(words) <= _MOST_WORDS_FOR_NAMES and "".join(words).isalpha()
    return is_short_phrase and any(map(NAME_WORDS.key, words))


def _one_for_each_key(columns: list[Column], ranks: list[int]) -> list[Column]:
    """The lowest rank keeps the key. Another of that very rank is marked as repeating it."""
    columns = list(columns)
    keepers: dict[str | None, Column] = {}
    for column in sorted((each for each in columns if each.key), key=lambda c: ranks[c.index]):
        keeper = keepers.setdefault(column.key, column)
        if keeper is not column:
            repeats = keeper if ranks[keeper.index] == ranks[column.index] else None
            columns[column.index] = Column(column.index, column.heading, repeats=repeats)
    return columns

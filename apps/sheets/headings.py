"""Finding the row of headings, and the column that each one names."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Generic

from apps.sheets import limits
from apps.sheets.cells import Number
from apps.sheets.grids import Grid, cleaned
from apps.sheets.layouts import AnyRow, Layout
from apps.sheets.quantities import ALL_UNITS, METRES, SECONDS, SPEED
from apps.sheets.words import plain

_MAX_HEADING_LENGTH = 120
_WITH_NOTE = re.compile(r"(.+?) ?[,(\[] ?(?:in |в )?(.+)")
_WITH_LAST_WORD = re.compile(r"(.+?)[ _](?:in |в )?([^ _]+)")


@dataclass(frozen=True)
class Column:
    index: int
    heading: str
    key: str | None = None
    unit: str = ""
    repeats: "Column | None" = None


@dataclass(frozen=True)
class Table:
    grid: Grid
    heading_row: int
    columns: list[Column]

    @property
    def known(self) -> dict[str, Column]:
        return {column.key: column for column in self.columns if column.key}


class HeadingFinder(Generic[AnyRow]):
    def __init__(self, layout: Layout[AnyRow]) -> None:
        self._layout = layout

    def best_table(self, grids: Iterable[Grid]) -> Table | None:
        """Of all the rows that have a heading for names, the first with the most known ones."""
        tables = (
            Table(grid, number, self._columns(cells[: limits.MAX_COLUMNS]))
            for grid in grids
            for number, cells in enumerate(grid.rows[: limits.MAX_ROWS_ABOVE_HEADINGS + 1], 1)
        )
        named = (table for table in tables if "name" in table.known)
        return max(named, key=_merit, default=None)

    def _columns(self, cells: list[str]) -> list[Column]:
        """Of "Health" and "Max health" the more exact is read. Two alike are an error."""
        columns = [
            self._column(index, " ".join(cleaned(cell[:_MAX_HEADING_LENGTH]).split()))
            for index, cell in enumerate(cells)
        ]
        chosen: dict[str | None, Column] = {}
        for column in sorted((column for column in columns if column.key), key=self._rank):
            first = chosen.setdefault(column.key, column)
            if first is not column:
                repeats = first if self._rank(first) == self._rank(column) else None
                columns[column.index] = replace(column, key=None, repeats=repeats)
        return columns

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
        spellings = [plain(spelling) for spelling in self._layout.spellings(column.key or "")]
        heading = plain(column.heading)
        return spellings.index(heading) if heading in spellings else len(spellings)


def _merit(table: Table) -> tuple[int, int]:
    return len(table.known), -table.heading_row

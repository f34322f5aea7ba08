"""Finding the table in a file: its worksheet or separator, and its row of headings."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Generic

from apps.sheets import limits
from apps.sheets.choices import NO_HEADINGS, Choices
from apps.sheets.columns import Column, ColumnNamer
from apps.sheets.grids import Grid
from apps.sheets.layouts import AnyRow, TableLayout


@dataclass(frozen=True)
class Table:
    grid: Grid
    heading_row: int
    columns: list[Column]

    @property
    def known(self) -> dict[str, Column]:
        return {column.key: column for column in self.columns if column.key}


class TableFinder(Generic[AnyRow]):
    def __init__(self, layout: TableLayout[AnyRow], choices: Choices) -> None:
        self._namer = ColumnNamer(layout)
        self._choices = choices

    def find(self, grids: list[Grid]) -> Table | None:
        """Even a table with no known heading is found, so that the master can say what it holds."""
        chosen = [grid for grid in grids if grid.worksheet == self._choices.worksheet]
        tables = filter(None, map(self._table_in, chosen or grids))
        if (table := max(tables, key=_merit_of_grid, default=None)) is None:
            return None
        return replace(table, columns=self._namer.chosen(table.columns, self._choices.meanings))

    def _table_in(self, grid: Grid) -> Table | None:
        tables = [
            Table(grid, number, self._namer.guessed(headings))
            for number, headings in self._possible_headings(grid).items()
        ]
        named = [table for table in tables if "name" in table.known]
        if not named:
            return max(tables, key=_merit_of_nameless, default=None)
        best = max(named, key=_known_count)
        # Under real headings with none for names, a cell may happen to say "Spell".
        above = [table for table in tables if table.heading_row < best.heading_row]
        return max([best, *above], key=_known_count)

    def _possible_headings(self, grid: Grid) -> dict[int, list[str]]:
        number = self._choices.heading_row
        if number == NO_HEADINGS:
            return {number: [""] * _usual_width(grid)[0]} if grid.rows else {}
        if number is not None:
            return {number: grid.rows[number - 1]} if number <= len(grid.rows) else {}
        top = enumerate(grid.rows[: limits.MAX_ROWS_ABOVE_HEADINGS + 1], 1)
        return {number: cells for number, cells in top if any(map(str.strip, cells))}


def _known_count(table: Table) -> int:
    return len(table.known)


def _merit_of_nameless(table: Table) -> tuple[int, bool]:
    """One known word may be chance. Without two, the first row that is no title is taken."""
    known = _known_count(table)
    return known if known > 1 else 0, sum(bool(each.heading) for each in table.columns) > 1


def _merit_of_grid(table: Table) -> tuple[bool, int, int]:
    if "name" in table.known:
        return True, _known_count(table), -table.heading_row
    width, rows = _usual_width(table.grid)
    return False, _known_count(table), rows if width > 1 else 0


def _usual_width(grid: Grid) -> tuple[int, int]:
    """How many cells most rows have, and how many rows do. The right separator cuts them evenly."""
    widths = Counter(len(cells) for cells in grid.rows if cells)
    return max(widths.items(), key=lambda pair: (pair[1], pair[0]), default=(0, 0))

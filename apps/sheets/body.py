"""The rows under a table's headings that stand for something."""

from dataclasses import dataclass, field
from typing import Generic

from apps.sheets.cells import Number, is_dash
from apps.sheets.grids import cleaned
from apps.sheets.headings import Table
from apps.sheets.layouts import AnyRow, TableLayout
from apps.sheets.words import TOTALS


@dataclass
class Body:
    rows: dict[int, list[str]] = field(default_factory=dict)
    """Cleaned cells, by the row's number."""
    skipped: list[int] = field(default_factory=list)


class BodyFinder(Generic[AnyRow]):
    def __init__(self, layout: TableLayout[AnyRow], table: Table) -> None:
        self._layout = layout
        self._table = table
        self._known = table.known

    def find(self) -> Body:
        body = Body()
        first = self._table.heading_row
        for number, typed in enumerate(self._table.grid.rows[first:], first + 1):
            cells = [cell and cleaned(cell) for cell in typed]
            if is_dash("".join(cells).removeprefix("```")):  # The fence of a table from a chat.
                continue
            cells += [""] * (len(self._table.columns) - len(cells))
            if self._is_title(number, cells):
                body.skipped.append(number)
                continue
            for span in self._table.grid.spans.get(number, ()):
                cells[span.start : span.stop] = [cells[span.start]] * len(span)
            if self._is_note(cells) or self._repeats_headings(cells) or self._is_total(cells):
                body.skipped.append(number)
            else:
                body.rows[number] = cells
        return body

    def _is_title(self, number: int, cells: list[str]) -> bool:
        """Such as "Fire spells", alone in its row and merged across the table."""
        headed = [column.index for column in self._table.columns if column.heading or column.key]
        spans = self._table.grid.spans.get(number, ())
        is_alone = sum(map(bool, cells)) == 1
        return is_alone and any(sum(index in span for index in headed) > 1 for span in spans)

    def _is_note(self, cells: list[str]) -> bool:
        return not any(cells[column.index] for column in self._known.values())

    def _repeats_headings(self, cells: list[str]) -> bool:
        return all(cells[column.index] == column.heading for column in self._known.values())

    def _is_total(self, cells: list[str]) -> bool:
        filled = [key for key, column in self._known.items() if cells[column.index]]
        label = next(filter(None, cells))
        return bool(TOTALS.key(label)) and all(
            key == "name" or isinstance(self._layout.cells[key], Number) for key in filled
        )

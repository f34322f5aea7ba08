"""Reading the rows under the headings, with every error that they hold."""

from typing import Generic

from django.utils.translation import gettext as _

from apps.common.text import fold
from apps.sheets import limits
from apps.sheets.cells import LOOKS_LIKE_DICE, Context, Number, is_dash
from apps.sheets.grids import cleaned
from apps.sheets.headings import Column, Table
from apps.sheets.layouts import DICE_COLUMNS, AnyRow, Layout
from apps.sheets.problems import CellError, FileError, Problem, column_letter, excerpt
from apps.sheets.rows import Spec
from apps.sheets.words import TOTALS


class TableReader(Generic[AnyRow]):
    def __init__(self, layout: Layout[AnyRow], table: Table) -> None:
        self._layout = layout
        self._table = table
        known = table.known
        self._known = {key: known[key] for key in layout.cells if key in known}
        self._rows_by_name: dict[str, int] = {}
        self.rows: list[AnyRow] = []
        self.errors: list[Problem] = []
        self.skipped: list[int] = []

    def read(self) -> None:
        for column in self._table.columns:
            if column.repeats:
                message = _("Column %(column)s has the same heading. Remove one of them.")
                letter = column_letter(column.repeats.index)
                self._report(self._table.heading_row, column, message % {"column": letter})
        body = self._body()
        self._check_shape(body)
        for number, cells in body.items():
            self._read_row(number, cells)

    def _body(self) -> dict[int, list[str]]:
        body = {}
        first = self._table.heading_row
        for number, typed in enumerate(self._table.grid.rows[first:], first + 1):
            cells = [cell and cleaned(cell) for cell in typed]
            if is_dash("".join(cells).removeprefix("```")):  # The fence of a table from a chat.
                continue
            cells += [""] * (len(self._table.columns) - len(cells))
            if self._is_note(cells) or self._repeats_headings(cells) or self._is_total(cells):
                self.skipped.append(number)
            else:
                body[number] = cells
        return body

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

    def _check_shape(self, body: dict[int, list[str]]) -> None:
        if not body:
            raise FileError(_("There is nothing under the headings."), self._table.heading_row)
        if len(body) > limits.MAX_IMPORTED_ROWS:
            message = _("There are too many rows: the most in one import is %(limit)s.")
            raise FileError(message % {"limit": limits.MAX_IMPORTED_ROWS})
        names = (cells[self._known["name"].index] for cells in body.values())
        if len(self._known) == 1 and sum(bool(self._layout.key(name)) for name in names) > 1:
            message = _("The headings run down a column. Put them in a row, above the entries.")
            raise FileError(message, self._table.heading_row)

    def _read_row(self, number: int, cells: list[str]) -> None:
        values: Spec = {}
        faults: dict[str, str] = {}
        for key, column in self._known.items():
            try:
                self._read_cell(key, cells[column.index], column.unit, values)
            except CellError as error:
                faults[key] = str(error)
        faults = self._name_faults(number, values) | self._layout.faults(values) | faults
        errors_before = len(self.errors)
        for column in self._table.columns:
            if column.key in faults:
                self._report(number, column, faults[column.key])
        self._check_overflow(number, cells)
        if len(self.errors) == errors_before:
            self.rows.append(self._layout.row(values, number, frozenset(self._known)))

    def _read_cell(self, key: str, text: str, unit: str, values: Spec) -> None:
        if key in DICE_COLUMNS and LOOKS_LIKE_DICE.search(text):
            key = DICE_COLUMNS[key]
        cell = self._layout.cells[key]
        if cell.is_empty(text):
            return
        if key in values:
            raise CellError(_("The same dice are given in two columns. Empty one of them."))
        context = Context(self._layout.vocabulary, unit)
        values[key] = cell.read(text, context)

    def _name_faults(self, number: int, values: Spec) -> dict[str, str]:
        if "name" not in values:
            return {"name": _("The name is missing.")}
        first = self._rows_by_name.setdefault(fold(values["name"]), number)
        if first == number:
            return {}
        message = _("“%(name)s” is already in row %(row)s.")
        return {"name": message % {"name": values["name"], "row": first}}

    def _check_overflow(self, number: int, cells: list[str]) -> None:
        """An unquoted "0,35" between commas moves every later value to the wrong column."""
        end = len(self._table.columns)
        if index := next((index for index in range(end, len(cells)) if cells[index]), None):
            message = _(
                "“%(text)s” has no heading. If a value in this row holds the separator, "
                "put it in quotation marks."
            )
            self._report(number, Column(index, ""), message % {"text": excerpt(cells[index])})

    def _report(self, row: int, column: Column, message: str) -> None:
        self.errors.append(Problem(message, row, column_letter(column.index), column.heading))

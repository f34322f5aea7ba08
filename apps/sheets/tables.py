"""Reading the rows under the headings, with every error that they hold."""

from dataclasses import replace
from typing import Generic

from django.utils.translation import gettext as _

from apps.sheets import limits
from apps.sheets.body import BodyFinder
from apps.sheets.cells import Context
from apps.sheets.choices import Choices
from apps.sheets.columns import Column
from apps.sheets.grids import UNCOMPUTED
from apps.sheets.headings import Table
from apps.sheets.layouts import AnyRow, TableLayout
from apps.sheets.problems import CellError, FileError, Problem, excerpt
from apps.sheets.rows import Spec
from apps.sheets.words import name_key

# Headings that are also what abilities are often called.
_ALSO_NAMES = (None, "heal", "teleports")
# Without its NPC cell, a secret monster would arrive as a character whom players can see.
_NEEDED_BY_ROW = frozenset({"name", "npc"})


class TableReader(Generic[AnyRow]):
    def __init__(self, layout: TableLayout[AnyRow], table: Table, choices: Choices) -> None:
        self._layout = layout
        self._table = table
        self._choices = choices
        known = table.known
        self._known = {key: known[key] for key in layout.cells if key in known}
        self._implied = layout.implied(known["name"].heading, choices)
        self._rows_by_name: dict[tuple[str, str], int] = {}
        self.body = BodyFinder(layout, table).find()
        self.rows: list[AnyRow] = []
        self.problems: list[Problem] = []

    def read(self) -> None:
        for column in self._table.columns:
            if column.repeats:
                message = _("Column %(column)s has the same meaning, and only one can be read.")
                letter = column.repeats.letter
                self._report(self._table.heading_row, column, message % {"column": letter})
        self._check_shape()
        for number, cells in self.body.rows.items():
            self._read_row(number, cells)

    def _check_shape(self) -> None:
        if not self.body.rows:
            raise FileError(_("There is nothing under the headings."), self._table.heading_row)
        if len(self.body.rows) > limits.MAX_IMPORTED_ROWS:
            message = _("There are too many rows: the most in one import is %(limit)s.")
            raise FileError(message % {"limit": limits.MAX_IMPORTED_ROWS})
        if len(self._known) == 1 and self._choices.heading_row is None:
            names = (cells[self._known["name"].index] for cells in self.body.rows.values())
            if sum(self._layout.key(name) not in _ALSO_NAMES for name in names) > 1:
                message = _("The headings run down a column. Put them in a row, above the entries.")
                raise FileError(message, self._table.heading_row)

    def _read_row(self, number: int, cells: list[str]) -> None:
        if self._overflows(number, cells):
            return
        values: Spec = {}
        faults: dict[str, str] = {}
        # The key that each column's cell was read as.
        read_as = {
            key: self._layout.key_of_cell(key, cells[column.index])
            for key, column in self._known.items()
        }
        for key, column in self._known.items():
            try:
                self._read_cell(read_as[key], cells[column.index], column.unit, values)
            except CellError as error:
                faults[key] = str(error)
        faults = self._name_faults(number, values) | self._drop_refused(values) | faults
        for column in self._table.columns:
            if column.key in faults:
                is_whole_row = column.key in _NEEDED_BY_ROW
                self._report(number, column, faults[column.key], is_whole_row=is_whole_row)
        if not faults or (
            self._choices.leaves_out_unreadable and _NEEDED_BY_ROW.isdisjoint(faults)
        ):
            sound = [key for key in self._known if key not in faults]
            implied = {key: value for key, value in self._implied.items() if key not in values}
            columns = self._layout.columns_given({key: read_as[key] for key in sound})
            row = self._layout.row(values | implied, number, columns.union(implied))
            # What is left out changes nothing, whereas an empty cell means the default.
            self.rows.append(replace(row, columns=row.columns.difference(faults)))

    def _read_cell(self, key: str, text: str, unit: str, values: Spec) -> None:
        if text == UNCOMPUTED:
            raise CellError(
                _("This formula has no result yet. Open the file in a spreadsheet and save it.")
            )
        cell = self._layout.cells[key]
        if cell.is_empty(text):
            return
        value = cell.read(text, Context(self._layout.vocabulary, unit))
        if values.setdefault(key, value) != value:
            raise CellError(_("Another column of this row says otherwise."))

    def _drop_refused(self, values: Spec) -> dict[str, str]:
        """Take out the values that the engine would refuse, and say why. One may hide another."""
        faults: dict[str, str] = {}
        while "name" not in faults and (refused := self._layout.faults(values)):
            for key, message in refused.items():
                values.pop(key, None)
                faults[key if key in self._known else "name"] = message
        return faults

    def _name_faults(self, number: int, values: Spec) -> dict[str, str]:
        if "name" not in values:
            return {"name": _("The name is missing.")}
        # Namesakes are told apart by their players.
        identity = name_key(values["name"]), values.get("player", "")
        first = self._rows_by_name.setdefault(identity, number)
        if first == number:
            return {}
        message = _("“%(name)s” is already in row %(row)s.")
        return {"name": message % {"name": values["name"], "row": first}}

    def _overflows(self, number: int, cells: list[str]) -> bool:
        """An unquoted "0,35" between commas moves every later value to the wrong column."""
        end = len(self._table.columns)
        index = next((index for index in range(end, len(cells)) if cells[index]), None)
        if index is not None:
            message = _(
                "“%(text)s” has no heading. If a value in this row holds the separator, "
                "put it in quotation marks."
            )
            message %= {"text": excerpt(cells[index])}
            self._report(number, Column(index, ""), message, is_whole_row=True)
        return index is not None

    def _report(
        self, row: int, column: Column, message: str, *, is_whole_row: bool = False
    ) -> None:
        self.problems.append(Problem(message, row, column.letter, column.heading, is_whole_row))

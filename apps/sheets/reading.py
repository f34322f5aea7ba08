from dataclasses import dataclass, field, replace
from typing import Generic, Literal, overload

from django.utils.translation import gettext as _

from apps.sheets import limits
from apps.sheets.decoding import decode
from apps.sheets.grids import Grid, text_grids
from apps.sheets.headings import HeadingFinder, Table
from apps.sheets.layouts import AbilityLayout, AnyRow, CharacterLayout, Layout
from apps.sheets.problems import FileError, Problem, column_letter
from apps.sheets.rows import AbilityRow, CharacterRow
from apps.sheets.tables import TableReader
from apps.sheets.vocabulary import NO_CAMPAIGN, Vocabulary
from apps.sheets.workbooks import is_workbook, workbook_grids


@dataclass(frozen=True)
class ColumnReading:
    letter: str
    heading: str
    key: str | None
    """What the column was read as, in the terms of `Row.columns`, or None if it was ignored."""
    label: str
    """The same in the active language, or "" if it was ignored."""


@dataclass
class Reading(Generic[AnyRow]):
    """With any `errors`, nothing may be imported; `rows` then has the sound rows, to preview."""

    rows: list[AnyRow] = field(default_factory=list)
    columns: list[ColumnReading] = field(default_factory=list)
    errors: list[Problem] = field(default_factory=list)
    encoding: str | None = None
    """None for a workbook and for pasted text."""
    sheet: str = ""
    skipped_rows: list[int] = field(default_factory=list)
    """Totals, repeats of the headings, and rows with text only in ignored columns."""


@overload
def read_sheet(
    kind: Literal["characters"],
    content: bytes | str,
    *,
    encoding: str | None = None,
    vocabulary: Vocabulary = NO_CAMPAIGN,
) -> Reading[CharacterRow]: ...


@overload
def read_sheet(
    kind: Literal["abilities"],
    content: bytes | str,
    *,
    encoding: str | None = None,
    vocabulary: Vocabulary = NO_CAMPAIGN,
) -> Reading[AbilityRow]: ...


def read_sheet(
    kind: Literal["characters", "abilities"],
    content: bytes | str,
    *,
    encoding: str | None = None,
    vocabulary: Vocabulary = NO_CAMPAIGN,
) -> Reading[CharacterRow] | Reading[AbilityRow]:
    """Read a file's bytes or pasted cells. Bad input gives `errors`, never an exception."""
    if kind == "characters":
        return _read(CharacterLayout(vocabulary), content, encoding)
    return _read(AbilityLayout(vocabulary), content, encoding)


def _read(layout: Layout[AnyRow], content: bytes | str, encoding: str | None) -> Reading[AnyRow]:
    reading: Reading[AnyRow] = Reading()
    try:
        grids, reading.encoding = _grids(content, encoding)
        table = _table(layout, grids)
        reading.sheet, reading.columns = table.grid.worksheet, _columns(layout, table)
        reader = TableReader(layout, table)
        reader.read()
    except FileError as error:
        return replace(reading, errors=[error.problem])
    return replace(reading, rows=reader.rows, errors=reader.errors, skipped_rows=reader.skipped)


def _grids(content: bytes | str, encoding: str | None) -> tuple[list[Grid], str | None]:
    if len(content) > limits.MAX_BYTES:
        message = _("The file is too large: the limit is %(size)s MB.")
        raise FileError(message % {"size": limits.MAX_BYTES // 2**20})
    if isinstance(content, str):
        return list(text_grids(content)), None
    if is_workbook(content):
        return workbook_grids(content), None
    text, encoding = decode(content, encoding)
    return list(text_grids(text)), encoding


def _table(layout: Layout[AnyRow], grids: list[Grid]) -> Table:
    table = HeadingFinder(layout).best_table(grids)
    if table is None:
        message = _(
            "No headings were found. Give a CSV, XLSX or ODS table with a row of headings "
            "near the top, one of which is “%(heading)s”."
        )
        raise FileError(message % {"heading": layout.heading("name")})
    if table.grid.error:
        raise table.grid.error
    return table


def _columns(layout: Layout[AnyRow], table: Table) -> list[ColumnReading]:
    body = table.grid.rows[table.heading_row :]
    filled = {index for cells in body for index, cell in enumerate(cells) if cell.strip()}
    return [
        ColumnReading(
            column_letter(column.index),
            column.heading,
            column.key,
            layout.heading(column.key) if column.key else "",
        )
        for column in table.columns
        if column.heading or column.index in filled
    ]

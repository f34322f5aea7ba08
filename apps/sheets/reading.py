from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Generic, Literal, overload

from django.utils.translation import gettext as _

from apps.sheets import limits
from apps.sheets.cells import Number
from apps.sheets.choices import NO_CHOICES, Choices, Meaning
from apps.sheets.decoding import decode
from apps.sheets.grids import UNCOMPUTED, Grid, cleaned, text_grids
from apps.sheets.headings import Table, TableFinder
from apps.sheets.layouts import AbilityLayout, AnyRow, CharacterLayout, ItemLayout, TableLayout
from apps.sheets.problems import FileError, Problem, excerpt
from apps.sheets.quantities import METRES
from apps.sheets.rows import AbilityRow, CharacterRow, ItemRow
from apps.sheets.tables import TableReader
from apps.sheets.vocabulary import NO_CAMPAIGN, Vocabulary
from apps.sheets.workbooks import is_workbook, workbook_grids

_EXAMPLES = 3


@dataclass(frozen=True)
class ColumnReading:
    letter: str
    heading: str
    key: str | None
    """What the column was read as, in the terms of `Row.columns`, or None if it was ignored."""
    label: str
    """The same in the active language, or "" if it was ignored."""
    unit: str = ""
    id: str = ""
    examples: tuple[str, ...] = ()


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
    left_out: list[Problem] = field(default_factory=list)
    """What would be `errors`, had the master not chosen to leave it out."""
    can_leave_out: bool = False
    """Whether the errors are of single rows and cells, and not of the whole file."""
    worksheets: list[str] = field(default_factory=list)
    heading_row: int | None = None
    meanings: dict[Meaning, str] = field(default_factory=dict)
    """What a column can be read as, with its label."""


@overload
def read_sheet(
    kind: Literal["characters"],
    content: bytes | str,
    *,
    encoding: str | None = None,
    vocabulary: Vocabulary = NO_CAMPAIGN,
    choices: Choices = NO_CHOICES,
) -> Reading[CharacterRow]: ...


@overload
def read_sheet(
    kind: Literal["abilities"],
    content: bytes | str,
    *,
    encoding: str | None = None,
    vocabulary: Vocabulary = NO_CAMPAIGN,
    choices: Choices = NO_CHOICES,
) -> Reading[AbilityRow]: ...


@overload
def read_sheet(
    kind: Literal["items"],
    content: bytes | str,
    *,
    encoding: str | None = None,
    vocabulary: Vocabulary = NO_CAMPAIGN,
    choices: Choices = NO_CHOICES,
) -> Reading[ItemRow]: ...


def read_sheet(
    kind: Literal["characters", "abilities", "items"],
    content: bytes | str,
    *,
    encoding: str | None = None,
    vocabulary: Vocabulary = NO_CAMPAIGN,
    choices: Choices = NO_CHOICES,
) -> Reading[CharacterRow] | Reading[AbilityRow] | Reading[ItemRow]:
    """Read a file's bytes or pasted cells. Bad input gives `errors`, never an exception."""
    if kind == "characters":
        return _read(CharacterLayout(vocabulary), content, encoding, choices)
    if kind == "items":
        return _read(ItemLayout(vocabulary), content, encoding, choices)
    return _read(AbilityLayout(vocabulary), content, encoding, choices)


def _read(
    layout: TableLayout[AnyRow], content: bytes | str, encoding: str | None, choices: Choices
) -> Reading[AnyRow]:
    reading: Reading[AnyRow] = Reading(meanings=_meanings(layout))
    try:
        grids, reading.encoding = _grids(content, encoding)
        reading.worksheets = [grid.worksheet for grid in grids if grid.worksheet]
        table = _table(layout, grids, choices)
        reading.sheet, reading.heading_row = table.grid.worksheet, table.heading_row
        reading.columns = _columns(layout, table)
        if "name" not in table.known:
            message = _("No column of names was found. Choose one, or head it “%(heading)s”.")
            raise FileError(message % {"heading": layout.heading("name")})
        reader = TableReader(layout, table, choices)
        reader.read()
    except FileError as error:
        return replace(reading, errors=[error.problem])
    reading.rows, reading.skipped_rows = reader.rows, reader.body.skipped
    if choices.leaves_out_unreadable:
        return replace(reading, left_out=reader.problems, can_leave_out=True)
    return replace(reading, errors=reader.problems, can_leave_out=True)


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


def _table(layout: TableLayout[AnyRow], grids: list[Grid], choices: Choices) -> Table:
    table = TableFinder(layout, choices).find(grids)
    if table is None:
        message = _(
            "No headings were found. Give a CSV, XLSX or ODS table with a row of headings "
            "near the top, one of which is “%(heading)s”."
        )
        raise FileError(message % {"heading": layout.heading("name")})
    if table.grid.error:
        raise table.grid.error
    return table


def _columns(layout: TableLayout[AnyRow], table: Table) -> list[ColumnReading]:
    body = table.grid.rows[table.heading_row :]
    readings = [
        ColumnReading(
            letter=column.letter,
            heading=column.heading,
            key=column.key,
            label=layout.heading(column.key) if column.key else "",
            unit=column.unit,
            id=column.id,
            examples=_examples(body, column.index),
        )
        for column in table.columns
    ]
    return [each for each in readings if each.heading or each.examples or each.key]


def _examples(body: list[list[str]], index: int) -> tuple[str, ...]:
    typed = dict.fromkeys(cells[index] for cells in body if index < len(cells))
    texts = filter(None, map(cleaned, typed))
    return tuple(excerpt(text.replace(UNCOMPUTED, "=…")) for text in islice(texts, _EXAMPLES))


def _meanings(layout: TableLayout[AnyRow]) -> dict[Meaning, str]:
    meanings = {}
    for key, cell in layout.cells.items():
        meanings[Meaning(key)] = layout.heading(key)
        if isinstance(cell, Number) and cell.units is METRES:
            meanings[Meaning(key, "ft")] = _("%(column)s, in feet") % {
                "column": layout.heading(key)
            }
    return meanings

"""Cells as text, before anything is known of their meaning."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from django.utils.translation import gettext as _

from apps.sheets import limits
from apps.sheets.problems import FileError, too_many_cells

SEPARATORS = "\t;,|"
FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")
"""What a spreadsheet would run, or that behind the apostrophes which stop it."""
UNCOMPUTED = "\ufdd0"
"""Stands for a formula that was saved with no result. Unicode keeps it out of any text."""

_DECLARED_SEPARATOR = re.compile(r'"?sep=(.)"?[^\w\n]*\n', re.IGNORECASE)
_FORCED_TEXT = re.compile(r'="([^"]*)"')
_INVISIBLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\xad\u200b\u200e\u200f\ufeff\ud800-\udfff]")
_LAST_LINE = "\x03"


@dataclass(frozen=True)
class Grid:
    rows: list[list[str]]
    worksheet: str = ""
    error: FileError | None = None
    """What is wrong with the text, if this turns out to be the way to read it."""
    spans: dict[int, list[range]] = field(default_factory=dict)
    """By a row's number, the indexes of its merged cells. The text is in the first of each."""


def text_grids(text: str) -> Iterator[Grid]:
    """The text cut by each separator in turn. The headings will show which is right."""
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    separators = SEPARATORS
    if declared := _DECLARED_SEPARATOR.match(text):
        text, separators = text[declared.end() :], declared[1].strip('"') + SEPARATORS
    # Spreadsheets save rows that were only ever formatted, sometimes a million of them.
    if (end := text.find("\n", len(text.rstrip(SEPARATORS + " \n\x00\x1a")))) >= 0:
        text = text[:end]
    for separator in separators:
        yield _grid(text, separator)


def last_row_number(text: str) -> int:
    """The row in which the text breaks off. The right separator keeps quoted lines together."""
    return min(len(grid.rows) for grid in text_grids(text + "…"))


def _grid(text: str, separator: str) -> Grid:
    rows: list[list[str]] = []
    try:
        rows.extend(islice(_records(f"{text}\n{_LAST_LINE}", separator), limits.MAX_ROWS + 2))
    except csv.Error:
        message = _("A cell is too long, or a quotation mark is never closed.")
        return Grid(rows, error=FileError(message, len(rows) + 1))
    if len(rows) > limits.MAX_ROWS + 1 or max(map(len, rows)) > limits.MAX_COLUMNS:
        return Grid(rows, error=too_many_cells())
    if rows[-1] != [_LAST_LINE]:
        return Grid(rows, error=FileError(_("A quotation mark is never closed."), len(rows)))
    return Grid(rows[:-1])


def _records(text: str, separator: str) -> Iterator[list[str]]:
    if separator != "\t":
        return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        records = csv.reader(io.StringIO(text), delimiter="\t", strict=True)
        return iter(list(islice(records, limits.MAX_ROWS + 2)))
    except csv.Error:
        # On the clipboard, a cell that merely starts with a quotation mark is not quoted.
        return csv.reader(io.StringIO(text), delimiter="\t", quoting=csv.QUOTE_NONE)


def cleaned(cell: str) -> str:
    cell = unicodedata.normalize("NFC", _INVISIBLE.sub("", cell)).strip()
    if forced := _FORCED_TEXT.fullmatch(cell):
        return forced[1].strip()
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell

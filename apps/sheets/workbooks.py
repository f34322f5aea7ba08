"""XLSX and ODS files as grids."""

import io
import zipfile
import zlib
from collections import defaultdict
from xml.etree.ElementTree import ParseError

from django.utils.translation import gettext as _
from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from apps.sheets import limits
from apps.sheets.grids import UNCOMPUTED, Grid
from apps.sheets.markings import Markings, Merge, markings_by_worksheet
from apps.sheets.problems import FileError, too_large_workbook
from apps.sheets.quantities import number_text
from apps.sheets.unpacking import checked_archive

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError),
    *(ParseError, ValueError, LookupError, OverflowError, CalamineError),
)


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLD_OFFICE))


def workbook_grids(content: bytes) -> list[Grid]:
    """A grid for each visible worksheet."""
    if content.startswith(_OLD_OFFICE):
        raise FileError(
            _("This is an old XLS file, or it has a password. Save it as XLSX, ODS or CSV.")
        )
    try:
        return _grids(content)
    except BaseException as error:
        # A panic in calamine's Rust is no `Exception`, and its class can't be imported.
        if not isinstance(error, _DAMAGE) and type(error).__name__ != "PanicException":
            raise
        message = _("The file is damaged, or it is not an XLSX or ODS spreadsheet.")
        raise FileError(message) from error


def _grids(content: bytes) -> list[Grid]:
    archive = checked_archive(content)
    with CalamineWorkbook.from_filelike(io.BytesIO(archive.content)) as workbook:
        if len(workbook.sheet_names) > limits.MAX_WORKSHEETS:
            raise too_large_workbook()
        markings = markings_by_worksheet(archive.documents)
        return [
            _grid(workbook, worksheet.name, markings.get(worksheet.name, Markings()))
            for worksheet in workbook.sheets_metadata
            if worksheet.visible == SheetVisibleEnum.Visible
            and worksheet.typ == SheetTypeEnum.WorkSheet
        ]


def _grid(workbook: CalamineWorkbook, name: str, markings: Markings) -> Grid:
    """The cells as their spreadsheet shows them."""
    values = workbook.get_sheet_by_name(name).to_python(skip_empty_area=False)
    rows = [
        [_text(cell, (row, column) in markings.percentages) for column, cell in enumerate(cells, 1)]
        for row, cells in enumerate(values, 1)
    ]
    _mark_uncomputed(rows, markings)
    return Grid(rows, worksheet=name, spans=_unmerge(rows, markings.merges))


def _text(cell: object, is_percentage: bool) -> str:
    if isinstance(cell, bool) or not isinstance(cell, int | float):
        return str(cell)
    number, sign = (cell * 100, "%") if is_percentage else (cell, "")
    return number_text(float(f"{number:.15g}")) + sign


def _mark_uncomputed(rows: list[list[str]], markings: Markings) -> None:
    """To calamine they are empty, so they may lie beyond the cells that it gave."""
    if not markings.uncomputed:
        return
    height = max(row for row, _column in markings.uncomputed)
    width = max(column for _row, column in markings.uncomputed)
    rows += [[] for _row in range(len(rows), height)]
    width = max(width, len(rows[0]))
    for cells in rows:
        cells += [""] * (width - len(cells))
    for row, column in markings.uncomputed:
        rows[row - 1][column - 1] = UNCOMPUTED


def _unmerge(rows: list[list[str]], merges: list[Merge]) -> dict[int, list[range]]:
    """Copy each merged cell down to the rows that have text of their own, and give its spans."""
    spans = defaultdict(list)
    has_text = [any(cells) for cells in rows]
    height, width = len(rows), len(rows[0]) if rows else 0
    room = height * width
    for (top, left), (bottom, right) in merges:
        numbers, span = range(top, min(bottom, height) + 1), range(left - 1, min(right, width))
        if (room := room - len(numbers) * len(span)) < 0:
            raise ValueError("merged cells overlap")
        for number in numbers if span else ():
            if has_text[number - 1]:
                rows[number - 1][span.start] = rows[top - 1][span.start]
                spans[number].append(span)
    return dict(spans)

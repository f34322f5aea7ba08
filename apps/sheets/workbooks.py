"""XLSX and ODS files as grids."""

import io
import zipfile
import zlib
from xml.etree.ElementTree import ParseError

from django.utils.translation import gettext as _
from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from apps.sheets.grids import Grid
from apps.sheets.limits import MAX_WORKSHEETS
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
        with CalamineWorkbook.from_filelike(io.BytesIO(checked_archive(content))) as workbook:
            if len(workbook.sheet_names) > MAX_WORKSHEETS:
                raise too_large_workbook()
            return [
                _grid(workbook, worksheet.name)
                for worksheet in workbook.sheets_metadata
                if worksheet.visible == SheetVisibleEnum.Visible
                and worksheet.typ == SheetTypeEnum.WorkSheet
            ]
    except _DAMAGE as error:
        message = _("The file is damaged, or it is not an XLSX or ODS spreadsheet.")
        raise FileError(message) from error


def _grid(workbook: CalamineWorkbook, name: str) -> Grid:
    rows = workbook.get_sheet_by_name(name).to_python(skip_empty_area=False)
    return Grid([[_text(cell) for cell in row] for row in rows], worksheet=name)


def _text(cell: object) -> str:
    return number_text(float(f"{cell:.15g}")) if isinstance(cell, float) else str(cell)

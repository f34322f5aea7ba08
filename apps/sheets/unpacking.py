"""Measuring a workbook before it is read.

A tiny file can unpack to gigabytes, name a cell in the millionth row, or repeat one long text
in every cell. The reader would allocate it all, and running out of memory there ends the process.
"""

import io
import re
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring

from apps.sheets import limits
from apps.sheets.problems import too_large_workbook, too_many_cells

_CELL_NAME = re.compile(r"([A-Z]{1,3})([0-9]{1,9})")
_XLSX_ERROR = re.compile(rb'(<(?:\w+:)?c [^<>]*?\bt=)"e"')
_ODS_ERROR = re.compile(rb'(?: office:string-value="")? calcext:value-type="error"')


def checked_archive(content: bytes) -> bytes:
    """The workbook's XML packed afresh, so that the reader gets just what was measured."""
    members = _members(content)
    documents = [fromstring(data) for name, data in members.items() if name != "mimetype"]
    budget = _Budget()
    shared = [length for document in documents for length in _shared_text_lengths(document)]
    for document in documents:
        for worksheet in document.iterfind(".//{*}sheetData"):
            _measure_xlsx(worksheet, shared, budget)
        for table in document.iterfind(".//{*}spreadsheet//{*}table"):
            _measure_ods(table, budget)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, _with_errors_as_text(data))
    return packed.getvalue()


def _with_errors_as_text(xml: bytes) -> bytes:
    """The reader gives "#DIV/0!" as an empty cell, which would quietly mean the default."""
    return _ODS_ERROR.sub(b"", _XLSX_ERROR.sub(rb'\1"str"', xml))


def _members(content: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        wanted = [
            member
            for member in archive.infolist()
            if member.file_size and member.filename.endswith((".xml", ".rels", "mimetype"))
        ]
        size = sum(member.file_size for member in wanted)
        if size > limits.MAX_UNPACKED_BYTES or len(wanted) > limits.MAX_ARCHIVE_MEMBERS:
            raise too_large_workbook()
        members = {member.filename: _unpacked(archive, member) for member in wanted}
    if sum(data.count(b"<") for data in members.values()) > limits.MAX_XML_TAGS:
        raise too_large_workbook()
    if any(b"<!ENTITY" in data.replace(b"\0", b"") for data in members.values()):
        raise ValueError("spreadsheets define no entities")
    return members


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError("other methods can't be unpacked a bounded piece at a time")
    with archive.open(member) as stream:
        return stream.read(member.file_size)  # The stated size may be a lie.


class _Budget:
    """What all the worksheets together may hold."""

    def __init__(self) -> None:
        self._cells = limits.MAX_ROWS * limits.MAX_COLUMNS
        self._characters = limits.MAX_UNPACKED_BYTES

    def spend(self, rows: int, columns: int, characters: int) -> None:
        if rows > limits.MAX_ROWS or columns > limits.MAX_COLUMNS:
            raise too_many_cells()
        self._cells -= rows * columns
        self._characters -= characters
        if self._cells < 0 or self._characters < 0:
            raise too_large_workbook()


def _shared_text_lengths(document: Element) -> Iterator[int]:
    if _count(document, "uniqueCount") > limits.MAX_XML_TAGS:
        raise too_large_workbook()
    for text in document.iterfind("{*}si"):
        yield sum(map(len, text.itertext()))


def _measure_xlsx(worksheet: Element, shared: list[int], budget: _Budget) -> None:
    row_number = height = width = characters = 0
    for row in worksheet:
        row_number, column = int(row.get("r", row_number + 1)), 0
        for cell in row:
            line, column = _position(cell.get("r", "")) or (row_number, column + 1)
            if len(cell):
                height, width = max(height, line), max(width, column)
            if cell.get("t") == "s" and (index := cell.findtext("{*}v")):
                characters += shared[int(index)]
    budget.spend(height, width, characters)


def _position(name: str) -> tuple[int, int] | None:
    if not name:
        return None
    if not (found := _CELL_NAME.fullmatch(name)):
        raise ValueError("not a cell's name")
    column = 0
    for letter in found[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]), column


def _measure_ods(table: Element, budget: _Budget) -> None:
    row_number = height = width = characters = 0
    for row in table.iterfind(".//{*}table-row"):
        rows, column = _count(row, "number-rows-repeated"), 0
        row_number += rows
        for cell in row:
            columns = _count(cell, "number-columns-repeated")
            column += columns
            if len(cell) or any("value" in name or "formula" in name for name in cell.attrib):
                height, width = row_number, max(width, column)
                characters += rows * columns * _ods_text_length(cell)
    budget.spend(height, width, characters)


def _ods_text_length(cell: Element) -> int:
    spaces = sum(_count(space, "c") for space in cell.iterfind(".//{*}s"))
    return spaces + sum(map(len, [*cell.itertext(), *cell.attrib.values()]))


def _count(element: Element, attribute: str) -> int:
    for name, value in element.attrib.items():
        if name.rpartition("}")[2] == attribute:
            return abs(int(value))
    return 1

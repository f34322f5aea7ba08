"""Measuring a workbook before it is read.

A tiny file can unpack to gigabytes, name a cell in the millionth row, or repeat one long text
in every cell. The reader would allocate it all, and running out of memory there ends the process.
"""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring

from django.utils.translation import gettext as _

from apps.sheets import limits
from apps.sheets.problems import FileError, too_large_workbook, too_many_cells
from apps.sheets.workbook_xml import count, ods_cells, xlsx_cells

_XLSX_ERROR = re.compile(rb'(<(?:\w+:)?c [^<>]*?\bt=)"e"')
_ODS_ERROR = re.compile(rb'(?: office:string-value="")? calcext:value-type="error"')


class Archive(NamedTuple):
    content: bytes
    """The workbook's XML packed afresh, so that the reader gets just what was measured."""
    documents: dict[str, Element]


def checked_archive(content: bytes) -> Archive:
    members = _members(content)
    if b"encryption-data" in members.get("META-INF/manifest.xml", b""):
        raise FileError(_("This file has a password. Save a copy without one."))
    documents = {name: fromstring(data) for name, data in members.items() if name != "mimetype"}
    budget = _Budget()
    shared = [length for each in documents.values() for length in _shared_text_lengths(each)]
    for document in documents.values():
        for worksheet in document.iterfind(".//{*}sheetData"):
            _measure_xlsx(worksheet, shared, budget)
        for table in document.iterfind(".//{*}spreadsheet//{*}table"):
            _measure_ods(table, budget)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, _with_errors_as_text(data))
    return Archive(packed.getvalue(), documents)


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
    if count(document, "uniqueCount") > limits.MAX_XML_TAGS:
        raise too_large_workbook()
    for text in document.iterfind("{*}si"):
        yield sum(map(len, text.itertext()))


def _measure_xlsx(worksheet: Element, shared: list[int], budget: _Budget) -> None:
    height = width = characters = 0
    for (row, column), cell in xlsx_cells(worksheet):
        height, width = max(height, row), max(width, column)
        if cell.get("t") == "s" and (index := cell.findtext("{*}v")):
            characters += shared[int(index)]
    budget.spend(height, width, characters)


def _measure_ods(table: Element, budget: _Budget) -> None:
    height = width = characters = 0
    for rows, columns, cell in ods_cells(table):
        height, width = rows.stop - 1, max(width, columns.stop - 1)
        characters += len(rows) * len(columns) * _ods_text_length(cell)
    budget.spend(height, width, characters)


def _ods_text_length(cell: Element) -> int:
    spaces = sum(count(space, "c") for space in cell.iterfind(".//{*}s"))
    return spaces + sum(map(len, [*cell.itertext(), *cell.attrib.values()]))

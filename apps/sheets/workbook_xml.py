"""Walking the cells of an XLSX or ODS worksheet's XML. Rows and columns are counted from 1."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

_CELL_NAME = re.compile(r"([A-Z]{1,3})([0-9]{1,9})")


def xlsx_cells(data: Element) -> Iterator[tuple[tuple[int, int], Element]]:
    """Each cell that holds anything, with its row and column."""
    row_number = 0
    for row in data:
        row_number, column = int(row.get("r", row_number + 1)), 0
        for cell in row:
            name = cell.get("r")
            line, column = position(name) if name else (row_number, column + 1)
            if len(cell):
                yield (line, column), cell


def position(name: str) -> tuple[int, int]:
    if not (found := _CELL_NAME.fullmatch(name)):
        raise ValueError("not a cell's name")
    column = 0
    for letter in found[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]), column


def ods_cells(table: Element) -> Iterator[tuple[range, range, Element]]:
    """Each cell that holds anything, with the rows and columns that it is repeated in."""
    rows = range(1, 1)
    for row in table.iterfind(".//{*}table-row"):
        rows = range(rows.stop, rows.stop + count(row, "number-rows-repeated"))
        columns = range(1, 1)
        for cell in row:
            columns = range(columns.stop, columns.stop + count(cell, "number-columns-repeated"))
            if len(cell) or any("value" in name or "formula" in name for name in cell.attrib):
                yield rows, columns, cell


def attribute(element: Element, name: str) -> str:
    """In whatever namespace."""
    found = (value for key, value in element.attrib.items() if key.rpartition("}")[2] == name)
    return next(found, "")


def count(element: Element, name: str) -> int:
    return abs(int(attribute(element, name) or 1))

"""What a workbook says of its cells besides their values, which is all that calamine gives."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple
from xml.etree.ElementTree import Element

from apps.sheets.workbook_xml import attribute, count, ods_cells, position, xlsx_cells

Position = tuple[int, int]
"""A row and a column, both counted from 1."""

_BUILT_IN_PERCENT_FORMATS = ("9", "10")
_LITERAL_IN_FORMAT = re.compile(r'"[^"]*"|[\\_*].')


class Merge(NamedTuple):
    first: Position
    last: Position


@dataclass
class Markings:
    percentages: set[Position] = field(default_factory=set)
    uncomputed: set[Position] = field(default_factory=set)
    """Formulas saved with no result, as scripts save them."""
    merges: list[Merge] = field(default_factory=list)


def markings_by_worksheet(documents: Mapping[str, Element]) -> dict[str, Markings]:
    """The documents must have been measured, since a repeated cell is counted out."""
    if "xl/workbook.xml" in documents:
        styles = set(_percent_styles(documents.get("xl/styles.xml")))
        return {name: _of_xlsx(root, styles) for name, root in _xlsx_worksheets(documents)}
    return {
        attribute(table, "name"): _of_ods(table)
        for document in documents.values()
        for table in document.iterfind(".//{*}spreadsheet//{*}table")
    }


def _xlsx_worksheets(documents: Mapping[str, Element]) -> Iterator[tuple[str, Element]]:
    relations = documents["xl/_rels/workbook.xml.rels"]
    targets = {each.get("Id"): each.get("Target", "") for each in relations}
    paths_seen = set()
    for worksheet in documents["xl/workbook.xml"].iterfind(".//{*}sheet"):
        path = posixpath.join("/xl", targets.get(attribute(worksheet, "id"), ""))
        path = path.removeprefix("/").replace("xl/xl/", "xl/")
        if path in documents and path not in paths_seen:
            paths_seen.add(path)
            yield worksheet.get("name", ""), documents[path]


def _percent_styles(styles: Element | None) -> Iterator[str]:
    if styles is None:
        return
    is_percent = dict.fromkeys(_BUILT_IN_PERCENT_FORMATS, True) | {
        each.get("numFmtId", ""): "%" in _LITERAL_IN_FORMAT.sub("", each.get("formatCode", ""))
        for each in styles.iterfind("{*}numFmts/{*}numFmt")
    }
    for index, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf")):
        if is_percent.get(style.get("numFmtId", "")):
            yield str(index)


def _of_xlsx(worksheet: Element, percent_styles: set[str]) -> Markings:
    markings = Markings()
    for data in worksheet.iterfind("{*}sheetData"):
        for place, cell in xlsx_cells(data):
            result = cell.findtext("{*}v")
            is_empty_text = result == "" and cell.get("t") == "str"
            if cell.find("{*}f") is not None and not result and not is_empty_text:
                markings.uncomputed.add(place)
            elif result and cell.get("s", "0") in percent_styles:
                markings.percentages.add(place)
    for merge in worksheet.iterfind("{*}mergeCells/{*}mergeCell"):
        first, _colon, last = merge.get("ref", "").partition(":")
        markings.merges.append(Merge(position(first), position(last or first)))
    return markings


def _of_ods(table: Element) -> Markings:
    markings = Markings()
    for rows, columns, cell in ods_cells(table):
        kind = attribute(cell, "value-type")
        if kind == "percentage":
            markings.percentages.update(product(rows, columns))
        if attribute(cell, "formula") and not kind and not len(cell):
            markings.uncomputed.update(product(rows, columns))
        down, across = (count(cell, f"number-{way}-spanned") - 1 for way in ("rows", "columns"))
        if down or across:
            markings.merges += [
                Merge((row, column), (row + down, column + across))
                for row, column in product(rows, columns)
            ]
    return markings

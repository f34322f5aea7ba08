"""CSV in the active language, as its spreadsheets expect it, that reads back the same."""

import csv
import io
from collections.abc import Iterable
from typing import Any

from apps.sheets.cells import Cell, Context, Number
from apps.sheets.grids import FORMULA
from apps.sheets.layouts import AbilityLayout, AnyRow, CharacterLayout, ItemLayout, TableLayout
from apps.sheets.rows import AbilityRow, CharacterRow, ItemRow
from apps.sheets.vocabulary import NO_CAMPAIGN, Vocabulary
from apps.sheets.words import language


def write_characters(rows: Iterable[CharacterRow], vocabulary: Vocabulary = NO_CAMPAIGN) -> bytes:
    """A stat that is neither built in nor in `vocabulary` has no name, and is left out."""
    return _write(CharacterLayout(vocabulary), rows)


def write_abilities(rows: Iterable[AbilityRow], vocabulary: Vocabulary = NO_CAMPAIGN) -> bytes:
    return _write(AbilityLayout(vocabulary), rows)


def write_items(rows: Iterable[ItemRow], vocabulary: Vocabulary = NO_CAMPAIGN) -> bytes:
    return _write(ItemLayout(vocabulary), rows)


def ability_as_text(row: AbilityRow, vocabulary: Vocabulary) -> dict[str, str]:
    """Each of the row's cells, under its heading in the active language."""
    layout = AbilityLayout(vocabulary)
    return {layout.heading(key): text for key, text in _texts(layout, row).items()}


def _write(layout: TableLayout[AnyRow], rows: Iterable[AnyRow]) -> bytes:
    output = io.StringIO()
    # Quoted, a text stays one cell even in a spreadsheet that expects the other separator.
    writer = csv.writer(output, delimiter="," if language() == "en" else ";", quoting=csv.QUOTE_ALL)
    writer.writerow(_as_text(layout.heading(key)) for key in layout.cells)
    writer.writerows(_cells(layout, row) for row in rows)
    return output.getvalue().encode("utf-8-sig")  # Excel knows UTF-8 only by its mark.


def _cells(layout: TableLayout[AnyRow], row: AnyRow) -> Iterable[str]:
    for key, text in _texts(layout, row).items():
        yield text if isinstance(layout.cells[key], Number) else _as_text(text)


def _texts(layout: TableLayout[AnyRow], row: AnyRow) -> dict[str, str]:
    values = layout.values(row)
    context = Context(layout.vocabulary)
    return {
        key: _text(cell, values[key], context) if key in values else ""
        for key, cell in layout.cells.items()
    }


def _text(cell: Cell[Any], value: object, context: Context) -> str:
    return cell.write_null() if value is None else cell.write(value, context)


def _as_text(text: str) -> str:
    text = text.strip()
    return "'" + text if FORMULA.match(text) else text

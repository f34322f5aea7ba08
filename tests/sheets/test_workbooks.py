import io
import zipfile
from datetime import date

import openpyxl
import pytest
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P

from apps.sheets import CharacterRow, read_sheet

CELLS = [
    ["Отряд"],
    ["Имя", "Здоровье", "Реакция, с"],
    ["Вера Лунь", 9.0, 0.1 + 0.2],
    [7, 1.125, None],
]
ROWS = [
    CharacterRow(name="Вера Лунь", stats={"max_health": 9, "reaction": 0.3}),
    CharacterRow(name="7", stats={"max_health": 1.125}),
]
ENCRYPTED = b"<manifest:encryption-data/></manifest:manifest>"


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def xlsx(cells, **more_cells):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Notes"])
    worksheet = workbook.create_sheet("Party")
    for row in cells:
        worksheet.append(row)
    for name, value in more_cells.items():
        worksheet[name] = value
    return saved(workbook)


def ods(cells, repeats=1):
    table = Table(name="Party")
    for values in cells:
        row = TableRow(numberrowsrepeated=repeats)
        for value in filter(None, values):
            number = {} if isinstance(value, str) else {"valuetype": "float", "value": value}
            cell = TableCell(**number or {"valuetype": "string"})
            cell.addElement(P(text=str(value)))
            row.addElement(cell)
        table.addElement(row)
    padding = TableRow(numberrowsrepeated=1_048_000)  # As LibreOffice ends a formatted worksheet.
    padding.addElement(TableCell(numbercolumnsrepeated=1024))
    table.addElement(padding)
    document = OpenDocumentSpreadsheet()
    document.spreadsheet.addElement(table)
    return saved(document)


def changed(workbook, old, new):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook)) as original, zipfile.ZipFile(file, "w") as copy:
        assert any(old in original.read(name) for name in original.namelist())
        for name in original.namelist():
            copy.writestr(name, original.read(name).replace(old, new))
    return file.getvalue()


def zipped(content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", content)
    return file.getvalue()


@pytest.mark.parametrize("save", [xlsx, ods])
def test_the_worksheet_with_the_headings_is_read(save):
    reading = read_sheet("characters", save(CELLS))
    assert (reading.errors, reading.sheet, reading.rows) == ([], "Party", ROWS)


@pytest.mark.parametrize("value", [date(2024, 5, 1), "#DIV/0!"])
def test_a_date_or_a_failed_formula_is_no_number(value):
    [error] = read_sheet("characters", xlsx(CELLS, C4=value)).errors
    assert (error.row, error.column) == (4, "C")


def test_a_failed_formula_in_ods_is_no_number():
    text_cell = b'office:value-type="string"><text:p>#DIV/0!'
    failed = text_cell.replace(b">", b' office:string-value="" calcext:value-type="error">', 1)
    content = changed(ods([["name", "health"], ["Bo", "#DIV/0!"]]), text_cell, failed)
    content = changed(content, b" xmlns:table=", b' xmlns:calcext="c" xmlns:table=')
    [error] = read_sheet("characters", content).errors
    assert (error.row, error.column) == (2, "B")


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: xlsx(CELLS, GZ6000="far"), "The table is too large"),
        (lambda: ods(CELLS, repeats=100_000), "The table is too large"),
        (lambda: ods([["a" * 10_000]], repeats=4_000), "The workbook holds too much"),
        (lambda: zipped(b" " * 21 * 2**20), "The workbook holds too much"),
        (lambda: zipped('<!DOCTYPE a [<!ENTITY b "c">]><a/>'), "The file is damaged"),
        (lambda: zipped("<letter/>"), "The file is damaged"),
        (lambda: xlsx(CELLS)[:900], "The file is damaged"),
        (lambda: changed(xlsx(CELLS, C4=date(2024, 5, 1)), b"45413", b"-1e20"), "The file is dam"),
        (lambda: changed(ods(CELLS), b"</manifest:manifest>", ENCRYPTED), "This file has a pass"),
        (lambda: b"\xd0\xcf\x11\xe0", "This is an old XLS file"),
    ],
)
def test_workbooks_that_are_refused(make, message):
    [error] = read_sheet("characters", make()).errors
    assert error.message.startswith(message)

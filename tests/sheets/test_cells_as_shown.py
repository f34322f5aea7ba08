"""A workbook's cells are read as their spreadsheet shows them."""

import openpyxl
import pytest
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import CoveredTableCell, Table, TableCell, TableRow
from odf.text import P

from apps.sheets import Choices, read_sheet
from tests.sheets.test_workbooks import changed, saved


def xlsx(rows, merged=(), **formats):
    workbook = openpyxl.Workbook()
    for row in rows:
        workbook.active.append(row)
    for cells in merged:
        workbook.active.merge_cells(cells)
    for name, number_format in formats.items():
        workbook.active[name].number_format = number_format
    return saved(workbook)


def text(words, **attributes):
    cell = TableCell(valuetype="string", **attributes)
    cell.addElement(P(text=words))
    return cell


def ods(*rows):
    table = Table(name="Party")
    for cells in [[text("Name"), text("Armour"), text("Evasion")], *rows]:
        row = TableRow()
        for cell in cells:
            row.addElement(cell)
        table.addElement(row)
    document = OpenDocumentSpreadsheet()
    document.spreadsheet.addElement(table)
    return saved(document)


def stats(content):
    reading = read_sheet("characters", content)
    assert reading.errors == []
    return {row.name: row.stats for row in reading.rows}


@pytest.mark.parametrize(("shown_as", "armour"), [("0%", 7), ("0.0 %", 7), ('0.00"%"', 0.07)])
def test_a_percentage_in_xlsx(shown_as, armour):
    assert stats(xlsx([["Name", "Armour"], ["Bo", 0.07]], B2=shown_as))["Bo"] == {"armour": armour}


def test_a_percentage_in_ods():
    cell = TableCell(valuetype="percentage", value=0.2, numbercolumnsrepeated=2)
    assert stats(ods([text("Bo"), cell])) == {"Bo": {"armour": 20, "evasion": 20}}


def test_a_percentage_is_no_time():
    [error] = read_sheet("characters", xlsx([["Name", "Reaction"], ["Bo", 0.2]], B2="0%")).errors
    assert "“20%” is not a number" in error.message


def test_a_merged_cell_holds_for_all_that_it_covers():
    rows = [["Party"], ["Name", "Armour", "Evasion"], ["Guards"], ["Bo", 2], ["Cy"]]
    both = {"armour": 2, "evasion": 2}
    assert stats(xlsx(rows, ["A1:C1", "A3:C3", "B4:C5"])) == {"Bo": both, "Cy": both}

    merged = text("2", numberrowsspanned=2, numbercolumnsspanned=2)
    covered = [CoveredTableCell(numbercolumnsrepeated=count) for count in (1, 2)]
    content = ods([text("Bo"), merged, covered[0]], [text("Cy"), covered[1]])
    assert stats(content) == {"Bo": both, "Cy": both}


def test_a_row_made_tall_by_merging_is_one_row():
    content = xlsx([["Name", "Armour"], ["Bo", 2], [], ["Cy", 1]], ["A2:A3", "B2:B3"])
    assert stats(content) == {"Bo": {"armour": 2}, "Cy": {"armour": 1}}


@pytest.mark.parametrize(
    "make",
    [
        lambda: xlsx([["Name", "Armour"], ["Bo", "=1+1"]]),
        lambda: xlsx([["Name", "Description"], ["Bo", "=A2"]]),
        lambda: ods([text("Bo"), TableCell(formula="of:=1+1")]),
    ],
)
def test_a_formula_with_no_result_is_not_the_default(make):
    [error] = read_sheet("characters", make()).errors
    assert (error.row, error.column) == (2, "B")
    assert "formula has no result" in error.message


def test_a_formula_with_a_result_is_read_and_an_ignored_one_is_harmless():
    content = xlsx([["Name", "Armour", "Weight"], ["Bo", "=1+1", "=9"]])
    computed = changed(content, b"<f>1+1</f><v />", b"<f>1+1</f><v>2</v>")
    assert stats(computed) == {"Bo": {"armour": 2}}


def test_a_worksheet_can_be_chosen():
    workbook = openpyxl.Workbook()
    for title, rows in {"Party": [["Name", "HP"], ["Bo", 1]], "Foes": [["Name"], ["Rat"]]}.items():
        worksheet = workbook.create_sheet(title)
        for row in rows:
            worksheet.append(row)
    reading = read_sheet("characters", saved(workbook), choices=Choices(worksheet="Foes"))
    assert reading.worksheets == ["Sheet", "Party", "Foes"]
    assert [row.name for row in reading.rows] == ["Rat"]

import io

import pytest
import xlsxwriter

from decks.reading import read_replies
from tests.reading.helpers import as_ods


def last_cell(folder, data):
    (folder / "quiz").write_bytes(data)
    return read_replies(folder / "quiz")[0]['sheet "Sheet1"'].rows[-1].cells[-1]


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (0.25, 9, "25%"),
        (0.125, "0.0%", "12.5%"),
        (1, "0%", "100%"),
        (0.25, 12, "1/4"),
        (2 / 3, "?/?", "2/3"),
        (-1.5, "# ??/??", "-1 1/2"),
        (1.5, "?/?", "3/2"),
        (0.25, "0.00", "0.25"),
        (25, '0"%"', "25"),
    ],
)
def test_xlsx_numbers_read_as_they_are_shown(tmp_path, value, code, shown):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_row("B3", ["Question", "Answer"])
        sheet.write("B5", "How much?")
        sheet.write("C5", value, workbook.add_format({"num_format": code}))
    assert last_cell(tmp_path, data.getvalue()) == shown


def test_ods_percentages_read_as_they_are_shown(tmp_path):
    cell = '<table:table-cell office:value-type="percentage" office:value="0.25"><text:p>25%</text:p>'
    row = f"<table:table-row>{cell}</table:table-cell></table:table-row>"
    assert last_cell(tmp_path, as_ods([["Answer"]], row)) == "25%"

"""Percentages and fractions as the sheet shows them: a cell that reads 25% or 1/4 holds only 0.25."""

import io
import re
import warnings
import zipfile
from fractions import Fraction
from functools import cached_property
from itertools import chain
from typing import Any

MAX_ROWS = 5000  # openpyxl knows the formats, but is far slower than calamine
_STYLES = "xl/styles.xml"
_IN_USE = re.compile(rb'numFmtId="(?:9|10|12|13)"|formatCode="[^"]{0,255}(?:%|\?/)')
_LITERAL = re.compile(r'"[^"]*"|\\.')
_FRACTION = re.compile(r"\?/(\?{1,3}|[1-9]\d{0,2})")
_ODS_PERCENTAGE = re.compile(rb'office:value-type="percentage" office:value="[^"]*"')


def with_ods_percentages(archive: zipfile.ZipFile) -> bytes | None:
    """An ods cell also holds the text that it shows, which is what is read once it is called a string."""
    content = archive.read("content.xml") if "content.xml" in archive.namelist() else b""
    content, count = _ODS_PERCENTAGE.subn(b'office:value-type="string"', content)
    if not count:
        return None
    copy = io.BytesIO()
    with zipfile.ZipFile(copy, "w") as changed:
        for name in dict.fromkeys(archive.namelist()):
            changed.writestr(name, content if name == "content.xml" else archive.read(name))
    return copy.getvalue()


class XlsxFormats:
    def __init__(self, data: bytes) -> None:
        self._data = data

    @cached_property
    def _workbook(self) -> Any:
        """None if no cell has such a format."""
        with zipfile.ZipFile(io.BytesIO(self._data)) as archive:
            if _STYLES not in archive.namelist() or not _IN_USE.search(archive.read(_STYLES)):
                return None
        from openpyxl import load_workbook  # a sixth of a second that few files need

        return load_workbook(io.BytesIO(self._data), read_only=True, data_only=True)

    def show(self, sheet: str, rows: list[list[Any]], top: int, left: int) -> None:
        """Changes `rows`, which start at that row and column of the sheet, counting from 0."""
        if len(rows) > MAX_ROWS or not any(type(cell) is float for cell in chain(*rows)):
            return
        with warnings.catch_warnings(action="ignore"):
            if self._workbook is None:
                return
            area = self._workbook[sheet].iter_rows(top + 1, top + len(rows), left + 1, left + len(rows[0]))
            for row, cells in zip(rows, area, strict=False):
                for column, (value, cell) in enumerate(zip(row, cells, strict=False)):
                    if type(value) is float and cell.value is not None:
                        row[column] = _shown(value, _LITERAL.sub("", cell.number_format))


def _shown(value: float, code: str) -> float | str:
    if "%" in code:
        return f"{value * 100:.{code.partition(';')[0].partition('.')[2].count('0')}f}%"
    if not (fraction := _FRACTION.search(code)):
        return value
    below = fraction[1]
    near = Fraction(value).limit_denominator(int(below) if below.isdecimal() else 10 ** len(below) - 1)
    whole, part = divmod(abs(near), 1)
    return f"{'-' * (near < 0)}{whole} {part}" if whole and part and " " in code else str(near)

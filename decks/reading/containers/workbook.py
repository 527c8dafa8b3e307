"""The visible sheets of an xlsx, xls or ods file."""

import io
import re
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from zipfile import ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from decks.reading.containers.cell_formats import XlsxFormats, with_ods_percentages
from decks.reading.containers.pasted import pasted_pictures
from decks.reading.files import Files
from decks.reading.report import Refusal, Report, quote
from decks.reading.shapes import Part, check_size, make_grid

_UNNAMED = re.compile(r"(?:sheet|tabelle|hoja|feuille?|foglio|blad|planilha|arkusz|лист) ?\d*", re.I)
# The address of a cell or row with content; those that hold only a style end in "/>".
_ADDRESS = re.compile(rb"\sr=[\"']([A-Za-z]{0,9})(\d{1,12})[\"'][^<>]*+(?<!/)>")
_FAR_ADDRESS = re.compile(rb"r=[\"'](?:[A-Za-z]{2}|[A-Za-z]?\d{6})")
_STRING_COUNT = re.compile(rb"uniqueCount=[\"']\d{8}")
_ROW_REPEATS = re.compile(rb"number-rows-repeated=[\"'](\d{1,12})")
_COLUMN_REPEATS = re.compile(rb"number-columns-repeated=[\"'](\d{1,12})")


def read_workbook(
    data: bytes, archive: ZipFile | None, path: Path, files: Files, report: Report, label: str
) -> list[Part]:
    names = archive.namelist() if archive else []
    if archive:
        for name in (name for name in names if name.lower().endswith(".xml")):
            _check_extent(archive.read(name), name)
        data = with_ods_percentages(archive) or data
    unread = {name for name in names if name.startswith(("xl/media/", "Pictures/")) and name[-1] != "/"}
    images = {name: archive.read(name) for name in unread if archive}
    parts, formats = [], XlsxFormats(data)
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in workbook.sheets_metadata:
            name = f"sheet {quote(about.name)}"
            if about.visible != SheetVisibleEnum.Visible:
                report.note(f"The hidden {name} is left out")
                continue
            sheet = workbook.get_sheet_by_name(about.name)
            check_size(sheet.height, sheet.width, name)
            rows, (top, left) = sheet.to_python(), sheet.start or (0, 0)
            place = partial("{}row {}".format, label + f"{name}, " * (len(workbook.sheet_names) > 1))
            pictures: dict[int, str] = {}
            # calamine reads files in which these two fail in many ways. Unread pictures are counted below.
            with suppress(Exception):
                formats.show(about.name, rows, top, left)
            with suppress(LookupError, ValueError, SyntaxError):
                for row, image in pasted_pictures(archive, about.name) if archive and images else ():
                    pictures.setdefault(row, files.paste(path, place(row), Path(image).suffix, images[image]))
                    unread.discard(image)
            grid = replace(make_grid(enumerate(rows, top + 1), place), pictures=pictures)
            if grid.rows:
                parts.append(
                    Part(name, [grid], path.parent, "" if _UNNAMED.fullmatch(about.name) else about.name)
                )
    except CalamineError as error:
        raise Refusal(f"the spreadsheet is damaged or has a password ({error})") from error
    if unread:
        report.note(
            f"{len(unread)} of its pictures cannot be read; paste them into the rows of an xlsx sheet"
        )
    return parts


def _check_extent(xml: bytes, name: str) -> None:
    """Calamine lays a sheet out in full, and ends the whole process if one far cell asks too much memory."""
    if _STRING_COUNT.search(xml, 0, 2000):
        raise Refusal("the spreadsheet is damaged (it claims too many cells)")
    if name == "content.xml":
        for sheet in xml.split(b"</table:table>"):
            check_size(*_ods_extent(sheet), "")
    elif _FAR_ADDRESS.search(xml):
        height = width = 0
        for match in _ADDRESS.finditer(xml):
            column = sum((letter - 64) * 26**power for power, letter in enumerate(match[1].upper()[::-1]))
            height, width = max(height, int(match[2]) if column else 0), max(width, column)
            check_size(height, width, f"row {int(match[2])}")


def _ods_extent(sheet: bytes) -> tuple[int, int]:
    """Empty rows and cells repeat up to the sheet's edge, but cost nothing after the last value."""
    used = _to_last_value(sheet)
    rows = used.split(b"</table:table-row>")
    height = len(rows) + sum(map(int, _ROW_REPEATS.findall(used)))
    rows[0] = rows[0][max(0, rows[0].find(b"<table:table-row")) :]
    repeating = (_to_last_value(row) for row in rows if b"columns-repeated" in row)
    return height, max((sum(map(int, _COLUMN_REPEATS.findall(row))) for row in repeating), default=1)


def _to_last_value(xml: bytes) -> bytes:
    last = xml.rfind(b"value-type=")
    return xml[: xml.find(b">", last) + 1] if last >= 0 else b""

"""A Word document: its paragraphs as lines, and each table as a grid, with their pictures."""

import io
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any

from decks.reading.files import Files
from decks.reading.report import Refusal, quote
from decks.reading.shapes import Lines, Part, make_grid

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_TAGS = {"superscript": "sup", "subscript": "sub"}
_RUNS = ".//w:r[not(ancestor::w:del or ancestor::w:moveFrom or ancestor::w:txbxContent)]"


def read_document(data: bytes, path: Path, files: Files, label: str) -> list[Part]:
    import docx  # a tenth of a second that no other kind of file should wait for

    try:
        document = _Document(docx.Document(io.BytesIO(data)), path, files, label)
    except (KeyError, SyntaxError, AttributeError) as error:
        raise Refusal(f"the Word document is damaged ({error})") from error
    return document.parts()


class _Document:
    def __init__(self, document: Any, path: Path, files: Files, label: str) -> None:
        self._document, self._path, self._files, self._label = document, path, files, label
        self._styles = {style.style_id: style for style in document.styles}
        numbering = [
            r.target_part.element for r in document.part.rels.values() if r.reltype.endswith("/numbering")
        ]
        self._numbering = numbering[0] if numbering else None
        self._formats: dict[tuple[int, int], str] = {}
        self._counts: Counter[tuple[int, int]] = Counter()

    def parts(self) -> list[Part]:
        tables: list[Part] = []
        lines: list[str] = []
        numbers: list[int] = []
        title = ""
        blocks = self._document.element.body.xpath(
            "(.//w:p | .//w:tbl)[not(ancestor::w:tbl or ancestor::w:p)]"
        )
        for number, block in enumerate(blocks, 1):
            if block.tag == f"{_W}tbl":
                tables += self._table(block, f"table {len(tables) + 1}", title)
                continue
            text = self._text(block)
            style = self._styles.get(block.style)
            if text.strip() and style and (style.name or "").startswith(("Heading", "Title")):
                title, text = text, f"{'#' if style.name == 'Title' else '##'} {text}"
            pictures = self._pictures(block, f"{self._label}paragraph {number}")
            lines += [*(text.split("\n") if text or not pictures else ()), *(f"![]({p})" for p in pictures)]
            numbers += [number] * (len(lines) - len(numbers))
        prose = Lines(lines, lambda line: f"{self._label}paragraph {numbers[line - 1]}")
        worded = any(line.strip() and not line.startswith("#") for line in lines)
        return [Part(f"text of {quote(self._path.name)}", [prose], self._path.parent)] * worded + tables

    def _table(self, table: Any, name: str, title: str) -> list[Part]:
        place = f"{self._label}{name}, row ".__add__
        rows, pictures = [], {}
        for number, row in enumerate(table.tr_lst, 1):
            cells: list[str] = []
            for cell in row.tc_lst:
                cells += [
                    "\n".join(map(self._text, cell.iter(f"{_W}p"))),
                    *[""] * min(cell.grid_span - 1, 63),
                ]
            rows.append((number, cells))
            for picture in self._pictures(row, place(str(number)))[:1]:
                pictures[number] = picture
        grid = replace(make_grid(rows, lambda number: place(str(number))), pictures=pictures)
        return [Part(name, [grid], self._path.parent, title)] if grid.rows else []

    def _text(self, paragraph: Any) -> str:
        pieces = []
        for run in paragraph.xpath(_RUNS):
            shift = run.find(f"{_W}rPr/{_W}vertAlign")
            tag = None if shift is None else _TAGS.get(shift.get(f"{_W}val"))
            pieces.append(f"<{tag}>{run.text}</{tag}>" if tag else run.text)
        text = "".join(pieces)
        return text and self._marker(paragraph) + text

    def _marker(self, paragraph: Any) -> str:
        """The number, letter or bullet that Word draws before a member of a list."""
        style = self._styles.get(paragraph.style)
        owners = (paragraph, style.element) if style else (paragraph,)
        listed = next((found for each in owners for found in each.xpath("w:pPr/w:numPr[w:numId]")), None)
        if listed is None or self._numbering is None or not listed.numId.val:
            return ""
        key = series, level = listed.numId.val, 0 if listed.ilvl is None else listed.ilvl.val
        if key not in self._formats:
            abstract = f"w:abstractNum[@w:abstractNumId=../w:num[@w:numId={series}]/w:abstractNumId/@w:val]"
            self._formats[key] = self._numbering.xpath(
                f"string({abstract}/w:lvl[@w:ilvl={level}]/w:numFmt/@w:val)"
            )
        self._counts[key] += 1
        self._counts[series, level + 1] = 0
        if self._formats[key].endswith("Letter"):
            return f"{chr(ord('a') + (self._counts[key] - 1) % 26)}) "
        return "- " if self._formats[key] == "bullet" else f"{self._counts[key]}. "

    def _pictures(self, block: Any, where: str) -> list[str]:
        related = self._document.part.rels
        links = [related[each] for each in block.xpath(".//a:blip/@r:embed") if each in related]
        parts = [link.target_part for link in links if not link.is_external]
        return [self._files.paste(self._path, where, f".{part.partname.ext}", part.blob) for part in parts]

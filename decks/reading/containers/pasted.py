"""The pictures in an xlsx sheet, over its cells or placed in them. calamine reads none."""

import posixpath
from collections.abc import Iterator
from xml.etree import ElementTree
from zipfile import ZipFile

_LINK = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"


def pasted_pictures(archive: ZipFile, sheet: str) -> Iterator[tuple[int, str]]:
    """Each one's row, from 1, and its name in the archive."""
    (about,) = (each for each in _find(archive, "xl/workbook.xml", "sheet") if each.get("name") == sheet)
    part = _links(archive, "xl/workbook.xml")[about.attrib[f"{_LINK}id"]]
    for drawing in (name for name in _links(archive, part).values() if "/drawings/drawing" in name):
        images = _links(archive, drawing)
        for anchor in ElementTree.fromstring(archive.read(drawing)):
            row, image = anchor.findtext("{*}from/{*}row"), anchor.find(".//{*}blip")
            if row and image is not None and image.get(f"{_LINK}embed") in images:
                yield int(row) + 1, images[image.attrib[f"{_LINK}embed"]]
    if "xl/richData/richValueRel.xml" in archive.namelist():
        # A cell's `vm` leads through four lists, each of which indexes the next.
        blocks = [int(each.attrib["v"]) for each in _find(archive, "xl/metadata.xml", "valueMetadata//{*}rc")]
        values = [int(each.attrib["i"]) for each in _find(archive, "xl/metadata.xml", "rvb")]
        links = [int(each[0].text or 0) for each in _find(archive, "xl/richData/rdrichvalue.xml", "rv")]
        ids = [each.attrib[f"{_LINK}id"] for each in _find(archive, "xl/richData/richValueRel.xml", "rel")]
        images = _links(archive, "xl/richData/richValueRel.xml")
        for row_of_cells in _find(archive, part, "row"):
            for cell in row_of_cells.iterfind("{*}c[@vm]"):
                link = links[values[blocks[int(cell.attrib["vm"]) - 1]]]
                yield int(row_of_cells.attrib["r"]), images[ids[link]]


def _find(archive: ZipFile, name: str, tag: str) -> list[ElementTree.Element]:
    stored = {name, f"/{name}"}.intersection(archive.namelist())  # XlsxWriter writes one with a slash
    return ElementTree.fromstring(archive.read(min(stored))).findall(f".//{{*}}{tag}") if stored else []


def _links(archive: ZipFile, part: str) -> dict[str, str]:
    folder, name = posixpath.split(part)
    links = _find(archive, f"{folder}/_rels/{name}.rels", "Relationship")
    return {
        e.attrib["Id"]: posixpath.normpath(posixpath.join(folder, e.attrib["Target"])).lstrip("/")
        for e in links
    }

"""One small survey and one small quiz, which the tests write in many shapes."""

import csv
import io
import zipfile
from xml.sax.saxutils import escape

import xlsxwriter
import xlwt

from decks.reading import Files, read_deck

BOARDS = [
    ("Name a fruit, fresh or dried", [("Apple", 40), ("Banana", 30), ("Pear", 12)]),
    ("What do you take camping?", [("Tent", 55), ("Torch", 20), ("Sleeping bag", 9)]),
    ("How many hours do you sleep?", [("8", 47), ("7", 18), ("10", 6)]),
    ("Something found in a café", [("Coffee", 61), ("Crème brûlée", 22), ("Time", 5)]),
]
RANKED = [(q, [(a, p) for (a, _), p in zip(answers, (50, 33, 17), strict=True)]) for q, answers in BOARDS]
# The question, its options, and the place of the right one.
CHOICES = [
    ("Which planet is nearest the Sun?", ["Mercury", "Venus", "Mars", "Earth"], 0),
    ("In music, how many lines has a stave?", ["3", "4", "5", "6"], 2),
    ("Which mission turned back from the Moon?", ["Gemini 4", "Apollo 13", "Skylab", "Vostok 1"], 1),
    ("This river runs through Cairo.", ["Congo", "Niger", "Volta", "Nile"], 3),
]
QUIZ = [(question, options[right]) for question, options, right in CHOICES]


def read(folder, content, name="quiz.csv", read_as=None):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_deck(path, read_as, Files(folder / ".unpacked"))


def boards(deck):
    return [(board.question, [(a.text, a.points) for a in board.answers]) for board in deck.items]


def questions(deck):
    return list(deck.questions)


def pairs(deck):
    return [(question.question, question.answer) for question in questions(deck)]


def warned(deck, *pieces):
    return any(all(piece in warning for piece in pieces) for warning in deck.warnings)


def long_rows(source=BOARDS):
    return [[question, answer, points] for question, answers in source for answer, points in answers]


def wide_rows(source=BOARDS):
    return [[question, *(cell for answer in answers for cell in answer)] for question, answers in source]


def as_csv(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(rows)
    return text.getvalue()


def as_xlsx(sheets):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as workbook:
        for name, rows in sheets.items():
            sheet = workbook.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return data.getvalue()


def as_xls(rows):
    data, workbook = io.BytesIO(), xlwt.Workbook()
    sheet = workbook.add_sheet("Sheet1")
    for number, row in enumerate(rows):
        for column, value in enumerate(row):
            sheet.write(number, column, value)
    workbook.save(data)
    return data.getvalue()


def as_ods(rows, tail=""):
    def cell(value):
        kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        text = f"<text:p>{escape(str(value))}</text:p>"
        return f"<table:table-cell office:value-type={kind}>{text}</table:table-cell>"

    padding = '<table:table-cell table:number-columns-repeated="16000"/>'
    body = "".join(f"<table:table-row>{''.join(map(cell, row))}{padding}</table:table-row>" for row in rows)
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Sheet1">{body}{tail}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    mime = "application/vnd.oasis.opendocument.spreadsheet"
    return as_zip({"mimetype": mime, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def as_zip(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()

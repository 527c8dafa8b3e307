"""Word, YAML, GIFT, zips and folders, and the pictures and sounds that come with them."""

import io
import json
import struct
import zlib
from pathlib import Path

import docx
import pytest
import xlsxwriter

from decks.reading import DeckError, limits, read_deck
from kiosk.model.questions import Question
from tests.reading.helpers import CHOICES, QUIZ, as_csv, as_zip, pairs, read, warned

WAV = b"RIFF\0\0\0\0WAVEfmt "


def png(width):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    head = chunk(b"IHDR", struct.pack(">IIBBBBB", width, 1, 8, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", zlib.compress(bytes(width + 1))) + chunk(b"IEND", b"")


def pictures(deck):
    return [each.picture and Path(each.picture).read_bytes() for each in deck.questions]


def saved(document):
    document.save(data := io.BytesIO())
    return data.getvalue()


def test_word_paragraphs_with_headings_drawn_numbers_and_pictures(tmp_path):
    document = docx.Document()
    document.add_heading("Village quiz", 0)
    document.add_heading("Mixed", 1)
    for n, (question, options, right) in enumerate(CHOICES):
        document.add_paragraph(question, "List Number")
        if n == 1:
            document.add_picture(io.BytesIO(png(2)))
        for option in options:
            document.add_paragraph(option, "List Bullet")
        document.add_paragraph(f"Answer: {options[right]}")
    paragraph = document.add_paragraph("What is H", "List Number")
    paragraph.add_run("2").font.subscript = True
    paragraph.add_run("O?\nAnswer: Water")
    deck = read(tmp_path, saved(document), "quiz.docx")
    assert pairs(deck) == [*QUIZ, ("What is H₂O?", "Water")]
    assert [(q.category, list(q.options)) for q in deck.questions[:4]] == [
        ("Mixed", o) for _, o, _ in CHOICES
    ]
    assert (pictures(deck), deck.warnings) == (["", png(2), "", "", ""], ())


def test_word_tables_take_their_headings_as_categories(tmp_path):
    document = docx.Document()
    for name in ("Space", "Rivers"):
        document.add_heading(name, 1)
        table = document.add_table(0, 3)
        for row in [("Question", "Answer"), *QUIZ]:
            cells = table.add_row().cells
            cells[0].text, cells[1].text = row
    cells[2].paragraphs[0].add_run().add_picture(io.BytesIO(png(3)))
    deck = read(tmp_path, saved(document), "quiz.docx")
    assert (pairs(deck), [card.title for card in deck.items]) == (QUIZ * 2, ["Space", "Rivers"])
    assert pictures(deck) == [""] * 7 + [png(3)]


@pytest.mark.parametrize("how", ["insert_image", "embed_image"])
def test_pictures_pasted_into_a_sheet(tmp_path, how):
    with xlsxwriter.Workbook(data := io.BytesIO(), {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet()
        for number, row in enumerate([("Question", "Answer", "Picture"), *QUIZ]):
            sheet.write_row(number, 0, row)
        for number in (1, 3, 9):
            getattr(sheet, how)(number, 2, "a.png", {"image_data": io.BytesIO(png(number))})
    deck = read(tmp_path, data.getvalue(), "quiz.xlsx")
    assert (pairs(deck), pictures(deck)) == (QUIZ, [png(1), "", png(3), ""])
    assert warned(deck, "row 10", "no question") and len(deck.warnings) == 1


@pytest.mark.parametrize("card", [[], ["card"]])
def test_each_question_keeps_its_own_picture_even_with_the_same_words(tmp_path, card):
    for n in range(1, 5):
        (tmp_path / f"{n}.png").write_bytes(png(n))
    rows = [["Who is this?", f"Guest {'ABCD'[n - 1]}", f"{n}.png", *[1] * len(card)] for n in range(1, 5)]
    deck = read(tmp_path, as_csv([["question", "answer", "picture", *card], *rows]))
    assert (pictures(deck), deck.items[0].picture, deck.warnings) == ([png(n) for n in range(1, 5)], "", ())


SHEET = [
    ["question", "answer", "picture", "sound"],
    [*QUIZ[0], "art/A.png", "a.wav"],
    [*QUIZ[1], "../b.png", "b.wav"],
]
MEMBERS = {
    "Quiz/quiz.csv": as_csv(SHEET).encode(),
    "Quiz/art/A.png": png(1),
    "Quiz/a.wav": WAV,
    "Quiz/b.wav": b"text",
}


@pytest.mark.parametrize("zipped", [True, False])
def test_a_zip_or_folder_of_a_sheet_with_its_pictures_and_sounds(tmp_path, zipped):
    members = MEMBERS | {"b.png": png(2), "__MACOSX/Quiz/._quiz.csv": b"\0", "Quiz/README.txt": b"Have fun"}
    for name, data in {} if zipped else members.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    deck = read(tmp_path, as_zip(members), "quiz.zip") if zipped else read_deck(tmp_path)
    assert (pairs(deck), pictures(deck)) == (QUIZ[:2], [png(1), ""])
    assert Path(deck.questions[0].sound).read_bytes() == WAV
    assert warned(deck, "quiz.csv, row 3", "outside") and warned(deck, "row 3", "b.wav", "not played")


def test_gift(tmp_path):
    text = (
        "$CATEGORY: $course$/top/Trees\n\n::One::Oaks bear acorns.{T}\n\n"
        "An {~elm =oak#It takes years. ~ash} bears acorns.\n\nWhat is 2 \\= x, plus 1? {#3:0}\n\n"
        "Who fells trees? {=Beaver =Logger}\n\nMatch these. {=Oak -> Acorn =Beech -> Mast}\n"
    )
    deck = read(tmp_path, text, "quiz.txt")
    assert deck.questions == (
        Question("Oaks bear acorns.", "True", (), ("True", "False"), "Trees"),
        Question("An _____ bears acorns.", "oak", (), ("elm", "oak", "ash"), "Trees", note="It takes years."),
        Question("What is 2 = x, plus 1?", "3", category="Trees"),
        Question("Who fells trees?", "Beaver", ("Logger",), category="Trees"),
    )
    assert warned(deck, "line 11", "matching")


def test_yaml_values_stay_text_and_aliases_work(tmp_path):
    text = "- q: Dark?\n  a: No\n  options: &both [Yes, No]\n- q: Late?\n  a: Yes\n  options: *both\n"
    deck = read(tmp_path, text + "- q: Which agent?\n  a: 007\n  image: null\n", "quiz")
    assert [(each.answer, len(each.options)) for each in deck.questions] == [
        ("No", 2),
        ("Yes", 2),
        ("007", 0),
    ]
    assert deck.warnings == ()


GROWING = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9))
REFUSED = {
    "with its aliases": (GROWING, "quiz.yaml"),
    "aliases, it holds more": ("a: &a [*a]", "quiz.yaml"),
    "nested too deeply": ("a: " + "[" * 200, "quiz.yaml"),
    "line 2: this is not valid YAML": ("a: b\nc: d: e\n", "quiz.yml"),
    "holds no file of questions": (as_zip({"a.png": png(1)}), "quiz.zip"),
    "this kind of document": (as_zip({"inner.csv": as_zip({"quiz.csv": as_csv(QUIZ)})}), "quiz.zip"),
    "5,000 files": (as_zip(dict.fromkeys(map(str, range(limits.MEMBERS + 1)), "")), "quiz.zip"),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_refusals(tmp_path, cause):
    with pytest.raises(DeckError, match=cause):
        read(tmp_path, *REFUSED[cause])


def test_json_as_python_prints_it_or_with_a_line_break_in_a_string(tmp_path):
    data = [{"question": q, "answer": a, "junior": True, "hint": None} for q, a in QUIZ]
    for text in (repr(data), json.dumps(data).replace("nearest the", "nearest\nthe")):
        assert read(tmp_path, text).questions == tuple(Question(*pair, junior=True) for pair in QUIZ)

"""A deck as a native file or a spreadsheet that reads back as the same deck."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from decks import cells
from decks.files import numbered, safe_name
from decks.sheets import Cells, csv_bytes, xlsx_bytes
from kiosk.model.questions import COLOURS, Board, Card, Deck

SHEET_SUFFIXES = (".xlsx", ".csv")
SUFFIXES = (*SHEET_SUFFIXES, ".toml")


def export_files(deck: Deck, target: Path, hints: Mapping[str, str] | None = None) -> dict[Path, bytes]:
    """What to write where: the pictures, in a folder beside the deck, and then the deck."""
    names = _picture_names(deck, Path(safe_name(f"{target.stem}-pictures")))
    files = {target.parent / name: Path(picture).read_bytes() for picture, name in names.items()}
    if target.suffix.lower() == ".toml":
        return files | {target: "\n".join([*_toml(deck, names), ""]).encode()}
    return files | {target: sheet_bytes(_rows(deck, names), target, hints)}


def sheet_bytes(rows: Cells, target: Path, hints: Mapping[str, str] | None = None) -> bytes:
    return csv_bytes(rows) if target.suffix.lower() == ".csv" else xlsx_bytes(rows, hints)


def _picture_names(deck: Deck, folder: Path) -> dict[str, str]:
    names: dict[str, str] = {}
    taken: set[str] = set()  # without case, which a stick ignores
    for picture in map(Path, deck.media):
        number = 1
        while (name := numbered(folder / safe_name(picture.name), number).as_posix()).casefold() in taken:
            number += 1
        taken.add(name.casefold())
        names[str(picture)] = name
    return names


def _rows(deck: Deck, pictures: Mapping[str, str]) -> Iterator[Sequence[str | int]]:
    yield cells.SURVEY_COLUMNS if deck.game == "survey" else cells.TRAIL_COLUMNS
    for number, item in enumerate(deck.items, 1):
        junior = cells.write_flag(item.junior)
        if isinstance(item, Board):
            marks = (cells.write_flag(item.quick), junior, item.asked or "")
            for a in item.answers:
                yield (item.question, a.text, a.points, a.bonus or "", cells.join_list(a.also), *marks)
        elif isinstance(item, Card):
            picture = pictures.get(item.picture, "")
            for colour, q in zip(COLOURS, item.questions, strict=True):
                lists = (cells.join_list(q.also), cells.join_list(q.options))
                yield (number, item.kind, item.title, colour, q.question, q.answer, *lists, picture, junior)


def _toml(deck: Deck, pictures: Mapping[str, str]) -> Iterator[str]:
    """Laid out as the bundled decks are, an answer a line, which no TOML library offers."""
    yield from _pairs(format=1, game=deck.game, name=deck.name, about=deck.about)
    for item in deck.items:
        if isinstance(item, Board):
            yield from _board(item)
        elif isinstance(item, Card):
            yield from _card(item, pictures.get(item.picture, ""))


def _board(board: Board) -> Iterator[str]:
    yield "\n[[board]]"
    yield from _pairs(question=board.question, quick=board.quick, junior=board.junior, asked=board.asked)
    yield "answers = ["
    for a in board.answers:
        yield _inline([*_pairs(text=a.text), f"points = {a.points}", *_pairs(bonus=a.bonus, also=a.also)])
    yield "]"


def _card(card: Card, picture: str) -> Iterator[str]:
    yield "\n[[card]]"
    yield from _pairs(kind=card.kind, title=card.title, picture=picture, junior=card.junior)
    yield "questions = ["
    for q in card.questions:
        yield _inline(_pairs(question=q.question, answer=q.answer, also=q.also, options=q.options))
    yield "]"


def _inline(pairs: list[str]) -> str:
    return f"  {{ {', '.join(pairs)} }},"


def _pairs(**values: object) -> list[str]:
    # JSON's strings, lists, whole numbers and booleans are TOML too.
    return [f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in values.items() if value]

"""The native TOML format. Its text is taken as written, and a key that it does not know is reported."""

from typing import Any

from decks.cells import join_list
from decks.reading import limits
from decks.reading.records import Given, Reading, Record
from decks.reading.report import Refusal, Report, quote
from decks.reading.shapes import Native
from decks.reading.values import as_text
from kiosk.model.text import one_line

FORMAT = 2

_TOP = frozenset({"format", "game", "name", "about", "include"})
_BOARD = frozenset({"question", "quick", "junior", "asked", "answers"})
_ANSWER = frozenset({"text", "points", "bonus", "also"})
_CARD = frozenset({"kind", "title", "picture", "junior", "british", "works", "questions"})
_DETAILS = ("category", "points", "picture", "sound", "note")
_QUESTION = frozenset({"question", "answer", "also", "options", "junior", *_DETAILS})


def native(tree: Native) -> Reading:
    data, part = tree.value, tree.place(0)
    version = _text(data.get("format", FORMAT))
    if version.isdecimal() and (len(version) > 9 or int(version) > FORMAT):
        raise Refusal(
            f"the deck is in format {version} and this Buzzbox reads up to {FORMAT}; update Buzzbox"
        )
    if version not in ("1", "2"):
        raise Refusal(f"format must be 1 or 2, not {quote(version)}")
    game = _text(data.get("game", "trail" if data.keys() & {"card", "question"} else "survey")).casefold()
    if game not in ("survey", "trail"):
        raise Refusal(f'game must be "survey" or "trail", not {quote(game)}')
    reading = Reading(
        "a native deck", labelled=True, exact=True, game="survey" if game == "survey" else "trail"
    )
    reading.name = _text(data.get("name"))[: limits.ANSWER_LENGTH]
    reading.about = _text(data.get("about"))[: limits.QUESTION_LENGTH]
    readers = {"board": _board} if game == "survey" else {"card": _card, "question": _question}
    _table(data, _TOP.union(readers), part.removesuffix(", ") or "top of the file", reading.report)
    for key, read in readers.items():
        for position, value in enumerate(_list(data.get(key)), 1):
            reading.records += read(value, f"{part}{key} {position}", reading.report)
    return reading


def _board(value: object, where: str, report: Report) -> list[Record]:
    data = _table(value, _BOARD, where, report)
    record = Record(where, _text(data.get("question")), [], _flags(data, where, report))
    if "asked" in data:
        record.details["asked"] = str(data["asked"])
    for each in _list(data.get("answers")):
        answer = _table(each, _ANSWER, where, report)
        points, bonus = str(answer.get("points", "")), str(answer.get("bonus", ""))
        record.answers.append(
            Given(where, _text(answer.get("text")), points, bonus, _texts(answer.get("also")))
        )
    return [record]


def _card(value: object, where: str, report: Report) -> list[Record]:
    data = _table(value, _CARD, where, report)
    card = {"card": where, "card picture": as_text(data.get("picture"))}
    card |= {key: _text(data.get(key)) for key in ("kind", "title")}
    flags = _flags(data, where, report, ("junior", "british"))
    card |= {"card junior": flags.get("junior", ""), "british": flags.get("british", "")}
    card["works"] = join_list(_texts(data.get("works")))
    members = enumerate(_list(data.get("questions")) or [{}], 1)
    records = [_question(each, f"{where}, question {n}", report)[0] for n, each in members]
    for record in records:
        record.details |= card
    return records


def _question(value: object, where: str, report: Report) -> list[Record]:
    data = _table(value, _QUESTION, where, report)
    details = _flags(data, where, report) | {key: _text(data[key]) for key in _DETAILS if key in data}
    details["also"] = join_list(_texts(data.get("also")))
    answers = [Given(where, _text(data.get("answer")))]
    return [Record(where, _text(data.get("question")), answers, details, _texts(data.get("options")))]


def _table(value: object, keys: frozenset[str], where: str, report: Report) -> dict[str, Any]:
    if not isinstance(value, dict):
        return {"text": value, "question": value}  # a bare string where a table was due
    for key in () if keys.issuperset(value) else sorted(value.keys() - keys):
        report.lose(where, f"the key {quote(key)} is unknown here; ignored")
    return value


def _flags(
    data: dict[str, Any], where: str, report: Report, keys: tuple[str, ...] = ("quick", "junior")
) -> dict[str, str]:
    for key in keys:
        if not isinstance(data.get(key, False), bool):
            report.doubt(where, f"{key} must be true or false, not {quote(data[key])}; ignored")
    return {key: "yes" for key in keys if data.get(key) is True}


def _text(value: object) -> str:
    return one_line(value if isinstance(value, str) else as_text(value))


def _list(value: object) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _texts(value: object) -> tuple[str, ...]:
    return tuple(filter(None, map(_text, _list(value)))) if value else ()

"""Finds the questions in JSON of any shape. Flat records are read as a table, and share its layouts."""

from collections.abc import Callable
from itertools import islice, zip_longest
from typing import Any

from decks.reading.cards import CardDraft, Trivia, card_kind
from decks.reading.findings import Findings
from decks.reading.grid import Grid, is_number, share
from decks.reading.json_answers import by_role, entries_of, text_of, texts_of
from decks.reading.json_records import add_listed, add_record, settle_undecided
from decks.reading.layouts import read_grid, read_table
from decks.reading.report import RawReplies, Refusal, quote
from decks.reading.tables import Row, check_size, make_table
from decks.reading.values import clean
from decks.reading.words import is_question, role, word_count
from kiosk.model.questions import Question

_CONTAINERS = frozenset(
    {"data", "results", "items", "rounds", "final_round", "boards", "cards", "clues", "quiz", "trivia"}
)


def read_json(values: list[tuple[int, Any]], found: Findings) -> None:
    walker = _Walker(found)
    if len(values) == 1:
        walker.walk(values[0][1], "", "")
    else:
        walker.members([value for _, value in values], lambda n: f"line {values[n - 1][0]}", "")
    settle_undecided(found)
    if not (found.boards or found.trivia or found.cards):
        raise (
            walker.refusals[0]
            if walker.refusals
            else Refusal("the questions are missing: none is in this JSON")
        )


def _question(record: dict[str, Any]) -> str | None:
    """The record's question; None if it is no question's record."""
    named = [
        value for key, value in record.items() if role(key) == "question" and not isinstance(value, list)
    ]
    if any(not isinstance(value, dict) or text_of(value) for value in named):
        return max(map(text_of, named), key=len)
    nested = [value for value in record.values() if isinstance(value, list | dict) and value]
    if any(map(_holds_questions, nested)):
        return None
    texts = [value for key, value in record.items() if isinstance(value, str) and role(key) in ("", "title")]
    asking = [text for text in texts if is_question(text)]
    roles = by_role(record)
    if asking or (texts and nested and (max(map(word_count, texts)) >= 4 or "answer" in roles)):
        return clean(max(asking or texts, key=len))
    return "" if isinstance(roles.get("answer"), list) else None


def _holds_questions(value: Any) -> bool:
    """Whether a list or an object holds questions, rather than one question's answers."""
    if isinstance(value, dict) and any(is_question(key) and word_count(key) > 3 for key in islice(value, 3)):
        return True
    return any(map(_is_more_than_an_answer, islice(value.values() if isinstance(value, dict) else value, 3)))


def _is_more_than_an_answer(member: object) -> bool:
    if isinstance(member, list):
        return bool(member) and (isinstance(member[0], dict | list) or is_question(text_of(member[0])))
    if not isinstance(member, dict):
        return False
    return any(
        role(key) == "question"
        or (isinstance(value, str) and role(key) != "answer" and is_question(value))
        or (isinstance(value, list) and role(key) != "also" and "count" not in member)
        for key, value in member.items()
    )


def _heads_a_list(item: list[Any]) -> bool:
    """["Name a pet", ["Dog", 50], ["Cat", 30]]"""
    answers = [each for each in item[1:] if isinstance(each, list | dict)]
    return 1 < len(answers) == len(item) - 1 and isinstance(item[0], str) and not _holds_questions(answers)


def _is_flat(record: object) -> bool:
    """No lists of answers or options. Wrapped values and lists of tags do not count."""
    if not isinstance(record, dict):
        return False
    nested = (role(key) for key, value in record.items() if isinstance(value, list | dict))
    return all(each in ("category", "other") for each in nested)


def _is_by_column(record: dict[str, Any]) -> bool:
    """A list of questions beside a list of their answers."""
    if len(record) < 2 or not all(isinstance(value, list) for value in record.values()):
        return False
    questions = by_role(record).get("question")
    return bool(questions and isinstance(questions[0], str)) and "answer" in by_role(record)


def _is_record(value: dict[str, Any]) -> bool:
    """Whether the keys are names of fields, rather than answers such as "Key" and "Reply"."""
    named = by_role(value).keys() & {"answer", "correct"}
    return bool(named) and not all(is_number(text_of(each)) for each in value.values())


def _is_name(key: str) -> bool:
    """Whether an author chose the key, rather than a programmer."""
    return not role(key) and key.casefold() not in _CONTAINERS


def _within(where: str, place: str) -> str:
    return f"{where}, {place}" if where else place


class _Walker:
    def __init__(self, found: Findings) -> None:
        self._found = found
        self.refusals: list[Refusal] = []

    def walk(self, value: Any, where: str, category: str) -> None:
        if isinstance(value, list):
            self.members(value, lambda n: _within(where, f"item {n}"), category)
        elif isinstance(value, dict):
            self._object(value, where, category)

    def members(self, items: list[Any], place: Callable[[int], str], category: str) -> None:
        records = [item for item in items if isinstance(item, dict)]
        if records and all(map(_is_flat, records)) and not all(len(record) == 1 for record in records):
            self._table(lambda: self._flat(items, place), category)
        elif items and all(
            isinstance(item, list) and not any(isinstance(c, list | dict) for c in item) for item in items
        ):
            self._table(
                lambda: read_table(make_table("", enumerate(items, 1)).rows, place, self._found), category
            )
        else:
            for position, item in enumerate(items, 1):
                before = self._count()
                if isinstance(item, list) and len(item) == 2 and isinstance(item[0], str):
                    item = {"question": item[0], "answers": item[1]}
                elif isinstance(item, list) and _heads_a_list(item):
                    item = {"question": item[0], "answers": item[1:]}
                self.walk(item, place(position), category)
                if self._count() == before and records and before:
                    self._found.report.lose(place(position), "no question was found here")

    def _count(self) -> int:
        return len(self._found.boards) + len(self._found.trivia) + len(self._found.cards)

    def _table(self, read: Callable[[], None], category: str) -> None:
        before = len(self._found.trivia)
        try:
            read()
        except Refusal as refusal:  # it may be a list of teams or settings beside the questions
            self.refusals.append(refusal)
            self._found.report.note(f"Left out: {refusal}")
        self._found.set_category(before, len(self._found.trivia), category)

    def _flat(self, items: list[Any], place: Callable[[int], str]) -> None:
        keys = list(dict.fromkeys(key for item in items if isinstance(item, dict) for key in item))
        check_size(len(items), len(keys), place(1))
        if sum(map(is_question, keys)) > 1:
            raise RawReplies
        rows = []
        for position, item in enumerate(items, 1):
            if isinstance(item, dict):
                rows.append(Row(position, tuple(text_of(item.get(key)) for key in keys)))
            else:
                self._found.report.lose(place(position), "no question was found here")
        read_grid(Grid(keys, rows, place), self._found)

    def _object(self, record: dict[str, Any], where: str, category: str) -> None:
        if _is_by_column(record):
            rows = [dict(zip(record, cells, strict=False)) for cells in zip_longest(*record.values())]
            self.members(rows, lambda n: _within(where, f"item {n}"), category)
            return
        keys = list(record)[:100]
        keyed = share(keys, lambda key: is_question(key) or word_count(key) > 3) >= 0.5
        question = None if keyed else _question(record)
        if question is not None:
            if _is_flat(record) and len(record) > 3 and by_role(record).keys() & {"option", "points"}:
                self._table(lambda: self._flat([record], lambda _: where or "item 1"), category)
            else:
                add_record(where or "item 1", question, record, category, self._found)
        elif card_kind(text_of(record.get("kind"))) and isinstance(record.get("questions"), list):
            self._card(record, where)
        elif len(record) > 1 and all(key.isdecimal() for key in record):
            self.members(list(record.values()), lambda n: _within(where, f"item {n}"), category)
        else:
            self._container(record, where, category, keyed)

    def _container(self, record: dict[str, Any], where: str, category: str, keyed: bool) -> None:
        """An object whose keys are questions, categories, or just a program's names for its lists."""
        # The title of a list's member is a category; the title of the whole file is not.
        names = [by_role(record).get("category")]
        names += [record.get("title"), record.get("name")] if where[-1:].isdigit() else []
        category = next((clean(name) for name in names if isinstance(name, str) and name), category)
        groups = {key for key, value in record.items() if isinstance(value, list | dict) and _is_name(key)}
        for position, (key, value) in enumerate(record.items(), 1):
            nested = isinstance(value, list | dict)
            if self._is_board(key, value, keyed) if nested else keyed:
                self._keyed(_within(where, f"question {position}"), clean(key), value, category)
            elif nested:
                named = key in groups and (len(groups) > 1 or key[:1].isupper())
                self.walk(value, _within(where, quote(key)), clean(key) if named else category)

    def _keyed(self, where: str, question: str, value: Any, category: str) -> None:
        if not isinstance(value, list | dict):
            self._found.trivia.append(Trivia(where, Question(question, text_of(value)), category))
        elif isinstance(value, dict) and _is_record(value):
            add_record(where, question, value, category, self._found)
        else:
            add_listed(where, question, value, {}, category, self._found)

    def _is_board(self, key: str, value: Any, keyed: bool) -> bool:
        """Whether the key is a question. A short one must show it by answers with points."""
        if (
            keyed
            and isinstance(value, dict)
            and "answer" in by_role(value)
            and "question" not in by_role(value)
        ):
            return True
        if _holds_questions(value) and not is_question(key):
            return False
        if keyed:
            return True
        if not _is_name(key) or not (" " in key or key[:1].isupper()):
            return False
        entries = entries_of("", value)
        return len(entries) > 1 and all(is_number(entry.points) for entry in entries)

    def _card(self, record: dict[str, Any], where: str) -> None:
        """A card as `decks show --json` prints it."""
        questions = []
        for position, each in enumerate(record["questions"], 1):
            fields = each if isinstance(each, dict) else {}
            also, options = (tuple(filter(None, texts_of(fields.get(key)))) for key in ("also", "options"))
            question = Question(text_of(fields.get("question")), text_of(fields.get("answer")), also, options)
            questions.append(Trivia(f"{where}, question {position}", question))
        picture = self._found.picture(where, text_of(record.get("picture")))
        kind, title = text_of(record["kind"]), text_of(record.get("title"))
        self._found.cards.append(
            CardDraft(where, kind, title, questions, picture, record.get("junior") is True)
        )

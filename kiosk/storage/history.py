"""The history's format: one JSON object with the lobby's choices, the questions seen and the results."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

import msgspec

from kiosk.model.memory import MAX_RESULTS, MAX_SEEN, Choices, History, Result
from kiosk.storage import typed

T = TypeVar("T")

FORMAT = 2


class HistoryError(ValueError):
    pass


def encode(history: History) -> bytes:
    return json.dumps({"history": FORMAT, **msgspec.to_builtins(history)}).encode()


def decode(data: bytes) -> History:
    """A field, a choice or a result that does not fit its type is left out, and costs nothing else."""
    try:
        record = json.loads(data)
        if record["history"] > FORMAT:
            raise HistoryError("a newer Buzzbox saved it")
        if record["history"] == 1:
            record = _from_format_1(record)
        history = _each_field(
            record | {"choices": {}, "results": (), "seen": record["seen"][-MAX_SEEN:]}, History
        )
        choices = _each_field(record["choices"], Choices)
        return replace(history, choices=choices, results=tuple(_results(record["results"])))
    except HistoryError:
        raise
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
        raise HistoryError("it is damaged") from error


def _each_field(data: dict[str, Any], kind: type[T]) -> T:
    sound: dict[str, Any] = {}
    for name, value in data.items():
        with suppress(ValueError):
            typed.read({name: value}, kind)
            sound[name] = value
    return typed.read(sound, kind)


def _results(records: list[Any]) -> Iterator[Result]:
    for record in records[-MAX_RESULTS:]:
        with suppress(ValueError):
            yield typed.read(record, Result)


def side_from_format_1(id: int, name: str, members: list[str]) -> dict[str, Any]:
    return {"id": id, "name": name, "colour": id, "members": [{"name": member} for member in members]}


def _from_format_1(record: dict[str, Any]) -> dict[str, Any]:
    """It had names by buzzer, and results as the words that the TV showed."""
    old = record["choices"]
    teams = enumerate(zip(old.get("teams", ()), old.get("members", ()), strict=False), 1)
    players = [side_from_format_1(n, name, []) for n, name in enumerate(old.get("players", ()), 1)]
    rosters = {
        "teams": {"sides": [side_from_format_1(n, name, members) for n, (name, members) in teams]},
        "players": {"sides": players, "joined": old.get("joined", [])},
    }
    results = [
        {
            "game": result["game"],
            "winners": [result["winner"]] if result["winner"] else [],
            "scores": [
                {"side": n, "name": name, "points": int(words) if words.isdecimal() else 0, "words": words}
                for n, (name, words) in enumerate(zip(result["names"], result["scores"], strict=True), 1)
            ],
        }
        for result in record["results"]
    ]
    return record | {"choices": old | rosters, "results": results}

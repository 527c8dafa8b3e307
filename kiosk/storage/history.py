"""The history's format: one JSON object with the lobby's choices, the questions seen and the results."""

import json
from dataclasses import asdict, fields, replace
from typing import Any

from kiosk.model.appliance import MAX_EDGES
from kiosk.model.memory import MAX_MEMBERS, MAX_RESULTS, MAX_SEEN, MAX_VOLUME, Choices, History, Result
from kiosk.model.views import MAX_BUZZERS

FORMAT = 1


class HistoryError(ValueError):
    pass


def encode(history: History) -> bytes:
    data = {
        "history": FORMAT,
        "choices": asdict(history.choices),
        "results": [asdict(result) for result in history.results],
        "seen": history.seen,
    }
    return json.dumps(data).encode()


def decode(data: bytes) -> History:
    try:
        record = json.loads(data)
        if record["history"] > FORMAT:
            raise HistoryError("a newer Buzzbox saved it")
        results = tuple(map(_result, record["results"][-MAX_RESULTS:]))
        return History(_choices(record["choices"]), _texts(record["seen"][-MAX_SEEN:]), results)
    except HistoryError:
        raise
    except (KeyError, TypeError, ValueError, AttributeError, RecursionError) as error:
        raise HistoryError("it is damaged") from error


def _texts(values: Any, count: int | None = None) -> tuple[str, ...]:
    if count not in (None, len(values)):
        raise ValueError(values)
    return tuple(map(str, values))


def _result(data: dict[str, Any]) -> Result:
    names = _texts(data["names"])
    winner = data["winner"] if data["winner"] in range(1, len(names) + 1) else None
    return Result(str(data["game"]), names, _texts(data["scores"], len(names)), winner)


def _choices(data: dict[str, Any]) -> Choices:
    read = Choices(**{field.name: data[field.name] for field in fields(Choices) if field.name in data})
    one, two = (_texts(team[:MAX_MEMBERS]) for team in read.members)
    return replace(
        read,
        game=str(read.game),
        decks=_texts(read.decks),
        teams=_texts(read.teams, 2),
        members=(one, two),
        players=_texts(read.players, MAX_BUZZERS),
        joined=tuple(n for n in range(1, MAX_BUZZERS + 1) if n in read.joined),
        sound=str(read.sound),
        edges=read.edges if read.edges in range(MAX_EDGES + 1) else 0,
        first=max(1, int(read.first)),
        rules={game: dict(rules) for game, rules in read.rules.items()},
        volume=read.volume if read.volume in range(MAX_VOLUME + 1) else None,
    )

"""The evening's results: who got each question, how the sides rank, and the spreadsheet of it all."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from kiosk.engine import bracket
from kiosk.model.game import Game
from kiosk.model.memory import Asked, History, Result
from kiosk.model.questions import Board, Question
from kiosk.model.text import tr

Cells = tuple[str | int, ...]


def with_asked(
    asked: tuple[Asked, ...], item: Board | Question, position: int = 0, *sides: int
) -> tuple[Asked, ...]:
    """The question is listed once, and `sides` have got the answer in this position."""
    answers = [each.text for each in item.answers] if isinstance(item, Board) else [item.answer]
    rows = {(row.question, row.answer): row for row in asked}
    for n, answer in enumerate(answers, 1):
        row = rows.get((item.question, answer), Asked(item.question, answer))
        rows[item.question, answer] = (
            replace(row, sides=tuple({*row.sides, *sides})) if n == position else row
        )
    return tuple(rows.values())


@dataclass(frozen=True, slots=True)
class Ranked:
    name: str
    colour: int
    score: int  # games won
    rank: int = 1


def ranking(history: History) -> list[Ranked]:
    """By games won, then by winning the knock-out, then by rivals beaten. A side is known by its name."""
    knock_out = history.progress.knock_out
    final = bracket.ties(knock_out)[-1].number if knock_out else -1
    sides: dict[str, Ranked] = {}
    merits: dict[str, tuple[int, int, int]] = {}
    for result in (each for each in history.results if not each.struck):
        for score in result.scores:
            key, won = score.name.casefold(), score.side in result.winners
            beaten = sum(other.points < score.points for other in result.scores)
            wins, finals, rivals = merits.get(key, (0, 0, 0))
            merits[key] = wins + won, finals + (won and result.tie == final), rivals + beaten
            sides[key] = Ranked(score.name, score.side, merits[key][0])
    ranked = (
        replace(side, rank=1 + sum(other > merits[key] for other in merits.values()))
        for key, side in sides.items()
    )
    return sorted(ranked, key=lambda side: side.rank)


def title(result: Result, games: Mapping[str, Game[Any]]) -> str:
    return games[result.game].billing().title if result.game in games else result.game


def winners(result: Result) -> str:
    return " & ".join(score.name for score in result.scores if score.side in result.winners) or tr("A draw")


def spreadsheet(history: History, games: Mapping[str, Game[Any]]) -> Iterator[Cells]:
    """One table: the ranking, then each game's scores and questions, with a column for each side."""
    ranked = ranking(history)
    columns = [side.name.casefold() for side in ranked]

    def by_side(result: Result, values: Mapping[int, int]) -> Cells:
        named = {score.name.casefold(): values[score.side] for score in result.scores}
        return tuple(named.get(column, "") for column in columns)

    yield tr("Game"), tr("Question"), tr("Answer"), tr("Got it"), *(side.name for side in ranked)
    yield tr("The evening"), tr("Rank"), "", "", *(side.rank for side in ranked)
    yield tr("The evening"), tr("Games won"), "", "", *(side.score for side in ranked)
    for number, result in enumerate((each for each in history.results if not each.struck), 1):
        game = f"{number}. {title(result, games)}"
        yield (
            game,
            tr("Score"),
            winners(result),
            "",
            *by_side(result, {s.side: s.points for s in result.scores}),
        )
        for row in result.asked:
            got = {score.side: int(score.side in row.sides) for score in result.scores}
            yield game, row.question, row.answer, len(row.sides), *by_side(result, got)

"""What the box says aloud as the host, and what it may have to say soon. The voice knows only English.

- An answer is said only while the TV shows it.
- No verdict is said on a try that was covert, not even "put it another way".
- What a player typed is never said.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_uppercase

from kiosk.engine.engine import Engine
from kiosk.engine.match import Match
from kiosk.engine.modes import Asleep, Playing, Resume, awake, on_air
from kiosk.model.game import Cues
from kiosk.model.questions import Board, Card, Item, Question

_VERDICTS = {
    "match": "That's right!",
    "miss": "No, sorry.",
    "again": "Can you put it another way?",
    "showing": "We have that one. Try another.",
}
_TIME_UP = "Time is up."
_TURN = "Over to {name}."
_WINNER = "Well done, {name}!"
_STOCK = (*_VERDICTS.values(), _TIME_UP)
_IN_HAND, _TO_COME = 5, 2  # items to have ready: Big Money draws five at once


@dataclass(frozen=True, slots=True)
class _Moment:
    match: Match
    tries: int
    asking: Board | Question | None
    covert: bool
    seat: int | None
    answer: str  # the line for the answer that the TV shows
    over: bool


def _moment(match: Match) -> _Moment:
    assert match.box
    state, view = match.state, match.box.view(match.state)
    shown = view.asking if state.showing else view.shown
    answer = _answer(shown) if isinstance(shown, Question) else ""
    return _Moment(
        match, state.tries, view.asking, view.covert, match.box.answering(state), answer, match.over
    )


def _answer(question: Question) -> str:
    return f"The answer is: {question.answer}"


def _question(asked: Board | Question) -> str:
    if isinstance(asked, Board):
        return asked.question
    options = (f"{letter}: {text}." for letter, text in zip(ascii_uppercase, asked.options, strict=False))
    return "" if asked.sound else " ".join([asked.question, *options])  # it must not talk over a clue


def _claim(asked: Board | Question) -> str:
    if not isinstance(asked, Board) or asked.asked < 2:
        return ""
    return f"We asked {asked.asked} people{' in this room' if asked.here else ''}."


def _lines(item: Item) -> Iterator[str]:
    for each in item.questions if isinstance(item, Card) else (item,):
        yield from (_claim(each), _question(each), _answer(each) if isinstance(each, Question) else "")


def _news(before: _Moment | None, now: _Moment, cues: Cues) -> Iterator[str]:
    match, last = now.match, now.match.state.last
    right = False
    if before and before.seat and "back" not in cues:
        if "time_up" in cues:
            yield _TIME_UP
        elif last and now.tries > before.tries and not before.covert:
            right = last.verdict == "match"
            yield _VERDICTS[last.verdict]
    if before and now.answer != before.answer and not right:
        yield now.answer
    if now.asking and not now.answer:
        if before is None or now.asking != before.asking:
            yield from ("" if now.covert else _claim(now.asking), _question(now.asking))
        elif now.seat and now.seat != before.seat and "buzz" not in cues:
            yield _TURN.format(name=match.setup.name(now.seat))
    if before and now.over and not before.over:
        yield from (_WINNER.format(name=side.name) for side in match.winners)


class Announcer:
    def __init__(self) -> None:
        self._before: _Moment | None = None
        self._asked: set[int] = set()  # the ids of this match's items that have had their turn

    def follow(self, engine: Engine, cues: Cues) -> tuple[str, ...] | None:
        """After each change: the lines that replace whatever is being said, or None to let that go on."""
        match, before = on_air(engine.mode), self._before
        held = isinstance(engine.mode, Playing) and engine.mode.held
        if not (match and match.box and engine.matches.history.choices.voice) or held:
            self._before = None
            return () if before else None
        now = self._before = _moment(match)
        if before and before.match is not match:
            before = None
        if before is None:
            self._asked.clear()
        elif before.asking is not now.asking:
            self._asked.add(id(before.asking))
        lines = tuple(filter(None, _news(before, now, cues)))
        cut_short = before is None or before.asking != now.asking or {"buzz", "back"} & set(cues)
        return lines if lines or cut_short else None

    def soon(self, engine: Engine) -> tuple[str, ...]:
        """The most urgent first. These hold hidden answers, so they are to be made and never played."""
        mode, plan = awake(engine.mode), engine.matches.plan
        if isinstance(engine.mode, Asleep) or not plan.choices.voice:
            return ()
        if not isinstance(mode, Playing | Resume):
            return _STOCK if plan.setup().box_hosts else ()
        match = mode.match
        if not match.box:
            return ()
        asking = match.box.view(match.state).asking
        in_hand = [item for item in match.drawn() if id(item) not in self._asked][-_IN_HAND:]
        items = [*filter(None, [asking]), *in_hand, *match.game.pile(match.state)[:_TO_COME]]
        lines = [line for item in items for line in _lines(item)]
        names = (text.format(name=side.name) for text in (_TURN, _WINNER) for side in match.setup.sides)
        return tuple(dict.fromkeys(filter(None, [*lines[:3], *_STOCK, *lines[3:], *names])))

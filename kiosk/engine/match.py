"""One game in progress: its state, its clock and the way back.

- Every change is recorded after it has succeeded, so an action that crashes is never replayed.
- An undo step holds the time that was left. Time running out is never a step, nor is an action
  that gives the same state back.
- A clock that has reached zero stays there until the state asks for another.
"""

import math
from collections.abc import Callable, Hashable
from typing import Any

from kiosk.model.actions import BACK, FINISH, TIME_UP, Action, Offer
from kiosk.model.game import OVER, Cues, Game, Setup, Standing
from kiosk.model.memory import CLOCK, REFILL, START, Move
from kiosk.model.questions import Item, fingerprint


class Match:
    def __init__(self, game: Game[Any], setup: Setup, items: tuple[Item, ...]) -> None:
        self.game = game
        self.setup = setup
        self.state = game.start(setup, items)
        self.left = self._full_time()
        self.record: Callable[[Move], None] = lambda entry: None
        self.opening = self._entry(START, 0.0, items)
        self._dealt = items
        self._undo: list[tuple[Any, float, tuple[Item, ...]]] = []

    @property
    def standing(self) -> Standing:
        return self.game.standing(self.state)

    @property
    def over(self) -> bool:
        return self.standing.phase == OVER

    @property
    def offers(self) -> tuple[Offer, ...]:
        return self.game.offers(self.state)

    @property
    def can_undo(self) -> bool:
        return bool(self._undo) and self.game.may_undo(self._undo[-1][0], self.state)

    def score_texts(self) -> tuple[str, ...]:
        return tuple(self.game.score_text(self.state, *pair) for pair in enumerate(self.standing.scores, 1))

    def score_cards(self) -> list[dict[str, Any]]:
        sides = zip(self.setup.sides, self.score_texts(), strict=True)
        return [{"seat": side.buzzer, "name": side.name, "note": score} for side, score in sides]

    def seen(self) -> list[str]:
        unseen = set(map(id, self.game.pile(self.state)))
        return [fingerprint(item) for item in self._dealt if id(item) not in unseen]

    def dealt(self) -> frozenset[str]:
        return frozenset(map(fingerprint, self._dealt))

    def allows(self, action: Action) -> bool:
        if action == BACK:
            return self.can_undo
        if action == FINISH:
            return not self.over
        match action.name, action.args:
            case "score", (seat, score):
                seats = range(1, len(self.setup.sides) + 1)
                return not self.over and seat in seats and score in self.game.score_range(self.setup)
        return any(offer.action == action for offer in self.offers)

    def apply(self, action: Action, items: tuple[Item, ...] = ()) -> Cues:
        """Take an allowed action, or REFILL with its items."""
        left, before = self.left, self.state
        if action == BACK:
            self.state, self.left, self._dealt = self._undo.pop()
            cues: Cues = ("back",)
        else:
            state, cues = (
                self.game.refill(before, items) if action == REFILL else self.game.step(before, action)
            )
            if state is not before:
                self._undo.append((before, left, self._dealt))
                self._dealt += items
                self._move_to(state)
        self.record(self._entry(action, left, items))
        return cues

    def run_clock(self, seconds: float) -> Cues:
        if not self.left:
            return ()
        shown = math.ceil(self.left)
        # Rounded, so that ten tenths are a second.
        self.left = max(0.0, round(self.left - seconds, 6))
        if not self.left:
            return self.time_up()
        if math.ceil(self.left) != shown:
            self.note_clock()
        return ()

    def note_clock(self) -> None:
        if self.left:
            self.record(self._entry(CLOCK, self.left))

    def time_up(self) -> Cues:
        self.left = 0.0
        state, cues = self.game.step(self.state, TIME_UP)
        self._move_to(state)
        self.record(self._entry(TIME_UP, 0.0))
        return cues

    def put_score(self, seat: int, score: int) -> None:
        """Set a score without making an undo step."""
        self._move_to(self.game.step(self.state, Action("score", (seat, score)))[0])

    def _move_to(self, state: Any) -> None:
        key = self._timer_key()
        self.state = state
        if self._timer_key() != key:
            self.left = self._full_time()

    def _timer_key(self) -> Hashable:
        timer = self.game.timer(self.state)
        return timer and timer.key

    def _full_time(self) -> float:
        timer = self.game.timer(self.state)
        return float(timer.seconds) if timer else 0.0

    def _entry(self, action: Action, left: float, items: tuple[Item, ...] = ()) -> Move:
        standing = self.standing
        return Move(action, left, standing.phase, standing.scores, items)

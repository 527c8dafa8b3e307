"""A knock-out's ties (K1), from its draw and its winners so far."""

from collections.abc import Mapping
from dataclasses import dataclass

from kiosk.model.evening import KnockOut
from kiosk.model.inputs import Source
from kiosk.model.roster import MAX_SIDES
from kiosk.model.text import tr


@dataclass(frozen=True, slots=True)
class Tie:
    number: int  # in the order of play, from 0
    rounds_left: int  # after its own: 0 is the final
    sides: tuple[int, ...]  # 0 for one that is not known yet
    winner: int = 0

    @property
    def name(self) -> str:
        return (tr("Final"), tr("Semi-final"), tr("Quarter-final"), tr("First round"))[self.rounds_left]


def ties(knock_out: KnockOut) -> list[Tie]:
    rounds = (len(knock_out.draw) - 1).bit_length()
    byes = 2**rounds - len(knock_out.draw)
    resting, playing = list(knock_out.draw[:byes]), list(knock_out.draw[byes:])
    found: list[Tie] = []
    for rounds_left in reversed(range(rounds)):
        through: list[int] = []
        for pair in zip(playing[::2], playing[1::2], strict=True):
            winner = next(
                (side for side in knock_out.winners[len(found) : len(found) + 1] if side in pair), 0
            )
            found.append(Tie(len(found), rounds_left, tuple(sorted(pair)) if all(pair) else pair, winner))
            # A team with a bye meets a winner, for as long as there are both.
            through += [winner, *resting[:1]]
            del resting[:1]
        playing, resting = through + resting, []
    return found


def next_tie(knock_out: KnockOut) -> Tie | None:
    return next((tie for tie in ties(knock_out) if not tie.winner), None)


def bindings(assigned: Mapping[str, int], sides: tuple[int, ...]) -> dict[str, int]:
    """The two teams take buzzers 1 and 2 (K2). A buzzer that was assigned to a team stays that team's."""
    numbers = range(1, MAX_SIDES + 1)
    shared = {Source(kind, n).key: (*sides, 0)[min(n, 3) - 1] for kind in ("pin", "key") for n in numbers}
    return shared | dict(assigned)

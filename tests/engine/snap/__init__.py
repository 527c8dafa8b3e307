"""Snap: a game for twelve teams. All pick a number at once, and the lowest lone one scores."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar

from kiosk.model.actions import Offer, act, number_key
from kiosk.model.game import OVER, Billing, Game, Standing, leader, with_score
from kiosk.model.sounds import Part, Sound
from kiosk.model.views import HostView, Lamp, Scene, SideView

SEATS = range(1, 13)


@dataclass(frozen=True)
class Snap:
    pile: tuple
    scores: tuple = (0,) * 12
    picks: tuple = ()
    over: bool = False


@dataclass(frozen=True)
class SnapScene(Scene):
    file: ClassVar = (Path(__file__).parent / "Snap").as_uri()
    picked: int = 0


def step(state, action):
    match action.name, action.args:
        case "finish", ():
            return replace(state, over=True), ("win",)
        case "score", (seat, score):
            return replace(state, scores=with_score(state.scores, seat, score)), ()
        case "pick", pick:
            return replace(state, picks=(*state.picks, pick)), ("snap",)
    numbers = [number for _, number in state.picks]
    lone = min((number, seat) for seat, number in state.picks if numbers.count(number) == 1)[1]
    return Snap(state.pile[1:], with_score(state.scores, lone, state.scores[lone - 1] + 1)), ("snap",)


def side_view(state, seat):
    if seat in dict(state.picks):
        return SideView(f"You picked {dict(state.picks)[seat]}")
    return SideView("Pick", tuple(Offer(act("pick", seat, n), str(n)) for n in (1, 2, 3)))


SNAP = Game(
    key="snap",
    deck="survey",
    sides=range(12, 13),
    teams=True,
    billing=lambda: Billing("Snap", "The lowest lone number.", ()),
    house_rules=tuple,
    start=lambda setup, items: Snap(items),
    offers=lambda state: () if state.over else (Offer(act("show"), "Show", number_key(1)),),
    step=step,
    refill=lambda state, items: (state, ()),
    pile=lambda state: state.pile,
    timer=lambda state: None,
    standing=lambda s: Standing(
        OVER if s.over else "pick", s.scores, winner=leader(s.scores, SEATS) if s.over else None
    ),
    screen=lambda state: SnapScene(len(state.picks)),
    bare_scene=lambda setup: SnapScene(),
    host=lambda state: HostView("Wait", state.pile[0].question),
    lamps=lambda state: {seat: Lamp.TURN for seat in SEATS if seat not in dict(state.picks)},
    score_range=lambda setup: range(99),
    side_view=side_view,
    race=lambda state: len(state.pile),
    undo_point=lambda before, now, action: None if action.name == "pick" else replace(before, picks=()),
    sounds=(Sound("snap", (Part(0, 1, "snare"),)),),
)

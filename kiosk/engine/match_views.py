"""A match as the room meets it: the game's own views, plus the moments that every game shares."""

import math
from dataclasses import replace

from kiosk.engine import scenes
from kiosk.engine.match import Match
from kiosk.engine.modes import Playing, ticking
from kiosk.judge import MAX_REPLY
from kiosk.model.actions import BACK, GO, MENU, NEXT, Key, Offer, act
from kiosk.model.game import DECK_OUT
from kiosk.model.text import tr
from kiosk.model.views import Clock, HostView, Row, Scene

ANOTHER_DECK = act("another_deck")
REMATCH = act("rematch")
TO_LOBBY = act("lobby")
TYPING = ("type", "erase", "done", "enter")


def _choices(match: Match) -> list[Offer]:
    """On number keys, so that a run of "go on" presses stops here."""
    if match.over and match.setup.tie is not None:
        return [Offer(TO_LOBBY, tr("Knock-out"), (Key.N5,))]
    if match.over:
        # Not 1: a winning "right" pressed again must not start a rematch, which cannot be undone.
        return [Offer(REMATCH, tr("Rematch"), (Key.N4,)), Offer(TO_LOBBY, tr("Lobby"), (Key.N5,))]
    if match.standing.phase == DECK_OUT:
        return [Offer(ANOTHER_DECK, tr("Another deck"), (Key.N1,)), Offer(NEXT, tr("Finish here"), (Key.N2,))]
    return []


def offers(mode: Playing) -> tuple[Offer, ...]:
    match = mode.match
    restart = [Offer(NEXT, tr("Restart the clock"), GO)] if mode.held else []
    back = [Offer(BACK, tr("Undo"), (Key.BACK,))] if match.can_undo else []
    keyed = [offer for offer in match.offers if offer.keys]
    if match.box and match.game.host(match.state).entry is not None:
        keyed += [Offer(act("done"), tr("Say it"), GO), Offer(act("erase"), tr("Rub out"), (Key.WRONG,))]
    if mode.held:
        keyed = [offer for offer in keyed if offer.keys != GO]
    return (
        *restart,
        *_choices(match),
        *keyed,
        *back,
        Offer(MENU, tr("Menu"), (*GO, Key.PUSH) if match.over else (Key.PUSH,)),
    )


def verdict(match: Match) -> str:
    names = " & ".join(side.name for side in match.winners)
    return tr("Winner: {name}").format(name=names) if names else tr("A draw")


def host(mode: Playing) -> HostView:
    match, allowed = mode.match, offers(mode)
    if choices := _choices(match):
        rows = tuple(Row(offer.label, number=int(offer.keys[0]), action=offer.action) for offer in choices)
        if match.over:
            return HostView(verdict(match), rows=rows, offers=allowed)
        return HostView(tr("Out of questions"), tr("If you finish, the leader wins."), "", rows, allowed)
    view = match.game.host(match.state)
    actions = {offer.action for offer in allowed}
    rows = tuple(row if row.action in actions else replace(row, action=None) for row in view.rows)
    title = tr("Clock stopped") if mode.held else view.title
    if view.entry is not None:
        view = replace(view, entry=mode.typed, longest=MAX_REPLY)
    # What the box needs as the host goes no further.
    view = replace(view, asking=None, shown=None)
    return replace(view, title=title, rows=rows, offers=allowed, clock=clock(mode))


def scene(match: Match) -> Scene:
    if match.standing.phase == DECK_OUT:
        return scenes.Pause(
            scenes.score_cards(match), tr("Out of questions"), tr("Another deck, or finish here?")
        )
    return match.game.screen(match.state)


def clock(mode: Playing) -> Clock | None:
    timer = mode.match.game.timer(mode.match.state)
    return (
        Clock(math.ceil(mode.match.left), timer.seconds, bool(ticking(mode)))
        if timer and timer.shown
        else None
    )

"""A match as the room meets it: the game's own views, plus the moments that every game shares."""

import math
from dataclasses import replace
from typing import Any

from kiosk.engine.match import Match
from kiosk.model.actions import BACK, GO, MENU, NEXT, Key, Offer, act
from kiosk.model.game import DECK_OUT
from kiosk.model.text import tr
from kiosk.model.views import Clock, HostView, Row

ANOTHER_DECK = act("another_deck")
REMATCH = act("rematch")
TO_LOBBY = act("lobby")


def _choices(match: Match) -> list[Offer]:
    """On number keys, so that a run of "go on" presses stops here."""
    if match.over:
        # Not 1: a winning "right" pressed again must not start a rematch, which cannot be undone.
        return [Offer(REMATCH, tr("Rematch"), (Key.N4,)), Offer(TO_LOBBY, tr("Lobby"), (Key.N5,))]
    if match.standing.phase == DECK_OUT:
        return [Offer(ANOTHER_DECK, tr("Another deck"), (Key.N1,)), Offer(NEXT, tr("Finish here"), (Key.N2,))]
    return []


def offers(match: Match, held: bool) -> tuple[Offer, ...]:
    restart = [Offer(NEXT, tr("Restart the clock"), GO)] if held else []
    back = [Offer(BACK, tr("Undo"), (Key.BACK,))] if match.can_undo else []
    keyed = [offer for offer in match.offers if offer.keys]
    return *restart, *_choices(match), *keyed, *back, Offer(MENU, tr("Menu"), (Key.PUSH,))


def _verdict(match: Match) -> str:
    winner = match.standing.winner
    return tr("Winner: {name}").format(name=match.setup.name(winner)) if winner else tr("A draw")


def host(match: Match, held: bool) -> HostView:
    allowed = offers(match, held)
    if choices := _choices(match):
        rows = tuple(Row(offer.label, number=int(offer.keys[0]), action=offer.action) for offer in choices)
        if match.over:
            return HostView(_verdict(match), rows=rows, offers=allowed)
        return HostView(tr("Out of questions"), tr("If you finish, the leader wins."), "", rows, allowed)
    view = match.game.host(match.state)
    actions = {offer.action for offer in allowed}
    rows = tuple(row if row.action in actions else replace(row, action=None) for row in view.rows)
    return replace(view, title=tr("Clock stopped") if held else view.title, rows=rows, offers=allowed)


def scene(match: Match) -> tuple[str, dict[str, Any]]:
    if not _choices(match):
        return match.game.scene, match.game.screen(match.state)
    if not match.over:
        return "Pause", {
            "sides": match.score_cards(),
            "title": tr("Out of questions"),
            "note": tr("Another deck, or finish here?"),
        }
    return "Winner", match.game.screen(match.state) | _result(match, match.standing.winner)


def _result(match: Match, winner: int | None) -> dict[str, Any]:
    title = match.setup.name(winner) if winner else tr("A draw")
    return {"sides": match.score_cards(), "title": title, "winner": winner or 0}


def likely_result(match: Match) -> dict[str, Any]:
    """The Winner scene's data if the leader stays ahead."""
    scores = match.standing.scores
    return {"note": ""} | _result(match, scores.index(max(scores)) + 1)


def clock(match: Match, running: bool) -> Clock | None:
    timer = match.game.timer(match.state)
    return Clock(math.ceil(match.left), timer.seconds, running) if timer else None

"""Bring a saved game back by playing its moves again, silently.

Lines may be missing, and a later release may play an action differently. The recorded scores always
win: where only they differ the replay takes them and goes on; where the game itself has gone another
way it stops there, with the last scores recorded.
"""

import logging
from dataclasses import dataclass, replace
from typing import Any

from kiosk.engine.match import Match
from kiosk.model.actions import TIME_UP
from kiosk.model.game import DECK_OUT, Game
from kiosk.model.memory import CLOCK, REFILL, Move, SavedGame
from kiosk.model.questions import Item

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Replayed:
    match: Match
    sound: SavedGame  # the moves that lead here
    exact: bool


def replay(game: Game[Any], saved: SavedGame) -> Replayed:
    """The stand-in that plays furthest takes a lost question's place, or every later one would shift."""
    if not any(move.gaps for move in saved.moves):
        return _replay(game, saved)
    without = _replay(game, _filled(saved, ()))
    tries = [_replay(game, _filled(saved, (stand_in,))) for stand_in in game.stand_ins()]
    best = max(tries, key=lambda each: len(each.sound.moves), default=without)
    # Where it had not come up yet, it is not missed.
    return without if without.exact and without.match.seen() == best.match.seen() else best


def _filled(saved: SavedGame, filling: tuple[Item, ...]) -> SavedGame:
    moves = []
    for move in saved.moves:
        items = list(move.items)
        for place in move.gaps:
            items[place:place] = filling
        moves.append(replace(move, items=tuple(items), gaps=()))
    return replace(saved, moves=tuple(moves))


def _replay(game: Game[Any], saved: SavedGame) -> Replayed:
    opening, *moves = saved.moves
    match = Match(game, saved.setup, opening.items)
    exact = True
    for count, move in enumerate(moves):
        if not play(match, move):
            # The failed move may have changed the match, so play the sound ones afresh.
            match = _replay(game, replace(saved, moves=(opening, *moves[:count]))).match
            _keep_scores(match, moves[-1].scores)
            note = Move(CLOCK, match.left, match.standing.phase, match.standing.scores)
            return Replayed(match, SavedGame(saved.setup, (opening, *moves[:count], note)), False)
        if match.standing.scores != move.scores:
            _keep_scores(match, move.scores)
            exact = False
    return Replayed(match, SavedGame(saved.setup, saved.moves), exact)


def play(match: Match, move: Move) -> bool:
    """False if the move does not lead to the phase that it recorded."""
    try:
        if match.game.timer(match.state):
            match.left = move.left
        refill = move.action == REFILL and match.standing.phase == DECK_OUT
        if move.action == TIME_UP or refill or match.allows(move.action):
            match.apply(move.action, move.items)
        elif move.action != CLOCK:
            return False
    except Exception:
        # Whatever a saved game holds, the box must start.
        log.exception("could not replay %s", move.action)
        return False
    return match.standing.phase == move.phase


def _keep_scores(match: Match, scores: tuple[int, ...]) -> None:
    for seat, (now, recorded) in enumerate(zip(match.standing.scores, scores, strict=False), 1):
        if now != recorded and recorded in match.game.score_range(match.setup):
            match.put_score(seat, recorded)

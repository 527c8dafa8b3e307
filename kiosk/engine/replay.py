"""Bring a saved game back by playing its entries again, silently.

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

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Replayed:
    match: Match
    sound: SavedGame  # the entries that lead here
    exact: bool


def replay(game: Game[Any], saved: SavedGame) -> Replayed:
    opening, *entries = saved.entries
    match = Match(game, saved.setup, opening.items)
    exact = True
    for count, entry in enumerate(entries):
        if not play(match, entry):
            # The failed entry may have changed the match, so play the sound ones afresh.
            match = replay(game, replace(saved, entries=(opening, *entries[:count]))).match
            _keep_scores(match, entries[-1].scores)
            note = Move(CLOCK, match.left, match.standing.phase, match.standing.scores)
            return Replayed(match, SavedGame(saved.setup, (opening, *entries[:count], note)), False)
        if match.standing.scores != entry.scores:
            _keep_scores(match, entry.scores)
            exact = False
    return Replayed(match, SavedGame(saved.setup, saved.entries), exact)


def play(match: Match, entry: Move) -> bool:
    """False if the entry does not lead to the phase that it recorded."""
    try:
        if match.game.timer(match.state):
            match.left = entry.left
        if entry.action == TIME_UP:
            match.time_up()
        elif match.allows(entry.action) or (entry.action == REFILL and match.standing.phase == DECK_OUT):
            match.apply(entry.action, entry.items)
        elif entry.action != CLOCK:
            return False
    except Exception:
        # Whatever a saved game holds, the box must start.
        log.exception("could not replay %s", entry.action)
        return False
    return match.standing.phase == entry.phase


def _keep_scores(match: Match, scores: tuple[int, ...]) -> None:
    for seat, (now, recorded) in enumerate(zip(match.standing.scores, scores, strict=False), 1):
        if now != recorded and recorded in match.game.score_range(match.setup):
            match.put_score(seat, recorded)

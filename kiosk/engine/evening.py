"""The run of games: the present match, starting and resuming one, and the results so far."""

import logging
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from kiosk.engine import match_views
from kiosk.engine.match import Match
from kiosk.engine.notices import Notices
from kiosk.engine.plan import Plan
from kiosk.engine.replay import replay
from kiosk.model.events import Notice
from kiosk.model.game import Cues, Setup
from kiosk.model.memory import Result, SavedGame, Storage
from kiosk.model.questions import Item
from kiosk.model.text import tr

log = logging.getLogger(__name__)


def _tally(names: tuple[str, ...], scores: tuple[str, ...]) -> str:
    return ", ".join(f"{name}: {score}" for name, score in zip(names, scores, strict=True))


class Evening:
    def __init__(
        self, plan: Plan, keeper: Storage, notices: Notices, on_play: Callable[[Cues], None]
    ) -> None:
        self.plan = plan
        # The last match stays, even from the lobby, until another starts.
        self.match: Match | None = None
        self.playing = False
        self.offered = False  # the offer to resume is on show
        self._tonight = True  # whether the match belongs in this evening's results
        self._keeper = keeper
        self._notices = notices
        self._on_play = on_play

    @property
    def unfinished(self) -> bool:
        return self.match is not None and not self.match.over

    @property
    def under_way(self) -> bool:
        """A game is being played, or is about to be resumed."""
        return self.unfinished and (self.playing or self.offered)

    def restore(self, saved: SavedGame | None) -> None:
        if saved:
            try:
                self._replay(saved)
            except Exception:
                # Whatever a saved game holds, the box must start.
                log.exception("could not open the saved game")
                self.match = None
                self._notices.post(Notice(tr("The saved game could not be opened."), "saved"))
        self.offered = self._tonight = self.unfinished
        if not self.unfinished:
            # With no date to go by, an evening ends when the box is switched off between games.
            self.plan.note_results(())

    def _replay(self, saved: SavedGame) -> None:
        replayed = replay(self.plan.games[saved.setup.game], saved)
        self.match = match = replayed.match
        # A state that cannot be drawn must fail here, not after the host has chosen to carry on.
        match.game.screen(match.state)
        match.game.host(match.state)
        match.record = self._keeper.record
        if replayed.sound != saved:
            self._keeper.begin(replayed.sound)
        if saved.damaged or not replayed.exact:
            text = tr("Part of the saved game could not be replayed. The scores are the last ones saved.")
            self._notices.post(Notice(text, "saved"))

    def start(self) -> None:
        self._deal_and_begin(self.plan.setup())

    def rematch(self, setup: Setup) -> None:
        self.plan.choose(game=setup.game)
        self._deal_and_begin(replace(setup, seed=self.plan.seed))

    def look_ahead(self) -> dict[str, dict[str, Any]]:
        """For a lull. Gives the game scenes that may be next, each with data much like it will have."""
        match = self.match
        if match and self.under_way:
            result = match_views.likely_result(match) | {"results": [*self.results(), {}]}
            return {match.game.scene: match.game.screen(match.state), "Winner": result}
        game = self.plan.game
        return {game.scene: game.screen(game.start(self.plan.setup(), ()))}

    def _deal_and_begin(self, setup: Setup) -> None:
        self.plan.reseed()
        if self.match:
            self.plan.note_seen(self.match.seen())
        if items := self.plan.deal(setup, [entry.key for entry in self.plan.decks()]):
            self.begin(setup, items)
        else:
            self._notices.post(Notice(tr("There are no questions to play. Choose a deck.")))

    def begin(self, setup: Setup, items: tuple[Item, ...]) -> None:
        self.plan.note_results(self._all_results())
        self.match = Match(self.plan.games[setup.game], setup, items)
        self.match.record = self._keeper.record
        self._keeper.begin(SavedGame(setup, (self.match.opening,)))
        self._notices.post(Notice("", "saved"))
        self._play(("round",))

    def carry_on(self) -> None:
        self._play(())

    def _play(self, cues: Cues) -> None:
        self.playing = self._tonight = True
        self.offered = False
        self._on_play(cues)

    def summary(self) -> str:
        if self.match is None:
            return ""
        return _tally(tuple(side.name for side in self.match.setup.sides), self.match.score_texts())

    def _all_results(self) -> tuple[Result, ...]:
        results, match = self.plan.history.results, self.match
        if (
            match is None
            or not match.over
            or not self._tonight
            or not (match.standing.winner or any(match.standing.scores))
        ):
            return results
        names = tuple(side.name for side in match.setup.sides)
        return (*results, Result(match.setup.game, names, match.score_texts(), match.standing.winner))

    def results(self) -> list[dict[str, Any]]:
        games = self.plan.games
        return [
            {
                "game": games[result.game].billing().title if result.game in games else result.game,
                "winner": result.names[result.winner - 1] if result.winner else tr("A draw"),
                "scores": _tally(result.names, result.scores),
            }
            for result in self._all_results()
        ]

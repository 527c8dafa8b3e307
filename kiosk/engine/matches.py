"""Starts and restores matches, and keeps the history true to them: questions seen, and results."""

import logging
from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

from kiosk.engine.match import Match
from kiosk.engine.notices import Notices
from kiosk.engine.plan import Plan
from kiosk.engine.replay import replay
from kiosk.model.decks import Deal, Decks
from kiosk.model.events import Notice
from kiosk.model.game import Game, Setup
from kiosk.model.inputs import Source
from kiosk.model.memory import MAX_RESULTS, MAX_SEEN, MAX_WORDINGS, Choices, History, Move, SavedGame, Storage
from kiosk.model.questions import Item, fingerprint
from kiosk.model.rules import Value
from kiosk.model.text import tr

log = logging.getLogger(__name__)


class Matches:
    def __init__(
        self,
        games: Mapping[str, Game[Any]],
        decks: Decks,
        storage: Storage,
        defaults: Mapping[str, Mapping[str, Value]],
        history: History,
        notices: Notices,
        seed: int | None,
    ) -> None:
        self.history = history
        self.latest: Match | None = None  # it stays, even from the lobby, until another starts
        self._games = games
        self._decks = decks
        self._storage = storage
        self._defaults = defaults
        self._notices = notices
        self._random = Random(seed)
        given = [deck for deck in decks.entries() if deck.origin == "given"]
        if given and (game := self.plan.game_for(given[0])):
            self.history = replace(history, choices=self.plan.with_decks(game, [deck.key for deck in given]))

    @property
    def plan(self) -> Plan:
        return Plan(self._games, self._decks.entries(), self._defaults, self.history.choices)

    def choose(self, choices: Choices) -> None:
        self._remember(choices=choices)

    def _remember(self, **changes: Any) -> None:
        if (history := replace(self.history, **changes)) != self.history:
            self.history = history
            self._storage.remember(history)

    def restore(self, saved: SavedGame) -> None:
        try:
            replayed = replay(self._games[saved.setup.game], saved)
            match = replayed.match
            # A state that cannot be drawn must fail here, not after the host has chosen to carry on.
            match.game.screen(match.state)
            match.game.host(match.state)
        except Exception:
            # Whatever a saved game holds, the box must start.
            log.exception("could not open the saved game")
            self._notices.post(Notice(tr("The saved game could not be opened."), "saved"))
            return
        self.latest, match.record = match, self._record
        self._keep_result(match)
        if replayed.sound != saved:
            self._storage.begin(replayed.sound)
        if saved.damaged or not replayed.exact:
            text = tr("Part of the saved game could not be replayed. The scores are the last ones saved.")
            self._notices.post(Notice(text, "saved"))

    def start(
        self, choosers: tuple[Source, ...], again: Setup | None = None, first: tuple[Item, ...] = ()
    ) -> bool:
        """The planned game, or a rematch. False if there is nothing to play."""
        if again:
            self.choose(replace(self.history.choices, game=again.game))
        if self.latest:
            self.note_seen(self.latest.seen())
        setup = replace(again or self.plan.setup(choosers), seed=self._random.getrandbits(32))
        keys = [deck.key for deck in self.plan.decks()]
        items = first + self.deal(setup, keys, frozenset(map(fingerprint, first)))
        if self.plan.game.deck and not items:
            self._notices.post(Notice(tr("There are no questions to play. Choose a deck.")))
            return False
        self.begin(setup, items)
        return True

    def begin(self, setup: Setup, items: tuple[Item, ...]) -> None:
        self.latest = Match(self._games[setup.game], setup, items)
        self.latest.record = self._record
        self._storage.begin(SavedGame(setup, (self.latest.opening,)))
        self._notices.post(Notice("", "saved"))

    def deal(self, setup: Setup, keys: list[str], without: frozenset[str] = frozenset()) -> tuple[Item, ...]:
        ranks = {mark: rank for rank, mark in enumerate(self.history.seen, 1)}
        deal = Deal(tuple(keys), setup.shuffled, setup.seed, setup.junior, ranks, without)
        singly, options = self._games[setup.game].singly, self.history.choices.shuffle_options
        return self._decks.deal(replace(deal, singly=singly, shuffle_options=options, british=setup.british))

    def note_seen(self, marks: list[str]) -> None:
        latest = set(marks)
        self._remember(seen=(*(mark for mark in self.history.seen if mark not in latest), *marks)[-MAX_SEEN:])

    def new_evening(self) -> None:
        """The results go, and so do the guests."""
        choices = self.history.choices
        teams, players = choices.teams.without_guests(set(choices.teams.guests())), choices.players
        for side in players.guests().values():
            players = players.without_player(side)
        closed = self.latest.setup.seed if self.latest and self.latest.over else None
        self._remember(results=(), closed=closed, choices=replace(choices, teams=teams, players=players))

    def _record(self, move: Move) -> None:
        assert self.latest
        self._storage.record(move)
        self._keep_result(self.latest)
        if (wording := self.latest.learned()) and wording not in self.history.wordings:
            self._remember(wordings=(*self.history.wordings, wording)[-MAX_WORDINGS:])

    def _keep_result(self, match: Match) -> None:
        """Derived from the match, so that neither BACK nor a power cut can leave it wrong."""
        results = [result for result in self.history.results if result.seed != match.setup.seed]
        if match.setup.seed != self.history.closed and (result := match.result()):
            results.append(result)
        self._remember(results=tuple(results[-MAX_RESULTS:]))

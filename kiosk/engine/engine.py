"""The one place that every device talks to.

- Tell it the time with `advance_to` before each event, and again at `next_change`.
- A key does only what the host's view offers for it, and only if that view was the one on show.
- The clock and the buzzers run only while the game itself is on the TV: never behind a menu.
"""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, assert_never

from kiosk.engine import bracket, match_views, room
from kiosk.engine.box_host.state import VERDICTS
from kiosk.engine.facts import Devices, Facts
from kiosk.engine.match import Match
from kiosk.engine.matches import Matches
from kiosk.engine.menus import box, in_play, knock_out, lobby
from kiosk.engine.menus.navigation import OpenPage
from kiosk.engine.menus.page import (
    Decide,
    EditRoom,
    Effect,
    Frame,
    Go,
    KeepDeck,
    Refill,
    Remember,
    RemoveDeck,
    Stack,
)
from kiosk.engine.modes import Asleep, Attract, Lobby, Mode, Playing, Resume, Testing, awake, on_air, ticking
from kiosk.engine.notices import Notices
from kiosk.engine.plan import Plan
from kiosk.engine.race import Race
from kiosk.engine.self_test import SelfTest
from kiosk.judge import MAX_REPLY
from kiosk.model.actions import BACK, FINISH, MENU, NEXT, QUIT, Action
from kiosk.model.appliance import Chore
from kiosk.model.decks import Decks
from kiosk.model.events import Notice
from kiosk.model.game import DECK_OUT, Game, Setup
from kiosk.model.inputs import BUZZ, Source, pin
from kiosk.model.memory import REFILL, Choices, History, SavedGame, Storage
from kiosk.model.options import Options, Request, SaveSheet
from kiosk.model.questions import Item
from kiosk.model.room import Room
from kiosk.model.text import printable

_ATTRACT_AFTER = 90.0
_LATE_BUZZ = 0.5  # seconds in which a letter is the loser's buzzer key, and no part of an answer


class Engine:
    def __init__(
        self,
        games: Mapping[str, Game[Any]],
        decks: Decks,
        storage: Storage,
        options: Options,
        history: History,
        saved: SavedGame | None = None,
        now: float = 0.0,
        seed: int | None = None,
    ) -> None:
        self.now = self._last_input = now
        self.view_id = 1
        self.cues: list[str] = []  # for the shell to take
        self.requests: list[Request | Chore | SaveSheet] = []
        self.stuck: set[Source] = set()
        self.devices = Devices()
        self.race = Race()
        self.notices = Notices()
        self.notices.advance_to(now)
        self.matches = Matches(games, decks, storage, options.rules, history, self.notices, seed)
        self.room = Room()
        self._storage = storage
        self._decks = decks
        self._options = options
        if saved:
            self.matches.restore(saved)
        match = self.facts.unfinished
        self.mode: Mode = (
            Resume(match, (Frame(lobby.resume, (match,)),)) if match else Lobby(lobby.at_start(self.facts))
        )

    @property
    def facts(self) -> Facts:
        matches, messages = self.matches, self.notices.standing()
        return Facts(
            matches.plan,
            matches.latest,
            matches.history,
            self._options,
            self.devices,
            messages,
            self.now,
            self.room,
        )

    @property
    def menus(self) -> Stack:
        return self.mode.menus if isinstance(self.mode, Lobby | Resume | Playing) else ()

    def page(self, mode: Lobby | Resume | Playing) -> OpenPage:
        return OpenPage.of(mode.menus[-1], self.facts, isinstance(mode, Playing) or len(mode.menus) > 1)

    @property
    def seating(self) -> Plan:
        """The plan whose roster is in use: a resumed game may not be the one that the lobby has chosen."""
        mode, plan = awake(self.mode), self.matches.plan
        if isinstance(mode, Playing | Resume):
            return plan.after(replace(plan.choices, game=mode.match.game.key))
        return plan

    @property
    def bindings(self) -> Mapping[str, int]:
        mode, assigned = self.mode, self.matches.history.choices.bindings
        if isinstance(mode, Playing) and mode.match.setup.tie is not None:
            return bracket.bindings(assigned, tuple(side.id for side in mode.match.setup.sides))
        return assigned

    # Time

    @property
    def _stays_awake(self) -> bool:
        return any(frame.awake for frame in self.menus)

    @property
    def _sleep_at(self) -> float:
        return math.inf if self._stays_awake else self._last_input + self._options.sleep_after

    @property
    def _attract_at(self) -> float:
        idle = isinstance(self.mode, Lobby) and self.mode.menus[-1].build in (lobby.title, lobby.root)
        return self._last_input + _ATTRACT_AFTER if idle else math.inf

    def advance_to(self, now: float) -> None:
        sleep_at = self._sleep_at
        if match := ticking(self.mode):
            before = match.state
            self.cues += match.run_clock(min(now, sleep_at) - self.now)
            if match.state is not before:
                self.enter(Playing(match))
        self.now = max(now, self.now)
        self.notices.advance_to(self.now)
        if self.now >= sleep_at and not isinstance(self.mode, Asleep):
            self.hold_clock()
            self.enter(Asleep(awake(self.mode)))
            if self._options.sleep_powers_off:
                self.requests.append(Request.POWER_OFF)
        elif isinstance(self.mode, Lobby) and self.now >= self._attract_at:
            self.mode = Attract(self.mode)

    def next_change(self) -> float:
        """When time alone will next change a view."""
        if isinstance(self.mode, Asleep):
            return math.inf
        times = [self._sleep_at, self._attract_at, self.notices.until]
        times.append(self.race.next_unlock(self.now))
        if match := ticking(self.mode):
            times.append(self.now + (match.left % 1 or 1))
        if self._stays_awake:
            times.append(self.now + 1)
        return min(time for time in times if time > self.now)

    def hold_clock(self) -> None:
        if isinstance(self.mode, Playing) and self.mode.match.left and not self.mode.held:
            self.mode.match.note_clock()
            self.mode = replace(self.mode, held=True)

    def rouse(self) -> bool:
        """Note that somebody is there. True if that woke the box, when the input must do nothing else."""
        self._last_input, woke = self.now, isinstance(self.mode, Asleep | Attract)
        if woke:
            self.enter(awake(self.mode))
        return woke

    # The host

    def say(self, text: str) -> str | None:
        """An answer from the side whose turn it is. Gives the verdict, or None if none is wanted."""
        match = None if self.rouse() else on_air(self.mode)
        heard = match.judged(text, self.matches.history.wordings) if match else None
        if not (match and heard):
            return None
        self.apply(match, heard)
        self.changed()
        return VERDICTS[heard.args[0]].replace("showing", "again")

    def perform(self, action: Action) -> bool:
        """Take a host's action if it is allowed now."""
        if self.rouse():
            return True
        if action == QUIT:
            return self._quit()
        earlier = self.notices.passing
        match mode := awake(self.mode):
            case Testing():
                if allowed := action == BACK:
                    self.mode = mode.lobby
            case Playing(menus=()):
                allowed = self._perform_in_play(mode, action)
            case _:
                outcome = self.page(mode).perform(action)
                allowed = outcome is not None
                if outcome:
                    self.with_menus((*mode.menus[:-1], outcome.frame))
                    for effect in outcome.effects:
                        self.carry_out(effect)
                    self.cues.append(outcome.cue)
                    if outcome.cue == "move":
                        return True
        if allowed:
            self.notices.dismiss(earlier)
            self.changed()
        return allowed

    def _quit(self) -> bool:
        """In mid-game it asks first."""
        if isinstance(self.mode, Playing) and not self.mode.match.over:
            self.mode.match.note_clock()
            self.with_menus(())
            for effect in box.leave(self.facts).effects:
                self.carry_out(effect)
            self.changed()
        else:
            self.requests.append(Request.QUIT)
        return True

    def _perform_in_play(self, mode: Playing, action: Action) -> bool:
        match = mode.match
        deck_out = match.standing.phase == DECK_OUT
        if action == NEXT and mode.held:
            self.mode = Playing(match)
            self.cues.append("start_clock")
        elif action.name in match_views.TYPING and match.game.host(match.state).entry is not None:
            self._type(mode, action)
        elif action == MENU:
            match.note_clock()
            self.carry_out(Frame(in_play.root, (match,)))
        elif deck_out and action == match_views.ANOTHER_DECK:
            self.carry_out(Frame(in_play.other_decks, (match,)))
        elif deck_out and action == NEXT:
            self.apply(match, FINISH)
        elif match.over and action == match_views.REMATCH and match.setup.tie is None:
            self._start(match.setup)
        elif match.over and action == match_views.TO_LOBBY:
            self.carry_out(Go.TO_LOBBY)
        elif match.allows(action):
            self.apply(match, action)
        else:
            return False
        return True

    def _type(self, mode: Playing, action: Action) -> None:
        if action.name in ("done", "enter"):
            self.say(action.text or mode.typed)
        elif action.name == "erase":
            self.mode = replace(mode, typed=mode.typed[:-1])
        elif not (self.race.behind and self.now - self.race.since < _LATE_BUZZ):
            self.mode = replace(mode, typed=(mode.typed + printable(action.text))[:MAX_REPLY])

    def carry_out(self, effect: Effect) -> None:
        match = self.matches.latest
        match effect:
            case Frame():
                self.with_menus((*self.menus, effect))
            case Choices():
                self.matches.choose(effect)
            case Remember(changes):
                self.matches.remember(**changes)
            case Decide(winner):
                self.matches.decide(winner)
            case Go():
                self._go(effect)
            case Action():
                assert match
                self.apply(match, effect)
            case Refill(deck):
                self._refill(deck)
            case EditRoom(change, args):
                self.room = change(self.room, *args)
                self._storage.keep_room(self.room)
            case KeepDeck(deck) | RemoveDeck(deck):
                (self._decks.keep if isinstance(effect, KeepDeck) else self._decks.remove)(deck)
            case Request.PHONES_ON | Request.PHONES_OFF:
                if self._options.phones_allowed:
                    self.matches.choose(
                        replace(self.matches.history.choices, phones=effect is Request.PHONES_ON)
                    )
                    self.requests.append(effect)
            case Request() | Chore() | SaveSheet():
                self.requests.append(effect)
            case _:
                assert_never(effect)

    def _refill(self, deck: str) -> None:
        match = self.matches.latest
        assert match
        if items := self.matches.deal(match.setup, [deck], match.dealt()):
            self.apply(match, REFILL, items)
        else:
            self.carry_out(Frame(in_play.nothing_new, (match,)))

    def _go(self, where: Go) -> None:
        match where, self.mode:
            case Go.CLOSE, _:
                self.with_menus(self.menus[:-1])
            case Go.TO_GAME, Playing():
                self.with_menus(())
            case Go.TO_GAME, _:
                self._play()
            case Go.TO_LOBBY, mode:
                self.mode = Lobby(lobby.opened(self.facts, int(isinstance(mode, Resume))))
                if isinstance(mode, Playing) and mode.match.setup.tie is not None:
                    self.carry_out(Frame(knock_out.page))
            case Go.REMATCH, Playing(match):
                self._start(match.setup)
            case Go.DRAW, _:
                self.matches.draw()
            case Go.NEXT_SLOT, _:
                progress = self.matches.history.progress
                self.matches.remember(progress=replace(progress, slot=progress.slot + 1))
            case Go.START, _:
                self._start()
            case Go.START_ROOM, _:
                self._start(first=room.boards(self.room))
            case Go.SELF_TEST, Lobby() as mode:
                pins = tuple(map(pin, range(1, self._options.buttons + 1)))
                self.mode = Testing(
                    SelfTest(pins + self.devices.plugged.sources, self._options.sounds, self.stuck), mode
                )
            case Go.NEW_EVENING, _:
                self.matches.new_evening()

    def with_menus(self, menus: Stack) -> None:
        assert isinstance(self.mode, Lobby | Resume | Playing)
        self.mode = replace(self.mode, menus=menus)

    def begin(self, setup: Setup, items: tuple[Item, ...]) -> None:
        """A game on these very questions, past the lobby."""
        self.matches.begin(setup, items)
        self._open()

    def _start(self, again: Setup | None = None, first: tuple[Item, ...] = ()) -> None:
        if self.matches.start(self.devices.plugged.choosers, again, first):
            self._open()

    def _open(self) -> None:
        assert self.matches.latest
        self._play(self.matches.latest.game.opening)

    def _play(self, *cues: str) -> None:
        """With no cue, the match is being resumed, and its clock waits for the host."""
        match = self.matches.latest
        assert match
        self.notices.clear_stage()
        self.cues += cues
        self.enter(Playing(match, held=bool(match.left) and not cues))

    def apply(self, match: Match, action: Action, items: tuple[Item, ...] = ()) -> None:
        cues = match.apply(action, items)
        self.mode = Playing(match)
        self.cues += cues
        self.notices.post(Notice(match.game.tell_host(cues)))

    def enter(self, mode: Mode) -> None:
        self.mode = mode
        self.changed()

    def changed(self, keys: bool = True) -> None:
        """After anything that may have changed what a key or a buzzer means."""
        self.view_id += keys
        if match := on_air(self.mode):
            wanted = (offer.action.args[0] for offer in match.offers if offer.action.name == BUZZ.name)
            sides = frozenset(match.setup.side(seat).id for seat in wanted)
            self.race.follow((match, match.game.race(match.state)), sides, self.now)
        else:
            self.race.follow(None, frozenset(), self.now)

"""The one place that every device talks to.

- Tell it the time with `advance_to` before each event, and again at `next_change`.
- A key does only what the host's view offers for it, and only if that view was the one on show.
- The clock and the buzzers run only while the game itself is on the TV: never behind a menu.
"""

import math
from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

from kiosk.engine import match_views
from kiosk.engine.box_pages import BoxPages
from kiosk.engine.evening import Evening
from kiosk.engine.game_menu import GameMenu
from kiosk.engine.lobby import Lobby
from kiosk.engine.match import Match
from kiosk.engine.menu import Menus
from kiosk.engine.notices import Notices
from kiosk.engine.plan import Plan
from kiosk.engine.race import Race
from kiosk.engine.self_test import SelfTest
from kiosk.engine.setup_pages import SetupPages
from kiosk.model.actions import BACK, FINISH, MENU, NEXT, WAKE, Action, Key, Offer, act
from kiosk.model.appliance import BoxStatus, Chore
from kiosk.model.decks import Decks
from kiosk.model.events import Buzz, Notice
from kiosk.model.game import DECK_OUT, Cues, Game, Standing
from kiosk.model.memory import History, SavedGame, Storage
from kiosk.model.options import Options, Request
from kiosk.model.questions import Item
from kiosk.model.text import tr
from kiosk.model.views import MAX_BUZZERS, Buzzers, HostView, Lamp, Screen

_ATTRACT_AFTER = 90.0
_BUZZERS = range(1, MAX_BUZZERS + 1)


class Engine:
    def __init__(
        self,
        games: Mapping[str, Game[Any]],
        shelf: Decks,
        keeper: Storage,
        options: Options,
        history: History,
        saved: SavedGame | None = None,
        now: float = 0.0,
        seed: int | None = None,
    ) -> None:
        self.now = now
        self.view_id = 1
        self.asleep = False
        self.cues: list[str] = []  # for the shell to take
        self.requests: list[Request | Chore] = []
        self.stuck: set[int] = set()
        self.self_test: SelfTest | None = None
        self.notices = Notices()
        self.notices.advance_to(now)
        self.menus = Menus()
        self.plan = Plan(games, shelf, options.rules, history, keeper.remember, Random(seed))
        self.evening = Evening(self.plan, keeper, self.notices, self._take_the_stage)
        self.box = BoxPages(self.menus, self.plan, self.notices, options, self.requests.append)
        setup = SetupPages(self.menus, self.plan, self.box, self.requests.append)
        self._lobby = Lobby(self.menus, self.evening, self.box, setup, self._start_self_test)
        self._options = options
        self._race = Race()
        self._held = False
        self._last_input = now
        self.evening.restore(saved)
        if self.evening.offered:
            self._lobby.offer_to_resume()
        else:
            self._lobby.open()

    @property
    def _match(self) -> Match | None:
        return self.evening.match if self.evening.playing else None

    @property
    def _on_air(self) -> Match | None:
        return None if self.menus.depth or self.asleep else self._match

    @property
    def _ticking(self) -> Match | None:
        match = self._on_air
        return match if match and match.left and not self._held else None

    @property
    def _attract_at(self) -> float:
        idle_lobby = (
            not self._match and self.menus.depth == 1 and not (self.self_test or self.evening.offered)
        )
        return self._last_input + _ATTRACT_AFTER if idle_lobby else math.inf

    @property
    def dozing(self) -> bool:
        return self.asleep or self.now >= self._attract_at

    # Time

    def advance_to(self, now: float) -> None:
        sleep_at = self._last_input + self._options.sleep_after
        if match := self._ticking:
            self.cues += match.run_clock(min(now, sleep_at) - self.now)
            if not match.left and not match.game.timer(match.state):
                self.view_id += 1
        self.now = max(now, self.now)
        self.notices.advance_to(self.now)
        if self.now >= sleep_at and not self.asleep:
            self.hold_clock()
            self.asleep = True
            self._changed()
            if self._options.sleep_powers_off:
                self.requests.append(Request.POWER_OFF)

    def next_change(self) -> float:
        """When time alone will next change a view."""
        if self.asleep:
            return math.inf
        times = [self._last_input + self._options.sleep_after, self._attract_at, self.notices.until]
        times.append(self._race.next_unlock(self.now))
        if match := self._ticking:
            times.append(self.now + (match.left % 1 or 1))
        return min(time for time in times if time > self.now)

    def hold_clock(self) -> None:
        if self._match and self._match.left and not self._held:
            self._held = True
            self._match.note_clock()

    # Input

    def rouse(self) -> bool:
        """Note that somebody is there. True if that woke the box, when the input must do nothing else."""
        woke = self.dozing
        self._last_input, self.asleep = self.now, False
        if woke:
            self._changed()
        return woke

    def perform(self, action: Action) -> bool:
        """Take a host's action if it is allowed now."""
        if self.rouse():
            return True
        earlier = self.notices.passing
        if self.self_test:
            self.self_test = None if action == BACK else self.self_test
            allowed = action == BACK
        elif self.menus.depth:
            cue = self.menus.perform(action)
            self.evening.offered &= cue in (None, "move")
            self.cues += filter(None, [cue])
            if cue == "move":
                return True
            allowed = cue is not None
        else:
            allowed = self._match is not None and self._perform_in_play(self._match, action)
        if allowed:
            self.notices.dismiss(earlier)
            self._changed()
        return allowed

    def _perform_in_play(self, match: Match, action: Action) -> bool:
        menu = GameMenu(self.menus, match, self.plan, self.box, self._apply)
        deck_out = match.standing.phase == DECK_OUT
        if action == NEXT and self._held:
            self._held = False
            self.cues.append("start_clock")
        elif action == MENU:
            match.note_clock()
            self.menus.open(menu.root)
        elif deck_out and action == match_views.ANOTHER_DECK:
            self.menus.open(menu.other_decks)
        elif deck_out and action == NEXT:
            self._apply(FINISH)
        elif match.over and action == match_views.REMATCH:
            self.evening.rematch(match.setup)
        elif match.over and action == match_views.TO_LOBBY:
            self.evening.playing = False
            self._lobby.open()
        elif match.allows(action):
            self._apply(action)
        else:
            return False
        return True

    def _apply(self, action: Action, items: tuple[Item, ...] = ()) -> None:
        assert self._match
        self._held = False
        cues = self._match.apply(action, items)
        self.cues += cues
        if "repeat" in cues:
            self.notices.post(Notice(tr("Say “Try again!”")))

    def buzz(self, buzz: Buzz) -> bool:
        """A buzzer's press. True if it won, or woke the box."""
        was_asleep = self.asleep
        if self.rouse() and was_asleep:
            return True
        match = self._match
        if self.self_test:
            self.self_test.pressed(buzz.buzzer)
            self.cues.append("buzz")
        elif match is None:
            self.join(buzz.buzzer)
        elif self._race.counts(buzz):
            rivals = self._race.open - self._race.locked(buzz.at)
            self._apply(act("buzz", [side.buzzer for side in match.setup.sides].index(buzz.buzzer) + 1))
            self._changed()
            self._race.won(buzz, rivals)
            return True
        elif self._race.lost(buzz, int(match.setup.rules.get("lockout", 0)) / 1000):
            self.cues.append("locked")
        return False

    def join(self, buzzer: int, name: str = "") -> None:
        if self._match or self.evening.offered:
            return
        seated = self.plan.seated()
        self.plan.join(buzzer)
        if name and not self.plan.game.teams:
            self.plan.rename(buzzer, name)
        if buzzer in self.plan.seated():
            self.cues.append("join")
        if self.plan.seated() != seated:
            self._changed()

    def box_changed(self, status: BoxStatus) -> None:
        before = self.offers()
        self.box.follow(status)
        if self.offers() != before:
            self.rows_moved()

    def rows_moved(self) -> None:
        """A menu's lines may have changed under the host's finger."""
        if self.menus.depth:
            self._changed()

    def _start_self_test(self) -> None:
        self.self_test = SelfTest(self._options.buttons, self._options.sounds, self.stuck)

    def _take_the_stage(self, cues: Cues) -> None:
        self.menus.reset()
        self.notices.clear_stage()
        self.cues += cues
        self._held = bool(self._match and self._match.left)
        self._changed()

    def _changed(self) -> None:
        self.view_id += 1
        match = self._on_air
        wanted = (
            [offer.action.args[0] for offer in match.offers if offer.action.name == "buzz"] if match else []
        )
        self._race.follow(frozenset(match.setup.side(seat).buzzer for seat in wanted if match), self.now)

    # Views

    def standing(self) -> Standing:
        match = self.evening.match
        standing = match.standing if match else Standing("lobby", ())
        if self.asleep:
            return replace(standing, phase="asleep", turn=None)
        if not self._on_air:
            return replace(standing, phase="resume" if self.evening.offered else "menu", turn=None)
        return replace(standing, phase="clock_stopped", turn=None) if self._held else standing

    def music(self) -> str | None:
        if self.asleep or self.self_test:
            return None
        if self._ticking:
            return "clock"
        return (
            "theme" if not self._match or (self.menus.depth and self.menus.page().scene == "Pause") else None
        )

    def offers(self) -> tuple[Offer, ...]:
        """The host's. In play they are found without building the whole view, since a press is waiting."""
        match = self._on_air
        return match_views.offers(match, self._held) if match else self.host().offers

    def host(self) -> HostView:
        match = self._match
        if self.dozing:
            wake = Offer(WAKE, tr("Wake"), tuple(Key))
            view = HostView(tr("Lobby"), tr("Press any key."), offers=(wake,), asleep=self.asleep)
        elif self.self_test:
            view = self.self_test.host()
        elif match and not self.menus.depth:
            view = replace(
                match_views.host(match, self._held), clock=match_views.clock(match, bool(self._ticking))
            )
        else:
            view = self.menus.host()
        notice = self.notices.passing
        return replace(view, id=self.view_id, notice=notice.text if notice else "")

    def screen(self) -> Screen:
        if self.asleep:
            return Screen("Asleep", asleep=True)
        match, menu = self._match, None
        page = self.menus.page() if self.menus.depth else None
        if self.self_test:
            scene, data = "SelfTest", self.self_test.screen()
        elif self.dozing:
            scene, data = "Attract", self._lobby.attract()
        elif page and page.scene:
            scene, data = page.scene, dict(page.data)
        else:
            scene, data = match_views.scene(match) if match else ("Lobby", self._lobby.screen())
            menu = self.menus.public(page) if page else None
        if scene == "Winner":
            data["results"] = self.evening.results()
        clock = match_views.clock(match, bool(self._ticking)) if match else None
        return Screen(
            scene,
            data,
            menu,
            clock,
            self._race.margin,
            self.notices.for_tv(match is not None),
            self.buzzers(),
            self.box.invitation,
            hotspot=self.box.status.hotspot if self.box.status else None,
            edges=self.plan.choices.edges,
        )

    def look_ahead(self) -> dict[str, dict[str, Any]]:
        """Scenes for the TV to build before they are needed. Their data is never shown."""
        scenes = self.evening.look_ahead()
        return scenes if self.evening.under_way else scenes | {"Lobby": self._lobby.screen()}

    def buzzers(self) -> Buzzers:
        if self.asleep:
            return Buzzers()
        if self.self_test:
            return self.self_test.buzzers()
        match, locked = self._match, self._race.locked(self.now)
        sides = match.setup.sides if match else self.plan.sides()
        if match is None:
            joined = () if self.plan.game.teams or self.dozing else self.plan.choices.joined
            lamps = {n: Lamp.WINNER if n in joined else Lamp.ATTRACT for n in _BUZZERS}
        elif match.over:
            lamps = {
                match.setup.side(seat).buzzer: Lamp.WINNER for seat in filter(None, [match.standing.winner])
            }
        elif self._on_air:
            lamps = {
                match.setup.side(seat).buzzer: lamp for seat, lamp in match.game.lamps(match.state).items()
            }
            lamps |= dict.fromkeys(locked, Lamp.LOCKED)
        else:
            lamps = {}
        names = {side.buzzer: side.name for side in sides}
        return Buzzers(
            tuple(lamps.get(n, Lamp.OFF) for n in _BUZZERS),
            tuple(names.get(n, "") for n in _BUZZERS),
            self._race.open - locked,
            self._race.since if self._race.open else 0.0,
        )

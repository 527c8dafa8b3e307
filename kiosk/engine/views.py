"""What the TV, the host, the lamps and the players' phones are given in each mode."""

from dataclasses import replace
from typing import assert_never

from kiosk.engine import match_views, scenes
from kiosk.engine.engine import Engine
from kiosk.engine.menus import lobby
from kiosk.engine.menus.navigation import OpenPage
from kiosk.engine.modes import Asleep, Attract, Lobby, Playing, Resume, Testing, awake, on_air
from kiosk.engine.players import lags
from kiosk.engine.race import milliseconds
from kiosk.model.actions import WAKE, Key, Offer
from kiosk.model.game import Clip, Standing
from kiosk.model.names import isolated, right_to_left
from kiosk.model.roster import MAX_SIDES
from kiosk.model.text import tr
from kiosk.model.views import Buzzers, HostView, Lamp, MenuView, Place, PlayersView, Scene, Screen, SideView


def standing(engine: Engine) -> Standing:
    now = engine.matches.latest.standing if engine.matches.latest else Standing("lobby", ())
    match engine.mode:
        case Playing(menus=(), held=held):
            return replace(now, phase="clock_stopped", turn=None) if held else now
        case Asleep() | Resume():
            return replace(now, phase="asleep" if isinstance(engine.mode, Asleep) else "resume", turn=None)
    return replace(now, phase="menu", turn=None)


def clip(engine: Engine) -> Clip:
    mode = awake(engine.mode)
    wanted = mode.match.game.clip(mode.match.state) if isinstance(mode, Playing) else None
    return replace(wanted, playing=wanted.playing and bool(on_air(engine.mode))) if wanted else Clip()


def music(engine: Engine, screen: Screen) -> str | None:
    if screen.clock and screen.clock.running:
        return None if clip(engine).playing else "clock"
    paused = isinstance(screen.data, scenes.Pause) and not on_air(engine.mode)
    return "theme" if paused or isinstance(engine.mode, Lobby | Resume | Attract) else None


def offers(engine: Engine) -> tuple[Offer, ...]:
    """The host's. In play they are found without building the whole view, since a press is waiting."""
    mode = engine.mode
    return match_views.offers(mode) if isinstance(mode, Playing) and not mode.menus else host(engine).offers


def host(engine: Engine) -> HostView:
    match mode := engine.mode:
        case Asleep() | Attract():
            wake = Offer(WAKE, tr("Wake"), tuple(Key))
            view = HostView(
                tr("Lobby"), tr("Press any key."), offers=(wake,), asleep=isinstance(mode, Asleep)
            )
        case Testing(test):
            view = test.host()
        case Playing(menus=()):
            view = match_views.host(mode)
            if len(engine.race.behind) > 1:
                names = {side.id: side.name for side in mode.match.setup.sides}
                (first, _), *rest = engine.race.behind.items()
                order = [names[first], *(f"{names[side]} +{milliseconds(gap)} ms" for side, gap in rest)]
                view = replace(view, prompt=", ".join(order))
        case Lobby() | Resume() | Playing():
            view = engine.page(mode).host()
        case _:
            assert_never(mode)
    notice = engine.notices.passing
    return replace(view, id=engine.view_id, notice=notice.text if notice else "")


def _scene(engine: Engine) -> Scene:
    match mode := engine.mode:
        case Asleep():
            return scenes.Dark()
        case Attract():
            return scenes.attract(engine.facts)
        case Testing(test):
            return test.screen()
        case Lobby():
            side = engine.page(mode).line.listens
            return scenes.assigning(engine.facts, side) if side else scenes.lobby(engine.facts)
        case Resume(match):
            return scenes.resume(match)
        case Playing(match):
            return scenes.winner(engine.facts, match) if match.over else match_views.scene(match)
        case _:
            assert_never(mode)


def screen(engine: Engine) -> Screen:
    mode, devices = engine.mode, engine.devices
    if isinstance(mode, Asleep):
        return Screen(_scene(engine), asleep=True)
    top = engine.page(mode) if isinstance(mode, Lobby | Resume | Playing) and mode.menus else None
    return Screen(
        *(_with_menu(engine, top) if top else (_scene(engine), None)),
        match_views.clock(mode) if isinstance(mode, Playing) else None,
        engine.race.margin,
        engine.notices.for_tv(isinstance(mode, Playing)),
        devices.invitation,
        devices.status.hotspot if devices.status else None,
        engine.matches.history.choices.edges,
        *(_caption(mode) if isinstance(mode, Playing) else (None, None)),
        right_to_left=right_to_left_names(engine),
    )


def _with_menu(engine: Engine, top: OpenPage) -> tuple[Scene, MenuView | None]:
    """A host with a screen of their own keeps their menus to it."""
    page, mode = top.page, engine.mode
    for_room = page.for_room or page.framed or any(line.listens for line in page.lines)
    if for_room or engine.devices.hands not in ("pad", "phone"):
        return top.scene() or _scene(engine), top.public()
    if scene := top.scene():
        return scene, None
    if isinstance(mode, Playing | Resume):
        holding = scenes.Pause(scenes.score_cards(mode.match), tr("One moment, please"))
        return _scene(engine) if mode.match.over else holding, None
    return OpenPage.of(lobby.opened(engine.facts)[0], engine.facts, False).scene() or _scene(engine), None


def right_to_left_names(engine: Engine) -> tuple[str, ...]:
    choices, match = engine.matches.history.choices, engine.matches.latest
    sides = *choices.teams.sides, *choices.players.sides, *(match.setup.sides if match else ())
    return right_to_left(name for side in sides for name in (side.name, *(m.name for m in side.members)))


def _caption(mode: Playing) -> tuple[str | None, str | None]:
    """What the box says, and what has been typed if it is waiting for words."""
    match = mode.match
    if not match.box or match.over or mode.menus:
        return None, None
    if mode.held:
        return tr("Paused. Press Enter, or Carry on on a phone."), None
    view = match.game.host(match.state)
    if view.entry is None:
        return match.game.caption(match.state), None
    return " ".join(filter(None, [match.game.caption(match.state), view.title])), mode.typed


def coming(engine: Engine) -> list[Scene]:
    """Scenes for the TV to build before they are needed. These are never shown as they are."""
    mode = awake(engine.mode)
    if isinstance(mode, Playing | Resume) and not mode.match.over:
        return [match_views.scene(mode.match), scenes.Winner(scenes.score_cards(mode.match))]
    plan = engine.matches.plan
    facts = engine.facts
    return [plan.game.bare_scene(plan.setup()), scenes.lobby(facts), scenes.title(facts, scenes.tiles(facts))]


def box_hosts(engine: Engine) -> bool:
    """Now or in the next game."""
    mode = awake(engine.mode)
    playing = isinstance(mode, Playing | Resume) and mode.match.box is not None
    return playing or engine.matches.plan.setup().box_hosts


def _lamps(engine: Engine) -> dict[int, Lamp]:
    match mode := engine.mode:
        case Lobby() | Resume() | Attract():
            joined = () if isinstance(mode, Attract) else engine.matches.plan.joined()
            return {n: Lamp.WINNER if n in joined else Lamp.ATTRACT for n in range(1, MAX_SIDES + 1)}
        case Playing(match) if match.over:
            return {side.id: Lamp.WINNER for side in match.winners}
        case Playing(match, menus=()):
            lamps = {match.setup.side(seat).id: lamp for seat, lamp in match.game.lamps(match.state).items()}
            return lamps | dict.fromkeys(engine.race.locked(engine.now), Lamp.LOCKED)
    return {}


def buzzers(engine: Engine) -> Buzzers:
    if isinstance(engine.mode, Testing):
        return engine.mode.test.buzzers()
    race, bindings = engine.race, engine.bindings
    return Buzzers(
        _lamps(engine),
        race.able(engine.now),
        race.since if race.open else 0.0,
        bindings,
        len(lags(engine)) > 1,
    )


def players(engine: Engine) -> PlayersView:
    """Everyone keeps their place through sleep and the self-test."""
    mode, plan, lamps = awake(engine.mode), engine.seating, _lamps(engine)
    if isinstance(mode, Playing | Resume):
        match, live = mode.match, on_air(engine.mode)
        sides = [
            (s, match.game.side_view(match.state, n) if live else SideView())
            for n, s in enumerate(match.setup.sides, 1)
        ]
    else:
        taken = plan.joined() if plan.open and not plan.game.teams else plan.seated()
        every = map(plan.side, range(1, plan.game.sides[-1] + 1))
        sides = [(side if side.id in taken else replace(side, name=""), SideView()) for side in every]
    names = right_to_left_names(engine)
    places = tuple(
        Place(
            side.id,
            side.name,
            side.colour,
            lamps.get(side.id, Lamp.OFF),
            replace(view, text=isolated(view.text, names)),
            plan.game.teams,
            isolated(_says(engine, side.id, lamps.get(side.id)), names),
        )
        for side, view in sides
    )
    pause = ""
    if isinstance(mode, Playing) and mode.match.box and mode.match.left and on_air(engine.mode):
        pause = tr("Carry on") if mode.held else tr("Pause")
    polls = () if isinstance(mode, Playing) else tuple((poll.id, poll.question) for poll in engine.room.open)
    return PlayersView(
        places,
        plan.roster.guests(),
        engine.race.since,
        pause,
        polls,
        plan.choices.locked,
        isinstance(mode, Playing | Resume) and not mode.match.over,
        {guest.guest: guest.name for side in plan.roster.sides for guest in side.guests},
    )


def _says(engine: Engine, side: int, lamp: Lamp | None) -> str:
    """One lamp has several meanings, which a phone can put into words."""
    mode, race = awake(engine.mode), engine.race
    if not isinstance(mode, Playing):
        return tr("You're in")
    if mode.match.over:
        return (
            tr("You won!") if side in (s.id for s in mode.match.winners) else match_views.verdict(mode.match)
        )
    if first := next((s for s in mode.match.setup.sides if s.id in list(race.behind)[:1]), None):
        if first.id == side:
            return tr("First: {name}!").format(name=race.player) if race.player else tr("First!")
        return tr("{name} was first").format(name=first.name)
    return tr("Your turn") if lamp == Lamp.WINNER else ""

"""What the players' presses and phones do in each mode."""

from dataclasses import replace

from kiosk.engine.engine import Engine
from kiosk.engine.match import Match
from kiosk.engine.menus.navigation import OpenPage
from kiosk.engine.modes import Asleep, Lobby, Playing, Resume, Testing, awake, on_air
from kiosk.model.actions import PAUSE, act
from kiosk.model.events import PlayerInput
from kiosk.model.inputs import BUZZ, LAG, Kind, Source
from kiosk.model.memory import Choices
from kiosk.model.roster import Member


def side_of(engine: Engine, source: Source) -> int:
    if source.kind == "phone":
        return engine.seating.roster.guests().get(source.device, 0)
    return source.side(engine.bindings)


def lags(engine: Engine) -> dict[Kind, float]:
    """How late a press can arrive, for each kind of input that is in the game."""
    lags: dict[Kind, float] = {"pin": LAG["pin"]}
    mode, invitation = engine.mode, engine.devices.invitation
    if isinstance(mode, Playing):
        if any(mode.match.seat(side_of(engine, source)) for source in engine.devices.plugged.sources):
            lags["controller"] = LAG["controller"]
        if invitation and invitation.players:
            lags["phone"] = invitation.lag + LAG["phone"]
    return lags


def press(engine: Engine, press: PlayerInput) -> bool:
    """True if it was taken, or woke the box."""
    was_asleep = isinstance(engine.mode, Asleep)
    if engine.rouse() and was_asleep:
        return True
    side = side_of(engine, press.source)
    match engine.mode:
        case Testing(test):
            test.pressed(press.source)
            engine.cues.append("buzz")
        case Lobby() as mode if press.action == BUZZ and engine.page(mode).line.listens:
            _assign(engine, engine.page(mode), press.source)
        case Lobby() if press.action == BUZZ:
            _join(engine, side, engine.matches.plan.with_joined(side))
        case Playing(match) if seat := match.seat(side):
            return (_buzz if press.action == BUZZ else _side_action)(engine, match, seat, press)
    return False


def _assign(engine: Engine, page: OpenPage, source: Source) -> None:
    """The next side is asked at once, so the same buzzer pressed again must not go to that one."""
    if source.key != page.frame.heard:
        engine.matches.choose(engine.matches.plan.with_source(page.line.listens, source))
        moved = replace(page.frame, cursor=page.frame.cursor + 1, under=("", 0), heard=source.key)
        engine.with_menus((*engine.menus[:-1], moved))
        engine.cues.append("join")
        engine.changed()


def _buzz(engine: Engine, match: Match, seat: int, press: PlayerInput) -> bool:
    side, able = match.setup.side(seat).id, engine.race.able(press.at)
    if side in able:
        engine.apply(match, act("buzz", seat))
        engine.changed()
        guests = engine.seating.roster.side(side).guests if press.source.kind == "phone" else ()
        name = next((guest.name for guest in guests if guest.guest == press.source.device), "")
        engine.race.won(side, press.at, able, "" if name == match.setup.name(seat) else name)
    elif engine.race.lost(side, press.at, int(match.setup.rules.get("lockout", 0)) / 1000):
        engine.cues.append("locked")
    return side in able


def _side_action(engine: Engine, match: Match, seat: int, press: PlayerInput) -> bool:
    if press.action == PAUSE:
        return _pause(engine, match)
    if press.action.name == "say":
        asks = match.game.side_view(match.state, seat).asks
        return press.action.args == (asks,) and engine.say(press.action.text) is not None
    action, before = replace(press.action, args=(seat, *press.action.args)), match.offers
    if not (on_air(engine.mode) and press.at >= engine.race.since and match.side_may(action)):
        return False
    engine.apply(match, action)
    # Unless the host's keys have changed, a press of theirs that is on its way still stands.
    engine.changed(keys=match.offers != before)
    return True


def _pause(engine: Engine, match: Match) -> bool:
    mode = engine.mode
    if not (match.box and match.left and isinstance(mode, Playing) and not mode.menus):
        return False
    match.note_clock()
    engine.enter(replace(mode, held=not mode.held))
    return True


def join(engine: Engine, guest: Member, side: int, replaces: str = "") -> None:
    engine.rouse()
    mode, plan = awake(engine.mode), engine.seating
    holders = set() if plan.game.teams else {holder.guest for holder in plan.roster.side(side).guests}
    if plan.choices.locked or holders - {guest.guest, replaces}:
        return
    if not isinstance(mode, Playing | Resume):
        if 1 <= side <= plan.game.sides[-1]:
            _join(engine, side, plan.with_guest(side, guest))
    elif mode.match.seat(side):
        choices = plan.with_roster(plan.roster.without_guests(holders).with_guest(side, guest))
        engine.matches.choose(replace(choices, game=engine.matches.history.choices.game))


def _join(engine: Engine, side: int, choices: Choices) -> None:
    seated = engine.matches.plan.seated()
    engine.matches.choose(choices)
    if side in engine.matches.plan.seated():
        engine.cues.append("join")
    if engine.matches.plan.seated() != seated:
        engine.changed()

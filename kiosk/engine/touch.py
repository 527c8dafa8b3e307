"""What a host with a touch screen has besides the pad's view: the standings, and words that name no key."""

import re
from dataclasses import replace

from kiosk.engine import views
from kiosk.engine.engine import Engine
from kiosk.engine.match import Match
from kiosk.engine.menus import in_play, phones
from kiosk.engine.menus.page import Frame
from kiosk.engine.modes import Asleep, Attract, Playing, Testing
from kiosk.model.actions import BACK, INVITE, NEXT, Action, Offer, act
from kiosk.model.hosting import Overview, Tile
from kiosk.model.names import isolated
from kiosk.model.options import Request
from kiosk.model.text import tr
from kiosk.model.views import HostView

_SIDE, _SOUND = "side_page", act("test_sound")


def view(engine: Engine, host: HostView) -> HostView:
    """`host` is the pad's."""
    match mode := engine.mode:
        case Asleep() | Attract():
            host = replace(host, text=tr("The box is resting."))
        case Testing():
            offers = Offer(_SOUND, tr("Play a sound")), Offer(BACK, tr("Done"))
            host = replace(host, text=tr("Press each buzzer, and watch the TV."), prompt="", offers=offers)
        case Playing(match, menus):
            overview = Overview(_tiles(match, not menus), "" if menus else _ahead(match))
            opening = (Offer(tile.action, tile.name) for tile in overview.tiles if tile.action)
            host = replace(host if menus else _with_no_pad(host), overview=overview)
            host = replace(host, offers=(*host.offers, *opening))
    if engine.menus and not isinstance(mode, Asleep | Attract):
        host = replace(host, inviting=engine.menus[-1].build is phones.host_code)
    return _in_order(host, views.right_to_left_names(engine))


def _tiles(match: Match, on_air: bool) -> tuple[Tile, ...]:
    standing, open = match.standing, on_air and not match.over
    return tuple(
        Tile(
            side.name,
            side.colour,
            score,
            standing.strikes[seat - 1] if standing.strikes else 0,
            seat == standing.turn,
            act(_SIDE, seat) if open else None,
        )
        for seat, (side, score) in enumerate(zip(match.setup.sides, match.score_texts(), strict=True), 1)
    )


def _ahead(match: Match) -> str:
    return "" if match.box or match.over else match.game.ahead(match.state)


def _with_no_pad(host: HostView) -> HostView:
    pad = re.escape(tr("the pad"))

    def reworded(text: str) -> str:
        return re.sub(rf"\b{pad}\b", tr("the phone"), text)

    offers = tuple(replace(o, label=reworded(o.label)) if o.action == NEXT else o for o in host.offers)
    # With rows, or an answer awaited, the text is somebody's question.
    asking = host.rows or host.reading or host.entry is not None
    return replace(host, text=host.text if asking else reworded(host.text), offers=offers)


def _in_order(host: HostView, names: tuple[str, ...]) -> HostView:
    if not names:
        return host
    return replace(
        host,
        title=isolated(host.title, names),
        text=isolated(host.text, names),
        prompt=isolated(host.prompt, names),
        rows=tuple(
            replace(r, text=isolated(r.text, names), value=isolated(r.value, names)) for r in host.rows
        ),
        offers=tuple(replace(offer, label=isolated(offer.label, names)) for offer in host.offers),
    )


def perform(engine: Engine, action: Action) -> bool:
    """True if it was one of the actions that no key has."""
    match engine.mode:
        case Testing(test) if action == _SOUND:
            engine.cues += test.next_sound()
        case Testing():
            return False
        case Playing(match, menus=()) if action in (tile.action for tile in _tiles(match, True)):
            match.note_clock()
            engine.carry_out(Frame(in_play.side, (match, *action.args)))
        case mode if action == INVITE:
            if isinstance(mode, Playing):
                mode.match.note_clock()
            engine.carry_out(Request.PHONES_ON)
            if not (engine.menus and engine.menus[-1].build is phones.host_code):
                engine.carry_out(Frame(phones.host_code))
        case _:
            return False
    engine.changed()
    return True

"""What the host is holding. With a screen of their own, the TV need not show the room their menus."""

from dataclasses import replace

from kiosk.engine.engine import Engine
from kiosk.engine.facts import Hands
from kiosk.engine.menus import phones
from kiosk.engine.menus.page import Go
from kiosk.engine.modes import Playing
from kiosk.model.events import Notice
from kiosk.model.text import tr
from kiosk.model.views import Invitation


def took(engine: Engine, hands: Hands) -> None:
    if hands != engine.devices.hands:
        engine.devices = replace(engine.devices, hands=hands)


def pad_changed(engine: Engine, present: bool) -> None:
    engine.devices = replace(engine.devices, pad=present)
    if engine.devices.hands == ("" if present else "pad"):
        took(engine, "pad" if present else "")


def phones_changed(engine: Engine, before: Invitation | None) -> None:
    now, holding = engine.devices.invitation, engine.devices.hands == "phone"
    was_there, there = bool(before and before.hosted), bool(now and now.hosted)
    if there and not was_there:
        engine.notices.post(Notice("", "host phone"))
        invited = bool(engine.menus) and engine.menus[-1].build is phones.host_code
        if invited:
            engine.carry_out(Go.CLOSE)
            engine.changed()
        if invited or not engine.devices.hands:
            took(engine, "phone")
    elif holding and was_there and not there:
        _stop_clock(engine)
    if holding and not (now and now.claimed):
        took(engine, "")


def _stop_clock(engine: Engine) -> None:
    mode = engine.mode
    if isinstance(mode, Playing) and not mode.match.box:
        engine.hold_clock()
        if engine.mode is not mode:
            engine.changed()
            engine.notices.post(
                Notice(
                    tr("The host's phone lost its link, so the clock has stopped."), "host phone", on_tv=True
                )
            )

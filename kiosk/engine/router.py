"""The one door for every device's events, with the guards against stale and doubled presses."""

import math
from typing import assert_never

from kiosk.engine.engine import Engine
from kiosk.model.actions import BACK, GO, Action, Key
from kiosk.model.events import (
    BoxChanged,
    Buzz,
    Command,
    DecksChanged,
    Event,
    Joined,
    KeyPress,
    Notice,
    PadPresent,
    PhonesChanged,
    Released,
    Stuck,
)
from kiosk.model.text import one_line, tr
from kiosk.model.views import MAX_NAME

DOUBLE_PRESS = 0.34  # seconds; it also keeps keyed effects under three flashes a second
# Longer than any buzz, and shorter than a button that was stuck.
_LONG_PRESS = (2.0, 9.0)
_DIAL = (Key.UP, Key.DOWN)
# On a touch screen the next view's button lies under the same finger, so all taps are alike.
_TAP = "tap"


class InputRouter:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._last_press: tuple[object, float, int] = (None, -math.inf, 0)  # control, time, menu depth

    def handle(self, event: Event) -> None:
        engine = self._engine
        match event:
            case Buzz():
                engine.buzz(event)
            case KeyPress(key, view):
                self._key(key, view)
            case Command(action, view):
                self._command(action, view)
            case Released():
                self._released(event)
            case Stuck():
                self._stuck(event)
            case PadPresent(present):
                self._pad(present)
            case Joined(buzzer, name):
                engine.join(buzzer, one_line(name)[:MAX_NAME])
            case PhonesChanged(invitation):
                switched = (invitation is None) != (engine.box.invitation is None)
                engine.box.invitation = invitation
                if switched:
                    engine.rows_moved()
            case Notice():
                engine.notices.post(event)
            case BoxChanged(status):
                engine.box_changed(status)
            case DecksChanged():
                engine.rows_moved()
            case _:
                assert_never(event)

    def _key(self, key: Key, view: int | None) -> None:
        engine = self._engine
        if self._woke(key):
            return
        if engine.self_test:
            engine.cues += engine.self_test.key(key)
            if engine.self_test.finished:
                engine.perform(BACK)
            return
        if key not in _DIAL and not self._fresh(key, view):
            return
        offer = next((offer for offer in engine.offers() if key in offer.keys), None)
        if offer:
            engine.perform(offer.action)
        elif key not in _DIAL:
            engine.notices.post(Notice(tr("{key} does nothing now").format(key=key)))

    def _command(self, action: Action, view: int | None) -> None:
        if not self._woke(_TAP) and self._fresh(_TAP, view):
            self._engine.perform(action)

    def _woke(self, control: object) -> bool:
        woke = self._engine.rouse()
        if woke:
            self._fresh(control, None)
        return woke

    def _fresh(self, control: object, view: int | None) -> bool:
        engine = self._engine
        control = Key.A if control in GO else control
        last_control, last_time, last_depth = self._last_press
        # Quick presses are normal in a menu. But a tap that opened a page must not also choose on it.
        browsing = engine.menus.depth and (control != _TAP or engine.menus.depth == last_depth)
        if control == last_control and engine.now - last_time < DOUBLE_PRESS and not browsing:
            engine.notices.post(Notice(tr("Double press ignored")))
            return False
        if view is not None and view != engine.view_id:
            engine.notices.post(Notice(tr("Too late: look again")))
            return False
        self._last_press = (control, engine.now, engine.menus.depth)
        return True

    def _released(self, event: Released) -> None:
        engine = self._engine
        if engine.self_test:
            engine.self_test.released(event)
        elif not engine.evening.playing and _LONG_PRESS[0] <= event.held <= _LONG_PRESS[1]:
            engine.box.switch_phones(True)

    def _stuck(self, event: Stuck) -> None:
        stuck = self._engine.stuck
        (stuck.add if event.stuck else stuck.discard)(event.buzzer)
        text = tr("Buzzer {n} is stuck down.").format(n=event.buzzer) if event.stuck else ""
        self._engine.notices.post(Notice(text, f"stuck {event.buzzer}"))

    def _pad(self, present: bool) -> None:
        if not present:
            self._engine.hold_clock()
        text = "" if present else tr("The host pad is unplugged. The keyboard still works.")
        self._engine.notices.post(Notice(text, "unplugged", on_tv=True))

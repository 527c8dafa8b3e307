"""The laptop's bench: its window, joined to a pad that the kiosk reaches through a real pyserial port."""

from collections.abc import Callable

from hardware.pad.bench import BenchPad
from hardware.pad.link import PadLink
from kiosk.model.actions import INVITE, Key
from kiosk.model.events import Command, Event, KeyPress, Post
from kiosk.model.views import HostView, PlayersView
from ui.bench import BenchWindow
from ui.keyboard import Keyboard
from ui.tv import Tv


class Bench:
    def __init__(
        self,
        tv: Tv,
        keyboard: Keyboard,
        post: Post,
        press_buzzer: Callable[[int, bool], None],
        phones_allowed: bool,
    ) -> None:
        self._post = post
        self._window = BenchWindow(
            tv,
            keyboard,
            self._press,
            press_buzzer,
            (lambda: post(Command(INVITE))) if phones_allowed else None,
        )
        self.pad = BenchPad(self._pad_changed)
        self._link = PadLink(self.pad.url, self._from_pad)
        self._link.start()
        self.window = self._window.window
        self.show_lamps = self._window.show_lamps

    def _press(self, key: Key) -> None:
        if self.pad.connected:
            self.pad.press(key)
        else:
            self._post(KeyPress(key))

    def _from_pad(self, event: Event) -> None:
        # Its coming and going must not pass for the real pad's.
        if isinstance(event, KeyPress):
            self._post(event)

    def _pad_changed(self) -> None:
        self._window.show_pad(self.pad.pixels(), self.pad.lights())

    def show(self, players: PlayersView, host: HostView) -> None:
        self._link.show(host)
        self._window.show(players, host)

    def close(self) -> None:
        self._link.close()
        self.pad.close()
        self._window.close()

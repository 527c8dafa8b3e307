"""Switches the phone server on and off. While it is off, none of it is even imported."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from kiosk.model.desk import Workshop
from kiosk.model.events import Post
from kiosk.model.views import HostView, PlayersView

if TYPE_CHECKING:
    from ui.phone.server import PhoneServer


def keyboard_attached() -> bool:
    return any(Path("/dev/input/by-path").glob("*-event-kbd"))


class Phones:
    def __init__(
        self, address: tuple[str, int], post: Post, workshop: Callable[[], Workshop], language: str
    ) -> None:
        self._arguments = address, post, workshop, language
        self._server: PhoneServer | None = None

    def switch_on(self) -> None:
        from ui.phone.server import PhoneServer

        self.switch_off()  # one that could not listen
        self._server = PhoneServer(*self._arguments)
        self._server.start()

    def new_host_code(self) -> None:
        if self._server:
            self._server.new_host_code()

    def show(self, players: PlayersView, host: HostView) -> None:
        if self._server:
            self._server.show(players, host)

    def switch_off(self) -> None:
        if self._server:
            self._server.close()
            self._server = None

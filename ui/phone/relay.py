"""For a browser that will not open a WebSocket here: the box opens it instead, and the page polls.

The socket goes to this same server and is counted under the phone's address, so every limit still holds.
The server takes no request bodies, so a message comes in headers, a piece at a time.
"""

import asyncio
import json
import logging
import secrets
from base64 import b64decode
from contextlib import suppress
from dataclasses import dataclass, field

from websockets.asyncio.client import ClientConnection, connect
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed, WebSocketException

from ui.phone import limits, network
from ui.phone.link import Entrance, Link

PREFIX = "/relay/"
# Another site's page cannot add a header of its own, so this also does the work of the origin check.
_NAME, _PIECE = "Buzzbox-Relay", "Buzzbox-Piece"
_POLL = 5.0  # seconds that a poll waits for news
_ABSENCE = 2.5  # with no poll for so long, the phone has gone
_BATCH = 0.005


class Refused(Exception):
    pass


@dataclass(slots=True)
class _Relayed:
    socket: ClientConnection
    link: Link  # the server's end of it
    expiry: asyncio.TimerHandle
    pieces: bytearray = field(default_factory=bytearray)
    polling: bool = False


class Relay:
    def __init__(self, entrance: Entrance, log: logging.Logger) -> None:
        self._entrance = entrance
        self._log = log
        self._open: dict[str, _Relayed] = {}

    async def respond(self, link: Link, verb: str, headers: Headers) -> str:
        names = headers.get_all(_NAME)
        if len(names) != 1:
            raise Refused
        if verb == "open":
            return await self._begin(link)
        relayed = self._open.get(names[0])
        if relayed is None:
            raise Refused
        if relayed.link.trusted:
            self._entrance.excuse(link)
        try:
            if verb == "hear":
                return await self._hear(link, names[0], relayed)
            await self._carry(relayed, verb, b64decode("".join(headers.get_all(_PIECE)), validate=True))
        except (ConnectionClosed, ValueError):
            raise Refused from None
        return ""

    async def _begin(self, link: Link) -> str:
        url = network.base_url(*link.local_address[:2])
        try:
            socket = await connect(
                url.replace("http", "ws", 1) + "socket",
                additional_headers={"Origin": url.rstrip("/")},
                proxy=None,
                compression=None,
                ping_interval=None,
                max_size=None,
                logger=self._log,
            )
        except (OSError, TimeoutError, WebSocketException):
            raise Refused from None
        inner = next((e for e in self._entrance.links if e.remote_address == socket.local_address), None)
        if inner is None:
            raise Refused
        inner.address = link.address
        name = secrets.token_urlsafe(18)
        self._open[name] = _Relayed(socket, inner, self._expiry(name, limits.GREETING_TIME))
        return name

    def _expiry(self, name: str, delay: float) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(delay, self._end, name)

    def _end(self, name: str) -> None:
        if relayed := self._open.pop(name, None):
            relayed.expiry.cancel()
            relayed.socket.transport.abort()

    async def _hear(self, link: Link, name: str, relayed: _Relayed) -> str:
        if relayed.polling:
            raise Refused
        link.admit()
        relayed.polling = True
        relayed.expiry.cancel()
        heard: list[str | bytes] = []
        try:
            with suppress(TimeoutError):
                while sum(map(len, heard)) < limits.MAX_CHUNK:
                    heard.append(await asyncio.wait_for(relayed.socket.recv(), _BATCH if heard else _POLL))
        except ConnectionClosed:
            if not heard:
                self._end(name)
                raise
        finally:
            relayed.polling = False
            relayed.expiry = self._expiry(name, _ABSENCE)
        return json.dumps(heard)

    async def _carry(self, relayed: _Relayed, verb: str, piece: bytes) -> None:
        if verb not in ("piece", "text", "bytes") or len(relayed.pieces) + len(piece) > limits.MAX_CHUNK:
            raise Refused
        relayed.pieces += piece
        if verb != "piece":
            message, relayed.pieces = bytes(relayed.pieces), bytearray()
            await relayed.socket.send(message, text=verb == "text")

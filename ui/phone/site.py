"""Plain HTTP: a fixed set of files with nothing of the game in them, and the checks before a socket."""

import json
import re
from html import escape
from http import HTTPStatus
from importlib.resources import files
from pathlib import PurePath

from websockets.asyncio.server import ServerConnection
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from ui.phone import limits, network, relay
from ui.phone.editor_wording import editor_words
from ui.phone.link import Link
from ui.phone.wording import page_words

HOST_PAGE = "host"
_SOCKET = "/socket"
_RANGE = re.compile(r"bytes=([0-9]{1,9})-([0-9]{0,9})")
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mp4": "video/mp4",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
# Some phones' browsers do not count a WebSocket as 'self'.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; "
    "media-src 'self'; connect-src 'self' ws://{host}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_SUCCESS_PAGE = "<HTML><HEAD><TITLE>Success</TITLE></HEAD><BODY>Success</BODY></HTML>"
# What phones fetch to see whether a network has the internet. The hotspot sends these here, whatever the
# name, and a phone that gets the answer it expects is likelier to stay.
_PROBES = {
    "/generate_204": "",
    "/gen_204": "",
    "/hotspot-detect.html": _SUCCESS_PAGE,
    "/library/test/success.html": _SUCCESS_PAGE,
    "/connecttest.txt": "Microsoft Connect Test",
    "/ncsi.txt": "Microsoft NCSI",
    "/success.txt": "success\n",
}


class Site:
    def __init__(self, listening_on: str, language: str, polls: relay.Relay) -> None:
        self._relay = polls
        self._names = network.own_names(listening_on)
        self._files = _load(language)

    async def respond(self, link: ServerConnection, request: Request) -> Response | None:
        """None lets the WebSocket handshake go on."""
        hosts, path = request.headers.get_all("Host"), request.path.partition("?")[0]
        if path in _PROBES:
            return link.respond(HTTPStatus.OK if _PROBES[path] else HTTPStatus.NO_CONTENT, _PROBES[path])
        if len(hosts) != 1 or not network.is_ours(hosts[0], self._names):
            return link.respond(HTTPStatus.FORBIDDEN, "Unknown host name. Use the address on the TV.\n")
        if path == _SOCKET:
            if request.headers.get_all("Origin") == [f"http://{hosts[0]}"]:
                return None
            return link.respond(HTTPStatus.FORBIDDEN, "Only the box's own pages may connect.\n")
        if path.startswith(relay.PREFIX):
            assert isinstance(link, Link)
            return await self._relayed(link, path.removeprefix(relay.PREFIX), request.headers)
        if path not in self._files:
            return link.respond(HTTPStatus.NOT_FOUND, "No such page. Use the address on the TV.\n")
        content_type, body = self._files[path]
        headers = {
            "Content-Type": content_type,
            "Content-Length": str(len(body)),
            "Content-Security-Policy": _POLICY.format(host=hosts[0]),
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            "Cache-Control": "no-cache",
            "Connection": "close",
        }
        # Safari plays a video only from a server that gives ranges.
        if asked := _RANGE.fullmatch("".join(request.headers.get_all("Range"))):
            start = int(asked[1])
            if part := body[start : int(asked[2] or len(body)) + 1]:
                headers["Content-Range"] = f"bytes {start}-{start + len(part) - 1}/{len(body)}"
                headers["Content-Length"] = str(len(part))
                return Response(HTTPStatus.PARTIAL_CONTENT, "Partial Content", Headers(headers), part)
        return Response(HTTPStatus.OK, "OK", Headers(headers), body)

    async def _relayed(self, link: Link, verb: str, headers: Headers) -> Response:
        try:
            response = link.respond(HTTPStatus.OK, await self._relay.respond(link, verb, headers))
        except relay.Refused:
            response = link.respond(HTTPStatus.GONE, "No such connection.\n")
        response.headers["Cache-Control"] = "no-store"
        return response


def _load(language: str) -> dict[str, tuple[str, bytes]]:
    bodies = {page.name: page.read_bytes() for page in (files("ui.phone") / "pages").iterdir()}
    bodies["words.js"] = f"export default {json.dumps(page_words())};".encode()
    bodies["editor/words.js"] = f"export default {json.dumps(editor_words())};".encode()
    bodies["limits.js"] = f"export const DOUBLE_TAP = {limits.DOUBLE_TAP * 1000};".encode()
    bodies["display.ttf"] = (files("fontpkg_lilita_one") / "files" / "LilitaOne-Regular.ttf").read_bytes()
    site = {
        f"/{name}": (kind, body)
        for name, body in bodies.items()
        if (kind := _TYPES.get(PurePath(name).suffix))
    }
    frame, tag = bodies["frame.html"].decode(), escape(language.replace("_", "-"))
    for path, page in (("/", "buzzer"), (f"/{HOST_PAGE}", "host"), ("/editor", "editor")):
        html = frame.format(language=tag, page=page, body=bodies[f"{page}.html"].decode())
        site[path] = "text/html; charset=utf-8", html.encode()
    return site

"""A deck on its way from the host's phone: one at a time, in pieces, each asked for in turn."""

import asyncio
import io
import logging
from collections.abc import Callable
from dataclasses import dataclass

from kiosk.model.decks import DeckInfo
from kiosk.model.text import one_line, tr
from ui.phone import limits, messages
from ui.phone.link import Link


@dataclass(frozen=True, slots=True)
class _Arriving:
    link: Link
    name: str
    size: int
    data: io.BytesIO


class Uploads:
    def __init__(self, keep: Callable[[str, bytes], DeckInfo], tell_host: Callable[[str], None]) -> None:
        self._keep = keep
        self._tell_host = tell_host
        self._arriving: _Arriving | None = None
        self._reading: asyncio.Task[None] | None = None

    def begin(self, link: Link, name: str, size: int) -> None:
        name = one_line(name)
        if refusal := self._refusal(size):
            link.tell(_refused(name, refusal))
            return
        # The newer wins, since the older may be from a page that has died unnoticed.
        if (older := self._arriving) and older.link is not link:
            older.link.drop()
        self._arriving = _Arriving(link, name, size, io.BytesIO())
        self.receive(link, b"")

    def _refusal(self, size: int) -> str:
        if size <= 0:
            return tr("The file is empty.")
        if size > limits.MAX_UPLOAD:
            text = tr("The file is larger than {n} MB. Use a USB stick.")
            return text.format(n=limits.MAX_UPLOAD // 2**20)
        if self._reading and not self._reading.done():
            return tr("Another deck is still being read. Try again in a moment.")
        return ""

    def receive(self, link: Link, chunk: bytes) -> None:
        file = self._arriving
        if file is None or file.link is not link or file.data.tell() + len(chunk) > file.size:
            raise messages.BadMessage("more data than was announced")
        file.data.write(chunk)
        link.tell(messages.encode("progress", received=file.data.tell(), chunk=limits.MAX_CHUNK))
        if file.data.tell() == file.size:
            self._arriving = None
            self._reading = asyncio.create_task(self._read(file.name, file.data.getvalue()))

    def abandon(self, link: Link) -> None:
        if self._arriving and self._arriving.link is link:
            self._arriving = None

    async def _read(self, name: str, data: bytes) -> None:
        try:
            report = messages.deck(await asyncio.to_thread(self._keep, name, data))
        except Exception:
            # Whatever went wrong, the host must not be left watching a progress bar.
            logging.getLogger(__name__).exception("could not read the uploaded deck %r", name)
            report = _refused(name, tr("The file could not be read."))
        self._tell_host(report)


def _refused(name: str, why: str) -> str:
    return messages.deck(DeckInfo("", name, None, "own", warnings=(why,)))

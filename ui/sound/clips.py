"""A question's sound, decoded as it plays by `ui.sound.decoder`.

Invariants:
- Only the decoder's process touches the file, so a bad one or a slow stick cannot hurt the kiosk.
- It is never more than _AHEAD blocks in front, so a clip of any length costs the same memory.
- `read`, on the device's thread, never waits.
"""

import queue
import subprocess
import threading
from array import array
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from kiosk.model.text import one_line, tr
from ui.sound.pcm import RATE, WIDTH
from ui.sound.processes import start_process

_BLOCK = RATE // 10 * WIDTH
_AHEAD = 50


class Clip:
    def __init__(self, path: str, playing: bool, warn: Callable[[str], None]) -> None:
        self.playing = playing
        self._name = one_line(Path(path).name)
        self._warn = warn
        self._blocks: queue.Queue[bytes] = queue.Queue(_AHEAD)
        self._unread = b""
        self._audible: bool | None = None  # None until it has begun
        self._closed = False
        self._process: subprocess.Popen[bytes] | None = None
        try:
            self._process = start_process("decoder", path)
        except (OSError, ValueError):
            self._fail()
        else:
            threading.Thread(target=self._fetch, args=(self._process,), name="clip", daemon=True).start()

    def read(self, frames: int) -> "array[int]":
        """Empty when there is nothing to hear. A pause fades over one block, or it would click."""
        playing, size = self.playing, frames * WIDTH
        if not playing and not self._audible:
            return array("h")
        with suppress(queue.Empty):
            while len(self._unread) < size:
                self._unread += self._blocks.get_nowait()
        data, self._unread = self._unread[:size], self._unread[size:]
        if not data:
            return array("h")
        samples = array("h", data.ljust(size, b"\0"))
        was, self._audible = self._audible, playing
        if was in (None, playing):
            return samples
        return array("h", [x * (n if playing else frames - n) // frames for n, x in enumerate(samples)])

    def close(self) -> None:
        self._closed, self.playing = True, False
        if self._process:
            self._process.kill()
        with suppress(queue.Empty):
            self._blocks.get_nowait()  # `_fetch` may be waiting for room

    def _fetch(self, process: "subprocess.Popen[bytes]") -> None:
        assert process.stdout
        with process:
            while not self._closed and (block := process.stdout.read(_BLOCK)):
                self._blocks.put(block)
        if process.returncode and not self._closed:
            self._fail()

    def _fail(self) -> None:
        text = tr("{file} cannot be played. It is missing, damaged, or not WAV, Ogg Vorbis, MP3 or FLAC.")
        self._warn(text.format(file=self._name))

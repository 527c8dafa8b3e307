"""Makes lines ahead of need on a thread of its own, and gives the speaker those that are to be said.

- No call waits for Piper or the disk. A line that is not ready is said when it is, unless that is too late.
- Piper runs only while something is wanted.
"""

import logging
import threading
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from kiosk.model.events import Notice, Post
from kiosk.model.text import tr
from ui.voice.model import VoiceError
from ui.voice.piper import Piper, sayable
from ui.voice.recordings import Recordings

log = logging.getLogger(__name__)

TOO_LATE = 5.0  # seconds
_NICENESS = 10  # the TV comes first
_GIVE_UP = 3  # failures in a row


def _sayable(lines: Iterable[str]) -> list[str]:
    return list(filter(None, map(sayable, lines)))


class Voice:
    def __init__(
        self, model: Path, cache: Path, speak: Callable[[Path], None], hush: Callable[[], None], post: Post
    ) -> None:
        self._model = model
        self._recordings = Recordings(cache, model)
        self._speak, self._hush, self._post = speak, hush, post
        self._lock = threading.Lock()  # never held over I/O
        self._woken = threading.Event()
        self._soon: tuple[str, ...] = ()
        self._due: list[str] = []
        self._deadline = 0.0
        self._ready: set[str] = set()
        self._failed: set[str] = set()
        self._piper: Piper | None = None
        self._closed = False
        self._thread = threading.Thread(target=self._run, name="voice", daemon=True)
        self._thread.start()

    def prepare(self, lines: tuple[str, ...]) -> None:
        if lines != self._soon:
            self._soon = lines
            self._woken.set()

    def say(self, lines: Iterable[str]) -> None:
        """In place of whatever is being said."""
        with self._lock:
            self._due, self._deadline = _sayable(lines), time.monotonic() + TOO_LATE
            self._hush()
            self._hand_over()
        self._woken.set()

    def close(self) -> None:
        self._closed = True
        self._woken.set()
        if piper := self._piper:
            piper.interrupt()
        self._thread.join(2)

    def _hand_over(self) -> None:
        if time.monotonic() > self._deadline:
            self._due = []
        while self._due and (self._due[0] in self._ready or self._due[0] in self._failed):
            if (line := self._due.pop(0)) in self._ready:
                self._speak(self._recordings.path(line))

    def _run(self) -> None:
        failures = 0
        while not self._closed:
            self._woken.clear()
            try:
                if self._step():
                    failures = 0
                elif not self._closed:
                    self._woken.wait()
            except (VoiceError, OSError) as error:
                self._stop_piper()
                failures += 1
                if failures == _GIVE_UP and not self._closed:
                    log.warning("The voice has stopped: %s", error)
                    text = tr("The voice has stopped, and the game plays on: {cause}")
                    self._post(Notice(text.format(cause=error), "voice"))
                    break
        self._stop_piper()

    def _step(self) -> bool:
        """Makes the most urgent line. False if there was none to make."""
        with self._lock:
            wanted = [*self._due]
        wanted += _sayable(self._soon)
        ready = {line for line in wanted if self._recordings.path(line).exists()}
        with self._lock:
            self._ready = ready
            self._hand_over()
        if not wanted:
            self._stop_piper()
            return False
        # Even with nothing to make, since the model takes seconds to load.
        piper = self._piper = self._piper or Piper(self._model, _NICENESS)
        line = next((line for line in wanted if line not in ready and line not in self._failed), None)
        if line is None or self._closed:
            return False
        try:
            self._recordings.store(line, piper.make(line), wanted)
        except VoiceError:
            self._failed.add(line)
            raise
        return True

    def _stop_piper(self) -> None:
        piper, self._piper = self._piper, None
        if piper:
            piper.close()

"""Drives the lamps.

Invariants:
- Whoever changes what is shown writes the pins at once; the thread only keeps the patterns going,
  and sleeps without a time-out while all lamps are steady.
- A winner lit ahead of the engine lasts until the next different `show`, or for GUESS_LASTS.
"""

import math
import threading
import time
from collections.abc import Callable, Sequence
from typing import Any

from hardware.buzzers.patterns import level
from kiosk.model.events import PlayerInput
from kiosk.model.inputs import pin
from kiosk.model.views import Buzzers, Lamp
from kiosk.model.wiring import MAX_PINS

GUESS_LASTS = 1.0
_PINS = [pin(number) for number in range(1, MAX_PINS + 1)]


class Lamps:
    def __init__(self, outputs: Sequence[Any], on_change: Callable[[tuple[bool, ...]], None] | None) -> None:
        self._outputs = outputs
        self._on_change = on_change
        self._changed = threading.Condition()
        self._buzzers = Buzzers()
        self._began = [0.0] * MAX_PINS  # when each lamp's pattern started
        self._levels = (False,) * MAX_PINS
        self._guess = 0
        self._guess_ends = -math.inf
        self._closed = False
        self._thread = threading.Thread(target=self._run, name="lamps", daemon=True)
        self._thread.start()

    def show(self, buzzers: Buzzers) -> None:
        with self._changed:
            if buzzers == self._buzzers or self._closed:
                return
            now = time.monotonic()
            for seat, source in enumerate(_PINS):
                if (new := buzzers.lamp(source)) is not self._buzzers.lamp(source):
                    # The chase needs one clock for all lamps.
                    self._began[seat] = 0.0 if new is Lamp.ATTRACT else now
            self._buzzers = buzzers
            self._guess_ends = -math.inf
            self._write()
            self._changed.notify()

    def pressed(self, buzz: PlayerInput) -> None:
        """Light the lamp of the first press that would win, without waiting for the engine."""
        with self._changed:
            now = time.monotonic()
            if (
                self._buzzers.is_live(buzz.source)
                and not self._buzzers.mixed
                and buzz.at >= self._buzzers.since
                and now >= self._guess_ends
            ):
                self._guess, self._guess_ends = buzz.source.number, now + GUESS_LASTS
                self._write(first=buzz.source.number - 1)
                self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._buzzers, self._guess_ends = Buzzers(), -math.inf
            self._write()
            self._changed.notify()
        self._thread.join()

    def _run(self) -> None:
        with self._changed:
            while not self._closed:
                lasts = self._write()
                self._changed.wait(None if lasts == math.inf else lasts)

    def _write(self, first: int = MAX_PINS) -> float:
        """Set the pins as they should be now, lighting `first` before any other. Gives how long they hold."""
        if first < len(self._outputs):
            self._outputs[first].on()
        now = time.monotonic()
        states = [self._state(seat, now) for seat in range(MAX_PINS)]
        levels = tuple(lit for lit, _ in states)
        if levels != self._levels:
            for output, was, lit in zip(self._outputs, self._levels, levels, strict=False):
                if lit != was:
                    output.value = lit
            self._levels = levels
            if self._on_change:
                self._on_change(levels)
        return min(lasts for _, lasts in states)

    def _state(self, seat: int, now: float) -> tuple[bool, float]:
        if seat >= len(self._outputs):
            return False, math.inf
        if now < self._guess_ends and self._buzzers.is_live(_PINS[seat]):
            return seat + 1 == self._guess, self._guess_ends - now
        return level(self._buzzers.lamp(_PINS[seat]), now - self._began[seat], seat, len(self._outputs))

"""The red lamps of Buzz! sets. A wireless set's handsets are silent until its lamps have been written to."""

import math
import time
from collections.abc import Sequence
from pathlib import Path

from hardware.buzzers.patterns import level
from hardware.controllers.reader import Controller
from kiosk.model.inputs import Source
from kiosk.model.text import tr
from kiosk.model.views import Buzzers, Lamp

SYSTEM = Path("/sys/class/input")


class BuzzLamps:
    def __init__(self) -> None:
        self.fault = ""
        self._began: dict[Source, tuple[Lamp, float]] = {}  # each lamp's pattern, and since when
        self._written: dict[object, tuple[bool, ...]] = {}

    def show(self, buzzers: Buzzers, controllers: Sequence[Controller]) -> float:
        """Sets them as they should be now, and gives the seconds for which that holds."""
        now, lasts = time.monotonic(), math.inf
        written: dict[object, tuple[bool, ...]] = {}
        self.fault = ""
        for device, _, handsets in controllers:
            if device.layout.family != "Buzz!":
                continue
            states = [self._state(buzzers.lamp(one), one, seat, now) for seat, one in enumerate(handsets)]
            levels = tuple(lit for lit, _ in states)
            lasts = min(lasts, *(seconds for _, seconds in states))
            try:
                if self._written.get(device) != levels:
                    _write(device.node, levels)
                written[device] = levels
            except PermissionError:
                self.fault = tr("Buzz! lamps and wireless handsets need a udev rule: see the manual.")
            except OSError:  # it is being plugged in or pulled out
                pass
        self._written = written
        return lasts

    def _state(self, lamp: Lamp, source: Source, seat: int, now: float) -> tuple[bool, float]:
        if source not in self._began or self._began[source][0] is not lamp:
            # The chase needs one clock for all lamps.
            self._began[source] = lamp, 0.0 if lamp is Lamp.ATTRACT else now
        return level(lamp, now - self._began[source][1], seat, 4)


def _write(node: Path, levels: Sequence[bool]) -> None:
    """Through hidraw, since the service may not write to /sys/class/leds."""
    # The report's number comes first, and then its seven bytes.
    report = bytes([0, 0, *(0xFF * lit for lit in levels), 0, 0])
    for raw in (SYSTEM / node.name / "device/device/hidraw").iterdir():
        with (node.parents[1] / raw.name).open("r+b", buffering=0) as file:
            file.write(report)

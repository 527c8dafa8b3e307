"""Where the pins come from: a Pi's header, or mock pins. gpiozero is imported only when one is asked for."""

import threading
import time
from collections import deque
from pathlib import Path
from typing import Any, TypeAlias

from hardware.buzzers.errors import WiringError as WiringError
from kiosk.model.wiring import MAX_PINS, Wiring

Factory: TypeAlias = Any  # a gpiozero pin factory

HEADER_PINS = range(28)
MODEL = Path("/proc/device-tree/model")
_SHORTEST_TAP = 0.01


def is_pi() -> bool:
    try:
        return MODEL.read_bytes().startswith(b"Raspberry Pi")
    except OSError:
        return False


def real_factory() -> Factory:
    """The header's pins through lgpio, and nothing else: other libraries lose the kernel's timestamps."""
    try:
        from hardware.buzzers import chip
    except (ImportError, AttributeError) as error:  # PyPI's lgpio 0.0.0.2 is an empty module
        raise WiringError(
            f"The lgpio library is missing or unusable ({error}). Install python3-lgpio with apt."
        ) from error
    except OSError as error:
        raise WiringError(f"lgpio needs a working directory that it can write to ({error}).") from error
    return chip.ChipFactory(chip.find_header(chip.chip_numbers()))


def mock_factory() -> Factory:
    from gpiozero.pins.mock import MockFactory, MockPin

    class ForgetfulPin(MockPin):  # type: ignore[misc]
        """MockPin keeps every change, and lamps blink all evening."""

        def clear_states(self) -> None:
            super().clear_states()
            self.states: deque[Any] = deque(self.states, maxlen=64)

    return MockFactory(pin_class=ForgetfulPin)


def uses(wiring: Wiring) -> list[tuple[int, str]]:
    """Each pin, with what it is for."""
    return [
        (pin, f"{kind} {seat}")
        for kind, pins in (("button", wiring.buttons), ("lamp", wiring.lamps))
        for seat, pin in enumerate(pins, 1)
    ]


def check(wiring: Wiring) -> None:
    if not 2 <= len(wiring.buttons) <= MAX_PINS:
        raise WiringError(f"There must be 2 to {MAX_PINS} button pins, not {len(wiring.buttons)}.")
    if len(wiring.lamps) > MAX_PINS:
        raise WiringError(f"There can be {MAX_PINS} lamp pins at most, not {len(wiring.lamps)}.")
    taken: dict[int, str] = {}
    for pin, use in uses(wiring):
        if type(pin) is not int or pin not in HEADER_PINS:
            raise WiringError(f"GPIO {pin!r} ({use}) is not on the header: use BCM numbers from 0 to 27.")
        if pin in taken:
            raise WiringError(f"GPIO {pin} is used twice: for {taken[pin]} and for {use}.")
        taken[pin] = use


class MockButtons:
    """Fingers for mock pins. Use it once the Panel has claimed them."""

    def __init__(self, wiring: Wiring, factory: Factory) -> None:
        self._wiring = wiring
        self._factory = factory
        self._lock = threading.Lock()
        self._pressed: dict[int, float] = {}  # when each finger came down

    def set(self, buzzer: int, down: bool) -> None:
        """Never blocks. A buzzer that is not wired does nothing."""
        if not 1 <= buzzer <= len(self._wiring.buttons):
            return
        if down:
            with self._lock:
                self._drive(buzzer, True)
                self._pressed[buzzer] = time.monotonic()
        elif (pressed := self._pressed.get(buzzer)) is not None:
            # A click can be over at once, which the arbiter would take for noise.
            wait = pressed + _SHORTEST_TAP - time.monotonic()
            if wait > 0:
                threading.Timer(wait, self._release, (buzzer, pressed)).start()
            else:
                self._release(buzzer, pressed)

    def _release(self, buzzer: int, pressed: float) -> None:
        with self._lock:
            if self._pressed.get(buzzer) == pressed:
                del self._pressed[buzzer]
                self._drive(buzzer, False)

    def _drive(self, buzzer: int, down: bool) -> None:
        pin = self._factory.pin(self._wiring.buttons[buzzer - 1])
        if down == self._wiring.button_active_low:
            pin.drive_low()
        else:
            pin.drive_high()

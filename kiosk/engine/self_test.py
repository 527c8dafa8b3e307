"""The self-test: what has been seen of each button and key, for the TV and for `buzzbox doctor`."""

from dataclasses import dataclass
from typing import ClassVar

from kiosk.model.actions import BACK, Key, Offer, act
from kiosk.model.events import Released
from kiosk.model.game import Cues
from kiosk.model.inputs import Source
from kiosk.model.roster import MAX_SIDES
from kiosk.model.text import tr
from kiosk.model.views import Buzzers, HostView, Lamp, Scene

_WORN = 0.010  # seconds of bounce
_AS_ON_PAD = tuple(map(Key, [*"12345678", "BACK", "A", "B", "WRONG", "UP", "PUSH", "DOWN"]))


@dataclass(frozen=True, slots=True)
class ButtonReport:
    name: str
    text: str
    good: bool = False
    stuck: bool = False


@dataclass(frozen=True, slots=True)
class SelfTestScene(Scene):
    file: ClassVar = "box/SelfTest"
    buttons: tuple[ButtonReport, ...]
    keys: tuple[tuple[str, bool], ...]  # name, seen
    sound: str


class SelfTest:
    def __init__(self, buttons: tuple[Source, ...], sounds: tuple[str, ...], stuck: set[Source]) -> None:
        self.finished = False
        self.presses = dict.fromkeys(buttons, 0)
        self._sounds = sounds
        self._stuck = stuck
        self._bounce: dict[Source, float] = {}
        self._last_button: Source | None = None
        self._keys: list[Key] = []
        self._played = 0

    def pressed(self, button: Source) -> None:
        if button.kind != "phone":
            self.presses[button] = self.presses.get(button, 0) + 1
            self._last_button = button

    def released(self, event: Released) -> None:
        self._bounce[event.source] = max(event.bounce, self._bounce.get(event.source, 0.0))

    def key(self, key: Key) -> Cues:
        self.finished = key is Key.BACK and self._keys[-1:] == [key]
        self._keys = [*(other for other in self._keys if other is not key), key]
        return (key is Key.A and self.next_sound()) or ("move",)

    def next_sound(self) -> Cues:
        if not self._sounds:
            return ()
        self._played += 1
        return (self._sound(),)

    def _sound(self) -> str:
        return self._sounds[(self._played - 1) % len(self._sounds)] if self._played else ""

    def report(self, button: Source) -> ButtonReport:
        if button in self._stuck:
            return ButtonReport(button.label, tr("Stuck down"), stuck=True)
        if not self.presses[button]:
            return ButtonReport(button.label, tr("Silent so far"))
        bounce = self._bounce.get(button, 0.0)
        text = tr("Pressed ×{n}, bounce {ms} ms").format(n=self.presses[button], ms=f"{bounce * 1000:.1f}")
        return ButtonReport(
            button.label, text if bounce < _WORN else tr("{report} (worn)").format(report=text), True
        )

    def silent_keys(self) -> list[Key]:
        return [key for key in Key if key not in self._keys]

    def buzzers(self) -> Buzzers:
        """The lamps chase until a button is pressed, and then show which one it was."""
        if self._last_button is None:
            return Buzzers(dict.fromkeys(range(1, MAX_SIDES + 1), Lamp.ATTRACT))
        # A side that nothing else belongs to.
        return Buzzers({0: Lamp.WINNER}, bindings={self._last_button.key: 0})

    def screen(self) -> SelfTestScene:
        keys = tuple((key.value, key in self._keys) for key in _AS_ON_PAD)
        return SelfTestScene(tuple(map(self.report, self.presses)), keys, self._sound())

    def host(self) -> HostView:
        silent = " ".join(self.silent_keys())
        text = tr("Not pressed yet: {keys}").format(keys=silent) if silent else tr("Every key works.")
        offers = [Offer(act("test"), tr("Test"), tuple(key for key in Key if key is not Key.BACK))]
        offers.append(Offer(BACK, tr("Twice to leave"), (Key.BACK,)))
        return HostView(tr("Self-test"), text, tr("A: a sound. BACK twice: leave"), offers=tuple(offers))

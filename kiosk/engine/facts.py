"""All that the menus and the views are built from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from kiosk.engine.match import Match
from kiosk.engine.plan import Plan
from kiosk.model.appliance import BoxStatus
from kiosk.model.events import Plugged
from kiosk.model.inputs import Source, pin
from kiosk.model.memory import History
from kiosk.model.options import Options
from kiosk.model.room import Room
from kiosk.model.text import tr
from kiosk.model.views import Invitation

Hands: TypeAlias = Literal["", "keyboard", "pad", "phone"]


@dataclass(frozen=True, slots=True)
class Devices:
    invitation: Invitation | None = None  # None: phones are off
    status: BoxStatus | None = None  # None: this is no appliance
    plugged: Plugged = field(default_factory=Plugged)
    pad: bool = False
    hands: Hands = ""  # what the host last used


@dataclass(frozen=True, slots=True)
class Facts:
    plan: Plan
    match: Match | None
    history: History
    options: Options
    devices: Devices
    messages: Mapping[str, str]  # standing, by topic
    now: float
    room: Room

    @property
    def unfinished(self) -> Match | None:
        return self.match if self.match and not self.match.over else None

    @property
    def volume(self) -> int:
        chosen = self.plan.choices.volume
        return self.options.volume if chosen is None else chosen

    def buzzers_of(self, side: int) -> str:
        """Those that were given to it; else those that are its own by their number."""
        bindings = self.plan.choices.bindings
        given = [Source.from_key(key) for key, at in bindings.items() if at == side]
        present = (*map(pin, range(1, self.options.buttons + 1)), *self.devices.plugged.sources)
        labels = [source.label for source in given or present if source.side(bindings) == side]
        return ", ".join(
            [*labels, *(guest.name or tr("Phone") for guest in self.plan.roster.side(side).guests)]
        )

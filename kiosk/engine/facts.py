"""All that the menus and the views are built from."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kiosk.engine.match import Match
from kiosk.engine.plan import Plan
from kiosk.model.appliance import BoxStatus
from kiosk.model.events import Plugged
from kiosk.model.memory import Result
from kiosk.model.options import Options
from kiosk.model.views import Invitation


@dataclass(frozen=True, slots=True)
class Devices:
    invitation: Invitation | None = None  # None: phones are off
    status: BoxStatus | None = None  # None: this is no appliance
    plugged: Plugged = field(default_factory=Plugged)


@dataclass(frozen=True, slots=True)
class Facts:
    plan: Plan
    match: Match | None
    results: tuple[Result, ...]
    options: Options
    devices: Devices
    messages: Mapping[str, str]  # standing, by topic

    @property
    def unfinished(self) -> Match | None:
        return self.match if self.match and not self.match.over else None

    @property
    def volume(self) -> int:
        chosen = self.plan.choices.volume
        return self.options.volume if chosen is None else chosen

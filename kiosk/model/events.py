"""What the devices tell the engine. Any thread may post one; times are on time.monotonic()."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from kiosk.model.actions import Action, Key
from kiosk.model.appliance import BoxStatus
from kiosk.model.views import Invitation


@dataclass(frozen=True, slots=True)
class Buzz:
    """A real press, live or not. One source posts its presses in the order of `at`."""

    buzzer: int
    at: float


@dataclass(frozen=True, slots=True)
class Released:
    buzzer: int
    held: float  # seconds
    bounce: float  # seconds from the press's first edge until the contact settled


@dataclass(frozen=True, slots=True)
class Stuck:
    buzzer: int
    stuck: bool


@dataclass(frozen=True, slots=True)
class KeyPress:
    key: Key
    view: int | None = None  # the HostView.id on show when it was pressed; None from a keyboard


@dataclass(frozen=True, slots=True)
class Command:
    """An offered action, chosen on a touch screen."""

    action: Action
    view: int | None = None


@dataclass(frozen=True, slots=True)
class PadPresent:
    present: bool


@dataclass(frozen=True, slots=True)
class Joined:
    """A phone has taken a seat."""

    buzzer: int
    name: str


@dataclass(frozen=True, slots=True)
class PhonesChanged:
    invitation: Invitation | None  # None: the server is off


@dataclass(frozen=True, slots=True)
class Notice:
    """A message for the host. With a `topic` it stands until replaced; empty text takes it back."""

    text: str
    topic: str = ""
    on_tv: bool = False


@dataclass(frozen=True, slots=True)
class DecksChanged:
    pass


@dataclass(frozen=True, slots=True)
class BoxChanged:
    status: BoxStatus


Event: TypeAlias = (
    BoxChanged
    | Buzz
    | Released
    | Stuck
    | KeyPress
    | Command
    | PadPresent
    | Joined
    | PhonesChanged
    | Notice
    | DecksChanged
)
Post: TypeAlias = Callable[[Event], None]

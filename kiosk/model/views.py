"""All that the TV and the host are given. `Screen` is public, so it is built by addition only."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from kiosk.model.actions import Action, Offer
from kiosk.model.appliance import Hotspot

MAX_BUZZERS = 6
MAX_NAME = 24


class Lamp(StrEnum):
    OFF = "off"
    LIVE = "live"
    WINNER = "winner"
    LOCKED = "locked"
    TURN = "turn"
    ATTRACT = "attract"


@dataclass(frozen=True, slots=True)
class Buzzers:
    """Buzzers count from 1; `lamps` and `names` have an entry for each of MAX_BUZZERS."""

    lamps: tuple[Lamp, ...] = (Lamp.OFF,) * MAX_BUZZERS
    names: tuple[str, ...] = ("",) * MAX_BUZZERS  # whose each one is; "" if nobody's
    live: frozenset[int] = frozenset()  # those whose press would win now
    since: float = 0.0  # when they went live, on time.monotonic()


@dataclass(frozen=True, slots=True)
class Clock:
    left: int  # whole seconds, rounded up
    length: int
    running: bool


@dataclass(frozen=True, slots=True)
class Row:
    """An answer, a choice or a line of a menu."""

    text: str
    value: str = ""  # an answer's points, a setting's value
    number: int = 0  # the key that chooses it; 0 if none
    action: Action | None = None  # set while choosing it is allowed
    also: tuple[str, ...] = ()
    found: bool = False
    starred: bool = False  # the first Big Money player gave it


@dataclass(frozen=True, slots=True)
class HostView:
    title: str  # what is happening, in a few words
    text: str = ""  # the question to read out, or an explanation
    prompt: str = ""  # what to do next; names no key, since `offers` does
    rows: tuple[Row, ...] = ()
    offers: tuple[Offer, ...] = ()  # everything allowed now, the rows' actions included
    reading: bool = False  # `text` is being read out, so it comes before `rows` on a small screen
    cursor: int | None = None  # the row under the dial, in a menu
    entry: str | None = None  # a name being typed; `rows` are then the letters on the dial
    clock: Clock | None = None
    notice: str = ""  # a passing message, to be shown at once
    asleep: bool = False
    secret: bool = False  # `entry` is a password, to be taken exactly as typed
    id: int = 0  # changes whenever a key's meaning may have; a press names it


@dataclass(frozen=True, slots=True)
class Invitation:
    """How phones join. The host's part is empty once it has been claimed."""

    player_url: str
    host_url: str = ""
    host_code: str = ""
    players: int = 0


@dataclass(frozen=True, slots=True)
class Screen:
    scene: str  # the QML scene that draws `data`
    data: Mapping[str, Any] = field(default_factory=dict)  # a file under "picture" reaches QML as a URL
    menu: Mapping[str, Any] | None = None  # drawn over the scene
    clock: Clock | None = None
    margin: str = ""  # "by 12 ms", after a close buzz
    notices: tuple[str, ...] = ()
    buzzers: Buzzers = Buzzers()
    invitation: Invitation | None = None
    asleep: bool = False
    hotspot: Hotspot | None = None
    edges: int = 0  # per cent of the picture that the TV crops, on each side

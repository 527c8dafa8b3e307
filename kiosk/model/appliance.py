"""The appliance's network, sticks and pad, as its root helper reports them, and what that may be asked."""

from dataclasses import dataclass
from typing import Literal

MAX_PASSWORD = 63  # WPA's own limit
MAX_EDGES = 10  # per cent of the picture, on each side


@dataclass(frozen=True, slots=True)
class Hotspot:
    ssid: str
    password: str
    phones: int = 0
    limit: int = 0


@dataclass(frozen=True, slots=True)
class Network:
    ssid: str
    secured: bool


@dataclass(frozen=True, slots=True)
class StickFile:
    id: str
    label: str


@dataclass(frozen=True, slots=True)
class BoxStatus:
    wifi: bool = False
    country: str = ""
    hotspot: Hotspot | None = None
    joined: str = ""
    pad: str = ""  # which of its drives a MacroPad is showing
    stick: bool = False
    upgrades: tuple[StickFile, ...] = ()
    backups: tuple[StickFile, ...] = ()
    news: str = ""  # how the last upgrade or restore ended
    networks: tuple[Network, ...] | None = None  # None until a scan has ended
    countries: tuple[tuple[str, str], ...] = ()  # code, name


@dataclass(frozen=True, slots=True)
class Chore:
    do: Literal[
        "status", "country", "hotspot", "hotspot_off", "scan", "join", "flash", "backup", "restore", "upgrade"
    ]
    country: str | None = None
    ssid: str | None = None
    password: str | None = None
    id: str | None = None

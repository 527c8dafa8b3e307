"""What the box is doing. It is in exactly one of these."""

from dataclasses import dataclass
from typing import TypeAlias

from kiosk.engine.match import Match
from kiosk.engine.menus.page import Stack
from kiosk.engine.self_test import SelfTest


@dataclass(frozen=True, slots=True)
class Lobby:
    menus: Stack


@dataclass(frozen=True, slots=True)
class Resume:
    """The offer to carry on with a saved game."""

    match: Match
    menus: Stack


@dataclass(frozen=True, slots=True)
class Playing:
    match: Match
    menus: Stack = ()  # while any is open, the clock and the buzzers stop
    held: bool = False  # the clock waits for the host, after a restart or a pulled pad
    typed: str = ""  # an answer so far, on the keyboard


@dataclass(frozen=True, slots=True)
class Testing:
    test: SelfTest
    lobby: Lobby


Awake: TypeAlias = Lobby | Resume | Playing | Testing


@dataclass(frozen=True, slots=True)
class Attract:
    """An idle lobby shows the games in turn."""

    mode: Lobby


@dataclass(frozen=True, slots=True)
class Asleep:
    mode: Awake


Mode: TypeAlias = Awake | Attract | Asleep


def awake(mode: Mode) -> Awake:
    return mode.mode if isinstance(mode, Attract | Asleep) else mode


def on_air(mode: Mode) -> Match | None:
    """The match, if the game itself is on the TV."""
    return mode.match if isinstance(mode, Playing) and not mode.menus else None


def ticking(mode: Mode) -> Match | None:
    match mode:
        case Playing(match, menus=(), held=False) if match.left:
            return match
    return None

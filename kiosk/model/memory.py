"""What the box keeps between runs: the game in progress, the lobby's choices and the history."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from kiosk.model.actions import Action, act
from kiosk.model.game import Setup
from kiosk.model.questions import Item
from kiosk.model.rules import Value
from kiosk.model.views import MAX_BUZZERS

MAX_SEEN = 20_000
MAX_RESULTS = 50
MAX_MEMBERS = 8
MAX_VOLUME = 10

# Entries that nobody keyed.
START = act("start")
REFILL = act("refill")
CLOCK = act("clock")


@dataclass(frozen=True, slots=True)
class Move:
    action: Action
    left: float  # on the clock just before
    phase: str  # just after, like `scores`
    scores: tuple[int, ...]
    items: tuple[Item, ...] = ()  # dealt by START and REFILL


@dataclass(frozen=True, slots=True)
class SavedGame:
    setup: Setup
    entries: tuple[Move, ...]  # START first
    damaged: bool = False  # lines were lost, other than a torn last one


@dataclass(frozen=True, slots=True)
class Choices:
    game: str = ""
    decks: tuple[str, ...] = ()  # of every kind
    shuffle: bool = True
    junior: bool = False
    teams: tuple[str, ...] = ("", "")
    members: tuple[tuple[str, ...], ...] = ((), ())
    players: tuple[str, ...] = ("",) * MAX_BUZZERS  # by buzzer
    joined: tuple[int, ...] = ()
    first: int = 1
    rules: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)  # by game
    volume: int | None = None
    phones: bool = False
    sound: str = ""  # part of an output's name, in place of the settings file's
    edges: int = 0


@dataclass(frozen=True, slots=True)
class Result:
    game: str
    names: tuple[str, ...]
    scores: tuple[str, ...]
    winner: int | None


@dataclass(frozen=True, slots=True)
class History:
    choices: Choices = Choices()
    seen: tuple[str, ...] = ()  # fingerprints, the latest last
    results: tuple[Result, ...] = ()  # this evening's


class Storage(Protocol):
    """Takes things to store, and returns at once."""

    def begin(self, saved: SavedGame) -> None: ...

    def record(self, entry: Move) -> None: ...

    def remember(self, history: History) -> None: ...

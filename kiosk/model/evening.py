"""A night of several games: the running order, a knock-out, and how far they have got."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, TypeAlias

from msgspec import Meta

from kiosk.model.roster import SideId
from kiosk.model.rules import Value

MAX_SLOTS = 40
MAX_MESSAGE = 80
FEWEST_IN_KNOCK_OUT = 3

Minutes: TypeAlias = Annotated[int, Meta(ge=0, le=600)]
Message: TypeAlias = Annotated[str, Meta(max_length=MAX_MESSAGE)]


@dataclass(frozen=True, slots=True)
class Slot:
    """A game as the lobby stood when it was added, or with no game an interval."""

    game: str = ""
    decks: tuple[str, ...] = ()
    shuffle: bool = True
    junior: bool = False
    rules: Mapping[str, Value] = field(default_factory=dict)
    knock_out: bool = False
    minutes: Minutes = 0
    message: Message = ""


@dataclass(frozen=True, slots=True)
class KnockOut:
    game: str
    draw: Annotated[tuple[SideId, ...], Meta(min_length=FEWEST_IN_KNOCK_OUT, max_length=12)]
    winners: tuple[SideId, ...] = ()  # of each tie so far, in the order of play
    match: int | None = None  # the seed of the match that decides the latest tie, unless the host has
    played: tuple[str, ...] = ()  # the fingerprints of its questions


@dataclass(frozen=True, slots=True)
class Progress:
    slot: Annotated[int, Meta(ge=0, le=MAX_SLOTS)] = 0  # the next to play
    knock_out: KnockOut | None = None

"""Who is playing: up to twelve sides, each a team or one player."""

from dataclasses import dataclass, replace
from typing import Annotated, TypeAlias

from msgspec import Meta

MAX_SIDES = 12
MAX_NAME = 24
MAX_NAMED = 8  # members of a side that the host names; each needs a key on the pad
MAX_GUESTS = 200  # on one side

SideId: TypeAlias = Annotated[int, Meta(ge=1, le=MAX_SIDES)]
Name: TypeAlias = Annotated[str, Meta(max_length=4 * MAX_NAME)]


@dataclass(frozen=True, slots=True)
class Member:
    name: Name
    guest: str = ""  # the identity of their phone; empty if the host named them


@dataclass(frozen=True, slots=True)
class Side:
    id: SideId  # the number that its players know
    name: Name
    colour: SideId  # which of the theme's
    members: tuple[Member, ...] = ()

    @property
    def rota(self) -> tuple[str, ...]:
        """Those who take turns. Guests do not, since only some of a team may have phones."""
        return tuple(member.name for member in self.members if not member.guest)

    @property
    def guests(self) -> tuple[Member, ...]:
        return tuple(member for member in self.members if member.guest)

    def without_guests(self) -> "Side":
        """For a match: guests come and go during one, so they stay with the roster."""
        return replace(self, members=tuple(map(Member, self.rota)))

    def with_rota(self, names: tuple[str, ...]) -> "Side":
        return replace(self, members=(*map(Member, names), *self.guests))


@dataclass(frozen=True, slots=True)
class Roster:
    sides: tuple[Side, ...] = ()  # any other is nameless and empty
    joined: tuple[SideId, ...] = ()  # for a game that takes any number

    def side(self, id: int) -> Side:
        return next((side for side in self.sides if side.id == id), Side(id, "", id))

    def guests(self) -> dict[str, int]:
        return {member.guest: side.id for side in self.sides for member in side.guests}

    def with_side(self, side: Side) -> "Roster":
        return replace(self, sides=(*(other for other in self.sides if other.id != side.id), side))

    def with_joined(self, *ids: int) -> "Roster":
        return replace(self, joined=tuple(sorted({*self.joined, *ids})))

    def with_guest(self, id: int, guest: Member) -> "Roster":
        roster = self.without_guests({guest.guest})
        side = roster.side(id)
        members = (*map(Member, side.rota), *side.guests[1 - MAX_GUESTS :], guest)
        return roster.with_side(replace(side, members=members))

    def without_guests(self, guests: set[str]) -> "Roster":
        sides = (replace(s, members=tuple(m for m in s.members if m.guest not in guests)) for s in self.sides)
        return replace(self, sides=tuple(sides))

    def without_player(self, id: int) -> "Roster":
        """A name that a guest brought leaves with them."""
        sides = tuple(side for side in self.sides if side.id != id or not side.guests)
        return Roster(sides, tuple(other for other in self.joined if other != id))

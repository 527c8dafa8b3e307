"""Which is the first Buzz! set, the second gamepad and so on, so that each keeps its sides. Pure."""

from collections.abc import Sequence
from typing import NamedTuple


class Identity(NamedTuple):
    family: str
    model: str  # the USB ids, and the serial number if it has one
    port: str


class Places:
    """A place is a family and a number from 1. It is kept for its device while that is unplugged."""

    def __init__(self) -> None:
        self._owners: dict[tuple[str, int], Identity] = {}
        self._taken: set[tuple[str, int]] = set()

    @property
    def owners(self) -> tuple[Identity, ...]:
        return tuple(self._owners.values())

    def take(self, arrivals: Sequence[Identity]) -> list[int]:
        """Their numbers. Those back in their own ports go first, or a twin might take their place."""
        numbers = [0] * len(arrivals)
        for n in sorted(range(len(arrivals)), key=lambda n: arrivals[n] not in self.owners):
            numbers[n] = self._take(arrivals[n])
        return numbers

    def leave(self, family: str, number: int) -> None:
        self._taken.discard((family, number))

    def _take(self, new: Identity) -> int:
        family = {place: owner for place, owner in self._owners.items() if owner.family == new.family}
        free = [place for place in family if place not in self._taken and family[place].model == new.model]
        place = min(free, key=lambda place: family[place] != new, default=(new.family, len(family) + 1))
        self._owners[place] = new
        self._taken.add(place)
        return place[1]

"""The order in which items are dealt. It depends on the Deal and the decks, and on nothing else."""

import heapq
import random
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, islice, zip_longest
from operator import itemgetter
from typing import TypeAlias, TypeVar

from decks.library.index import Index, Slot
from kiosk.model.decks import MAX_DEAL, Deal
from kiosk.model.questions import Item

_T = TypeVar("_T")
_Pick: TypeAlias = tuple[int, Slot]  # which deck, and which of its items


def deal_from(indexes: Sequence[Index], deal: Deal) -> tuple[Item, ...]:
    decks = [index.slots(deal.junior) for index in indexes]
    order = _shuffled(decks, deal) if deal.shuffle else _in_file_order(decks)
    picks = list(islice(_distinct(order, set(deal.without)), MAX_DEAL))
    drawn = [
        iter(index.items(start for deck, (_, start) in picks if deck == number))
        for number, index in enumerate(indexes)
    ]
    return tuple(next(drawn[deck]) for deck, _ in picks)


def _in_file_order(decks: list[list[Slot]]) -> Iterator[_Pick]:
    return ((number, slot) for number, slots in enumerate(decks) for slot in slots)


def _shuffled(decks: list[list[Slot]], deal: Deal) -> Iterator[_Pick]:
    """Unseen items, the decks taking turns so that a large one cannot swamp a small; then the seen."""
    rng = random.Random(deal.seed)
    seen = deal.seen
    unseen = [_at_random([slot for slot in slots if slot[0] not in seen], rng) for slots in decks]
    for turn in zip_longest(*unseen):
        picks = [(number, slot) for number, slot in enumerate(turn) if slot]
        rng.shuffle(picks)
        yield from picks
    again = [_by_rank(number, slots, seen) for number, slots in enumerate(decks)]
    for _, equals in groupby(heapq.merge(*again), key=itemgetter(0)):
        yield from _at_random([pick for _, pick in equals], rng)


def _by_rank(deck: int, slots: list[Slot], seen: Mapping[str, int]) -> Iterator[tuple[int, _Pick]]:
    for slot in sorted((slot for slot in slots if slot[0] in seen), key=lambda slot: seen[slot[0]]):
        yield seen[slot[0]], (deck, slot)


def _at_random(pile: list[_T], rng: random.Random) -> Iterator[_T]:
    """A shuffle that does only as much work as is drawn from it."""
    while pile:
        chosen = rng.randrange(len(pile))
        pile[chosen], pile[-1] = pile[-1], pile[chosen]
        yield pile.pop()


def _distinct(picks: Iterator[_Pick], taken: set[str]) -> Iterator[_Pick]:
    for pick in picks:
        mark = pick[1][0]
        if mark not in taken:
            taken.add(mark)
            yield pick

"""Puts phones' presses in the order they were made, as near as the box can tell.

- Only the box's clock is used. A press is dated its arrival, less half the phone's round trip.
- That credit is at most MAX_CREDIT, so a phone that fakes a slow link gains no more than that.
- A press waits only while an earlier one could still be on its way: at most MAX_CREDIT.
- Presses leave in the order of their dates, and none is dated before one that has left.
"""

import heapq
import math
from collections import deque

from kiosk.model.events import PlayerInput
from kiosk.model.inputs import phone

MAX_CREDIT = 0.05  # seconds
SIDE_GAP = 0.1  # a team's presses closer together than this count as one
STALLED = 2.0  # a link that has owed an answer for so long may be delivering a press from long ago
SETTLED = 3  # trips, before any credit is given
_AFTER_JOINING = 0.25  # seconds for which a phone's joining may keep the box busy
_SAMPLES = 8


class Delay:
    """One phone's link. The quickest recent trip counts: a dozing radio hears late, but sends at once."""

    def __init__(self) -> None:
        self.credit = 0.0
        self.answers = 0
        self._trips: deque[float] = deque(maxlen=_SAMPLES)
        self._asked_at = math.inf

    def asked(self, now: float) -> None:
        self._asked_at = now

    def answered(self, now: float, joined_at: float = -math.inf) -> None:
        """A trip made while anyone was joining measures the box's queue, and not this link."""
        asked_at, self._asked_at = self._asked_at, math.inf
        if asked_at < joined_at + _AFTER_JOINING:
            return
        self._trips.append(now - asked_at)
        self.answers += 1
        if self.answers >= SETTLED:
            self.credit = min(MAX_CREDIT, min(self._trips) / 2)

    def stalled(self, now: float) -> bool:
        return now - self._asked_at > STALLED


class Presses:
    def __init__(self) -> None:
        self._held: list[tuple[float, float, int, str]] = []  # date, when it may leave, side, guest
        self._latest = -math.inf
        self._latest_by_side: dict[int, float] = {}

    def add(self, side: int, arrived: float, credit: float, largest_credit: float, guest: str) -> None:
        at = max(arrived - credit, self._latest)
        heapq.heappush(self._held, (at, arrived - credit + largest_credit, side, guest))

    @property
    def due(self) -> float | None:
        return self._held[0][1] if self._held else None

    def release(self, now: float, live_since: float) -> list[PlayerInput]:
        released = []
        while self._held and self._held[0][1] <= now:
            at, _, side, guest = heapq.heappop(self._held)
            before = self._latest_by_side.get(side, -math.inf)
            # A team-mate's early press must not swallow the first one that counts.
            if at - before >= SIDE_GAP or before < live_since <= at:
                self._latest = self._latest_by_side[side] = at
                released.append(PlayerInput(phone(guest), at))
        return released

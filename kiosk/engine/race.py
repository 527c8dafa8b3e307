"""Which presses count: not those made before the buzzers went live, nor a locked-out side's."""

import math
from collections.abc import Hashable

from kiosk.model.text import tr

_CLOSE = 0.5  # seconds; a wider margin is no news


def milliseconds(gap: float) -> str:
    return f"{gap * 1000:.1f}" if gap < 0.001 else f"{gap * 1000:.0f}"


class Race:
    def __init__(self) -> None:
        self.open: frozenset[int] = frozenset()
        self.since = 0.0
        self.behind: dict[int, float] = {}  # the winner, then each close rival, with its gap in seconds
        self.player = ""  # whose phone won, where that is not the side's own name
        self._key: Hashable = None
        self._locked_until: dict[int, float] = {}
        self._won_at = 0.0
        self._rivals: frozenset[int] = frozenset()

    @property
    def margin(self) -> str:
        gaps = list(self.behind.values())
        gap = tr("by {ms} ms").format(ms=milliseconds(gaps[1])) if gaps[1:] else ""
        return ", ".join(filter(None, [self.player, gap])) if gaps else ""

    def follow(self, key: Hashable, sides: frozenset[int], now: float) -> None:
        """Called after every change, with the sides that may now buzz. A new key is a new race."""
        self.open = sides
        if key != self._key:
            self._key, self.since, self.behind = key, now, {}

    def locked(self, now: float) -> frozenset[int]:
        return frozenset(side for side, until in self._locked_until.items() if until > now)

    def next_unlock(self, now: float) -> float:
        return min((until for until in self._locked_until.values() if until > now), default=math.inf)

    def able(self, at: float) -> frozenset[int]:
        return self.open - self.locked(at) if at >= self.since else frozenset()

    def won(self, side: int, at: float, rivals: frozenset[int], player: str = "") -> None:
        self.player = player
        self.behind, self._won_at, self._rivals = {side: 0.0}, at, rivals

    def lost(self, side: int, at: float, lockout: float) -> bool:
        """A press that did not win: a rival's, or an early one. True if that locks it out."""
        if self.behind:
            if side in self._rivals and 0 <= at - self._won_at < _CLOSE:
                self.behind.setdefault(side, at - self._won_at)
        elif lockout and (not self.open or at < self.since):
            self._locked_until[side] = at + lockout
            return True
        return False

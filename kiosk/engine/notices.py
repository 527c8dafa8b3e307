"""Messages for the host: each is flashed once, and one with a topic also stands until it is taken back."""

import math

from kiosk.model.events import Notice

_READING_SPEED = 9  # characters a second: a long one has to scroll across the pad


class Notices:
    def __init__(self) -> None:
        self.passing: Notice | None = None
        self.until = math.inf
        self._now = 0.0
        self._standing: dict[str, Notice] = {}
        self._shown: set[Notice] = set()

    def post(self, notice: Notice) -> None:
        if notice.topic:
            if self._standing.get(notice.topic) == notice:
                return
            self._shown.discard(notice)
            replaced = self._standing.pop(notice.topic, None)
            if replaced and replaced is self.passing:
                self.passing = None
            if notice.text:
                self._standing[notice.topic] = notice
        if notice.text:
            self.passing = notice
            self.until = self._now + max(2.0, len(notice.text) / _READING_SPEED)

    def advance_to(self, now: float) -> None:
        self._now = now
        if now >= self.until:
            self.passing, self.until = None, math.inf

    def dismiss(self, notice: Notice | None) -> None:
        """The host has moved on, so the pad's title must be seen again."""
        if notice and notice is self.passing and not notice.on_tv:
            self.passing = None

    def standing(self) -> dict[str, str]:
        return {topic: notice.text for topic, notice in self._standing.items()}

    def clear_stage(self) -> None:
        """A game is starting. What the room has already been shown must not cover it."""
        self._shown = set(self._standing.values())

    def for_tv(self, in_play: bool) -> tuple[str, ...]:
        notices = [*self._standing.values(), *filter(None, [self.passing])]
        hidden = self._shown if in_play else ()
        texts = tuple(dict.fromkeys(n.text for n in notices if n.on_tv and n not in hidden))
        return texts[-1:] if in_play else texts  # each one makes the game smaller

"""Takes guests' replies to Ask the room. Who sent one is counted here, in memory, and goes no further."""

import time
from collections import Counter

from kiosk.model.events import Post, Replied
from kiosk.model.room import MAX_TEXT
from kiosk.model.text import one_line, tr
from ui.phone import limits
from ui.phone.limits import Allowances
from ui.phone.link import Link
from ui.phone.messages import Message, encode, field


class Replies:
    def __init__(self, post: Post) -> None:
        self._post = post
        self._rates = Allowances(limits.REPLIES)
        self._given: dict[int, Counter[str]] = {}  # by question, then by phone

    def hear(self, link: Link, guest: str, message: Message, polls: tuple[tuple[int, str], ...]) -> None:
        id, text = field(message, "poll", int), one_line(field(message, "text", str))
        # A guest can make up a new identity, but hardly a new address.
        sender = guest if link.local else link.address
        if polls:
            self._given = {each: self._given.get(each, Counter()) for each, _ in polls}
        if id not in dict(polls):
            refusal = tr("That question has closed.")
        elif not 1 <= len(text) <= MAX_TEXT:
            refusal = tr("A reply takes 1 to {most} characters.").format(most=MAX_TEXT)
        elif self._given[id][sender] >= limits.MAX_REPLIES_PER_PHONE:
            refusal = tr("This phone has answered that one often enough.")
        elif not self._rates.take(sender, time.monotonic()):
            refusal = tr("Wait a moment, then try again.")
        else:
            self._given[id][sender] += 1
            self._post(Replied(id, text))
            link.tell(encode("replied", poll=id))
            return
        link.tell(encode("note", text=refusal))

"""What a group of replies is called, and what it is worth."""

import re
from collections import Counter

from kiosk.judge.words import words
from kiosk.model.questions import MAX_ANSWERS

_NO_ANSWERS = {"na", "idk", "dontknow", "idontknow", "noidea", "notsure", "dunno"}


def is_no_answer(text: str) -> bool:
    return "".join(words(text)) in _NO_ANSWERS


def points(counts: list[int], asked: int) -> list[int]:
    """Out of 100. Equal counts get equal points, and the board never comes to more than 100."""
    worths = [max(1, (200 * count + asked) // (2 * asked)) for count in counts]
    while sum(worths[:MAX_ANSWERS]) > 100:
        worst = max(
            (place for place in range(min(len(counts), MAX_ANSWERS)) if worths[place] > 1),
            key=lambda place: worths[place] - 100 * counts[place] / asked,
        )
        worths = [value - (count == counts[worst]) for value, count in zip(worths, counts, strict=True)]
    return worths


def label(replies: Counter[str]) -> str:
    """The commonest wording, as most people typed it, with a capital."""
    uses: Counter[str] = Counter()
    for reply, count in replies.items():
        uses[reply.casefold()] += count
    # Between equals, a double letter is more often dropped than added.
    wording = max(uses, key=lambda each: (uses[each], -len(each.split()), len(re.findall(r"(\w)\1", each))))
    typed = (reply for reply in replies if reply.casefold() == wording)
    text = max(typed, key=lambda reply: (replies[reply], not reply.islower() and not reply.isupper()))
    if text.count(".") + text.count("!") == 1:
        text = text.rstrip(".! ")
    return text[0].upper() + text[1:] if text.islower() else text

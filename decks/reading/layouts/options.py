"""The ways in which a file points at the right option: a tick, a letter or a number."""

import re
from collections.abc import Sequence

from decks.reading.records import Record

_KEY = re.compile(r"(?:(?:option|answer|choice|antwort)[ _]?)?\(?([a-h]|\d{1,2})(?:\.0+|[.)])?", re.I)
_TICK = re.compile(r"^\*(?=.)|^\[x\] | ?(?:\*|✓|✔|✅|\((?:correct|right)\)|\[(?:correct|x)\])$", re.I)
_SEVERAL = re.compile(r" ?[,;&] ?| and ")


def is_ticked(option: str) -> bool:
    return bool(_TICK.search(option))


def offer_ticked(record: Record, marked: Sequence[str]) -> None:
    options = [_TICK.sub("", option).removeprefix("[ ] ").strip() for option in marked]
    record.offer([option for option, mark in zip(options, marked, strict=True) if is_ticked(mark)], options)


def places(key: str, first: int) -> list[int]:
    """The options that a key such as "B" or "1, 3" names, from 0. `first` is the first one's number."""
    matches = [_KEY.fullmatch(part) for part in _SEVERAL.split(key)] if len(key) < 40 else []
    marks = [match[1] for match in matches if match] if all(matches) else []
    return [int(mark) - first if mark.isdecimal() else ord(mark.lower()[0]) - ord("a") for mark in marks]


def names_option(key: str, count: int) -> bool:
    named = places(key, 1)
    return bool(named) and all(-1 <= place < count for place in named)

"""What the judge says."""

from dataclasses import dataclass
from typing import Literal

MAX_REPLY = 120  # characters; a longer reply is a miss, unless it is the answer word for word


@dataclass(frozen=True, slots=True)
class Verdict:
    kind: Literal["match", "again", "miss"]
    answer: int | None = None  # the position matched, from 1


AGAIN, MISS = Verdict("again"), Verdict("miss")

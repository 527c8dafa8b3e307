"""From merged replies to a board, and to the spreadsheet in which the host corrects it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from decks import cells
from decks.tally.replies import Poll
from decks.words import words
from kiosk.judge.grouping import merge
from kiosk.model.questions import MAX_ANSWERS, Answer, Board

_MAX_ALSO = 4  # the host reads these on a small screen
_NO_ANSWERS = {"na", "idk", "dontknow", "idontknow", "noidea", "notsure", "dunno"}


@dataclass(frozen=True, slots=True)
class Gathered:
    answer: Answer
    replies: Counter[str]  # each distinct text, and how many people gave it


@dataclass(frozen=True, slots=True)
class Tally:
    question: str
    asked: int  # the people who replied to this question
    groups: tuple[Gathered, ...]  # all of them, the largest first

    def board(self) -> Board:
        return Board(self.question, tuple(each.answer for each in self.groups[:MAX_ANSWERS]), self.asked)


def tally(poll: Poll, language: str) -> Tally:
    asked = poll.replies.total()
    answers = {text: n for text, n in poll.replies.items() if "".join(words(text)) not in _NO_ANSWERS}
    groups = merge(poll.question, answers, language)
    points = _points([group.total() for group in groups], asked)
    return Tally(poll.question, asked, tuple(map(_gathered, groups, points)))


def sheet_rows(tallies: Sequence[Tally]) -> Iterator[Sequence[str | int]]:
    """A row for each wording, so that retyping its answer can both join and part groups."""
    yield (*cells.SURVEY_COLUMNS, "merged replies", "people")
    for each in tallies:
        for group in each.groups:
            answer, total = group.answer, group.replies.total()
            people = given = 0
            for reply, count in group.replies.items():
                people += count
                share = round(answer.points * people / total) - given  # the shares add up exactly
                given += share
                also = cells.join_list([reply] if reply in answer.also else [])
                yield (each.question, answer.text, share, "", also, "", "", each.asked, reply, count)


def _points(counts: list[int], asked: int) -> list[int]:
    """Out of 100. Equal counts get equal points, and the board never comes to more than 100."""
    points = [max(1, (200 * count + asked) // (2 * asked)) for count in counts]
    while sum(points[:MAX_ANSWERS]) > 100:
        worst = max(
            (place for place in range(min(len(counts), MAX_ANSWERS)) if points[place] > 1),
            key=lambda place: points[place] - 100 * counts[place] / asked,
        )
        points = [value - (count == counts[worst]) for value, count in zip(points, counts, strict=True)]
    return points


def _gathered(replies: Counter[str], points: int) -> Gathered:
    text = _label(replies)
    wordings = {"".join(words(text)): text}
    for reply in replies:
        wordings.setdefault("".join(words(reply)), reply)
    return Gathered(Answer(text, points, also=tuple(wordings.values())[1 : _MAX_ALSO + 1]), replies)


def _label(replies: Counter[str]) -> str:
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

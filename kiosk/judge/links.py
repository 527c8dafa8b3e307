"""Pairs the words of a reply with those of an answer."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

from kiosk.judge.phrases import Phrase, Span
from kiosk.judge.slips import is_known, is_slip
from kiosk.judge.words import stem


class Tie(IntEnum):
    """How two words are related, the closest first."""

    SAME = 0  # but for endings and spaces
    SLIP = 1
    SYNONYM = 2
    NEAR = 3  # as good as the same in a survey, but not in a quiz
    KIND = 4  # "apple" was said for "fruit"
    BROAD = 5  # "fruit" was said for "apple"


@dataclass(frozen=True, slots=True)
class Link:
    tie: Tie
    said: frozenset[int]
    meant: frozenset[int]

    def turned(self) -> "Link":
        return Link(self.tie, self.meant, self.said)


def link(reply: Phrase, answer: Phrase, loosest: Tie, careful: bool) -> list[Link]:
    """Each word is in one link at most. Longer and closer links are made first."""

    def rank(each: Link) -> tuple[bool, int, Tie]:
        return each.tie >= Tie.KIND, -len(each.said) - len(each.meant), each.tie

    made: list[Link] = []
    for each in sorted(_possible(reply, answer, careful), key=rank):
        free = not any(each.said & other.said or each.meant & other.meant for other in made)
        if free and each.tie <= loosest:
            made.append(each)
    return made


def restated(reply: Phrase, answer: Phrase, links: list[Link], loosest: Tie) -> frozenset[int]:
    """The reply's words that say again, or only classify, what it has got right: "tin can", "oak tree"."""
    used = frozenset(place for each in links for place in each.said)
    found = frozenset(place for each in links for place in each.meant)
    return frozenset(
        place
        for said in reply.spans
        if not said.places & used and not said.denied
        for meant in answer.spans
        if meant.places <= found
        and (
            said.heads & meant.kinds
            or said.same & meant.same
            or (loosest >= Tie.NEAR and said.near & meant.near)
        )
        for place in said.places
    )


def _possible(reply: Phrase, answer: Phrase, careful: bool) -> Iterator[Link]:
    for said in reply.spans:
        for meant in answer.spans:
            if said.denied == meant.denied and (tie := _tie(said, meant, reply, careful)) is not None:
                yield Link(tie, said.places, meant.places)


def _tie(said: Span, meant: Span, reply: Phrase, careful: bool) -> Tie | None:
    if not said.keys.isdisjoint(meant.keys):
        return Tie.SAME
    if not said.same.isdisjoint(meant.same):
        return Tie.SYNONYM
    if not said.near.isdisjoint(meant.near):
        return Tie.NEAR
    if not said.kinds.isdisjoint(meant.heads):
        return Tie.KIND
    if not said.heads.isdisjoint(meant.kinds):
        return Tie.BROAD
    if len(said.places) > 1:
        return None
    language, one, other = reply.language, said.text, meant.text
    if len(meant.places) > 1:  # words run together; a whole word left off is no slip
        slipped = len(meant.places) == 2 and abs(len(one) - len(other)) < 2 and not other.startswith(one)
        return Tie.SLIP if slipped and is_slip(one, other, language, careful=True) else None
    spellings = {other} if careful else {other, other.removesuffix("s"), other + "s"}
    if any(is_slip(one, each, language, careful) for each in spellings):
        return Tie.SLIP
    if one[:4] == other[:4] and stem(one.removesuffix("ly"), language) == stem(
        other.removesuffix("ly"), language
    ):
        return Tie.NEAR
    # A German compound is a kind of its last part.
    compound = language == "german" and len(one) > len(other) + 3 > 6 and not is_known(one, language)
    return Tie.KIND if compound and min(said.keys).endswith(min(meant.keys)) else None

"""The verdict on a reply to a Survey board."""

from collections.abc import Sequence
from functools import lru_cache

from kiosk.judge.fitting import CLOSE, ENOUGH, EXACT, WHOLE, Fit, fit
from kiosk.judge.lexicon import word_list
from kiosk.judge.phrases import EITHER, Phrase, parts, phrase, read, tokens
from kiosk.judge.speech import trimmings
from kiosk.judge.verdict import AGAIN, MAX_REPLY, MISS, Verdict
from kiosk.judge.wordings import wordings
from kiosk.judge.words import guess_language
from kiosk.model.questions import Board

_CLEAR_LEAD = 3

Key = Sequence[Sequence[Phrase]]  # each answer's wordings


def judge_board(board: Board, said: str) -> Verdict:
    for place, answer in enumerate(board.answers, 1):
        if said.strip().casefold() == answer.text.casefold():
            return Verdict("match", place)
    if len(said) > MAX_REPLY:
        return MISS
    language, key, asked = _key(board)
    readings = [phrase(each, language) for each in trimmings(tokens(said, language), language)]
    if not readings[-1].terms:
        return MISS
    for reading in readings:
        for place, answer_wordings in enumerate(key, 1):
            if reading.letters == answer_wordings[0].letters:
                return Verdict("match", place)
        if any(reading.letters == wording.letters for each in key for wording in each):
            return choose(reading, key, asked)
    return choose(readings[-1], key, asked)


def choose(reply: Phrase, key: Key, asked: frozenset[str], careful: bool = False) -> Verdict:
    fits = [best_fit(reply, answer, asked, careful) for answer in key]
    verdict = _best(fits)
    items = parts(reply)
    if len(items) == 1 or (verdict.answer and fits[verdict.answer - 1].whole):
        return verdict
    # A list is an answer only if all of it means the same.
    each = {_best([best_fit(item, answer, asked, careful) for answer in key]) for item in items}
    if len(each) == 1:
        return each.pop()
    return AGAIN if len(parts(reply, EITHER)) <= 2 and len(items) == 2 else MISS


def best_fit(reply: Phrase, answer: Sequence[Phrase], asked: frozenset[str], careful: bool) -> Fit:
    best = max((fit(reply, wording, asked, careful) for wording in answer), key=lambda each: each.score)
    return Fit(0) if best.score and not best.whole and _namesake(reply, answer) else best


def _namesake(reply: Phrase, answer: Sequence[Phrase]) -> bool:
    """Where "Hanks" will do for Tom Hanks, "Colin Hanks" will not."""
    own = {term.word for wording in answer for term in wording.terms}
    first_names = {each.terms[0].word for each in (reply, answer[0]) if len(each.terms) == 2}
    return len(first_names & word_list("names")) == 2 and not first_names <= own


def _best(fits: list[Fit]) -> Verdict:
    best = max(fits, key=lambda each: each.score, default=Fit(0))
    if best.score < ENOUGH:
        return AGAIN if best.score >= CLOSE else MISS
    for other in fits:
        if other is best or other.score < CLOSE:
            continue
        close = best.score < WHOLE and best.score - other.score < _CLEAR_LEAD and not other.used < best.used
        as_good = close or other.score == best.score
        if as_good or (best.score < EXACT and not best.whole and not other.used & best.used):
            return AGAIN
    return Verdict("match", fits.index(best) + 1)


@lru_cache(maxsize=16)
def _key(board: Board) -> tuple[str, Key, frozenset[str]]:
    language = guess_language([board.question, *(answer.text for answer in board.answers)])
    key = [
        [read(text, language) for text in wordings(answer.text, answer.also, either=True)]
        for answer in board.answers
    ]
    return language, key, frozenset(term.base for term in read(board.question, language).terms)

"""Tidies a draft, and finds all that a reader would leave out of it, so that saving loses nothing."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from decks.cards import CARD_SIZE
from decks.reading import limits
from decks.reading.classifying.boards import falling_points
from kiosk.model.editing import MAX_DRAFT, Draft, Remark, Unfinished
from kiosk.model.questions import MAX_ANSWERS, Board, Card, Item, Question
from kiosk.model.text import one_line, tr


def finished(draft: Draft, place: Callable[[str], str]) -> tuple[Item, ...]:
    """`place` gives the path of a picture or sound, or nothing. Raises Unfinished."""
    if not draft.items:
        raise Unfinished([Remark(0, tr("Add a question first."))])
    if len(draft.items) > MAX_DRAFT:
        raise Unfinished([Remark(0, too_many())])
    items = [_tidy(item) for item in draft.items]
    remarks = [Remark(n, text) for n, item in enumerate(items, 1) for text in dict.fromkeys(_faults(item))]
    gone = tr("A picture or sound is no longer on the box. Add it again.")
    remarks += [Remark(n, gone) for n, item in enumerate(items, 1) if not all(map(place, item.media))]
    if remarks:
        raise Unfinished(remarks[: limits.WARNINGS])
    return tuple(item.with_media(place) for item in items)


def too_many() -> str:
    return tr("The editor takes up to {n} boards, cards or questions in a deck.").format(n=MAX_DRAFT)


def _tidy(item: Item) -> Item:
    match item:
        case Board():
            return _tidy_board(item)
        case Question():
            return _tidy_question(item)
    questions = [_tidy_question(each) for each in item.questions]
    while len(questions) > 1 and questions[-1] == Question("", ""):
        questions.pop()
    return replace(item, title=one_line(item.title), works=_lines(item.works), questions=tuple(questions))


def _tidy_board(board: Board) -> Board:
    answers = [replace(each, text=one_line(each.text), also=_lines(each.also)) for each in board.answers]
    answers = [each for each in answers if each.text or each.worth or each.also]
    if not any(each.points for each in answers):
        answers = list(falling_points(answers))
    answers.sort(key=lambda each: -each.points)
    return replace(board, question=one_line(board.question), answers=tuple(answers), here=False)


def _tidy_question(each: Question) -> Question:
    return replace(
        each,
        question=one_line(each.question),
        answer=one_line(each.answer),
        also=_lines(each.also),
        options=_lines(each.options),
        category=one_line(each.category),
        note=one_line(each.note),
    )


def _lines(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(one_line, texts))))


def _faults(item: Item) -> Iterator[str]:
    if isinstance(item, Card):
        if not 1 <= len(item.questions) <= CARD_SIZE:
            yield tr("A card has one to four questions.")
        yield from _lengths((), (item.title,), item.works)
        for each in item.questions:
            yield from _faults(each)
        return
    if not item.question:
        yield tr("The question is missing.")
    yield from _board_faults(item) if isinstance(item, Board) else _question_faults(item)


def _board_faults(board: Board) -> Iterator[str]:
    texts = [each.text.casefold() for each in board.answers]
    if not (texts and all(texts)):
        yield tr("An answer is missing.")
    if len(texts) > MAX_ANSWERS:
        yield tr("A board has eight answers at most.")
        return
    yield from _lengths((board.question,), (), ())
    for each in board.answers:
        if each.text and texts.count(each.text.casefold()) > 1:
            yield tr("“{answer}” is on the board twice.").format(answer=each.text)
        yield from _lengths((), (each.text,), each.also)
        yield from _numbers(each.points, each.bonus, board.asked)


def _question_faults(each: Question) -> Iterator[str]:
    if not each.answer:
        yield tr("An answer is missing.")
    elif each.options and not each.right_option:
        yield tr("The answer must be one of the options.")
    if len(each.options) == 1 or len(each.options) > limits.OPTIONS:
        yield tr("Give 2 to {n} options, or none.").format(n=limits.OPTIONS)
    yield from _lengths((each.question, each.note), (each.answer, each.category, *each.options), each.also)
    yield from _numbers(each.points or 0)


def _lengths(long: Sequence[str], short: Sequence[str], listed: Sequence[str]) -> Iterator[str]:
    for texts, limit in ((long, limits.QUESTION_LENGTH), ((*short, *listed), limits.ANSWER_LENGTH)):
        for text in (text for text in texts if len(text) > limit):
            yield tr("“{start}…” is longer than {n} characters.").format(start=text[:30], n=limit)
    if len(listed) > limits.LIST_LENGTH:
        yield tr("A list has more than {n} lines.").format(n=limits.LIST_LENGTH)


def _numbers(*numbers: int) -> Iterator[str]:
    if not all(0 <= number <= limits.POINTS for number in numbers):
        yield tr("Numbers must be from 0 to {n}.").format(n=limits.POINTS)

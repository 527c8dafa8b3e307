import pytest

from kiosk.judge import MAX_REPLY, Verdict, judge_board
from kiosk.model.questions import Answer, Board


def board(*answers, question="Name something"):
    rows = (each.split("=") for each in answers)
    return Board(question, tuple(Answer(text, 10, also=tuple(also)) for text, *also in rows))


@pytest.mark.parametrize("said", ["dog", "Dogs!", "Um, I think it's a dog", "my big dog", "hound"])
def test_a_reply_finds_its_row(said):
    assert judge_board(board("Cat", "Dog=Hound"), said) == Verdict("match", 2)


@pytest.mark.parametrize("said", ["", "  ", "?!", "horse", "not a dog", "dog, cat, fish", "dog " * MAX_REPLY])
def test_these_miss(said):
    assert judge_board(board("Cat", "Dog"), said) == Verdict("miss", None)

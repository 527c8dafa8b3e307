import io
import json
from pathlib import Path

import pytest

from tests.library.makers import put

BOARDS = (
    "question,answer,points\nName a pet,Dog,60\nName a pet,Cat,30\nName a seat,Sofa,70\nName a seat,Stool,9\n"
)
TRIVIA = "question,answer\nWho played Forrest Gump?,Tom Hanks\nWhere is Vienna?,Austria\n"


@pytest.fixture
def judge(run, monkeypatch):
    def judge(deck, lines):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(lines), encoding="utf-8"))
        status, out, err = run("judge", put(Path("deck.csv"), deck))
        return status, [json.loads(line) for line in out.splitlines()], err

    return judge


def test_each_line_gets_a_verdict(judge):
    status, verdicts, _ = judge(BOARDS, b"1\tcats\r\n\n2\ta couch\n1\tdog or cat\n1\t\n2\t\xff\xfe")
    assert status == 0
    assert verdicts == [
        {"verdict": "match", "answer": 2},
        {"verdict": "match", "answer": 1},
        {"verdict": "again", "answer": None},
        {"verdict": "miss", "answer": None},
        {"verdict": "miss", "answer": None},
    ]


def test_trivia_is_counted_by_question(judge):
    _, verdicts, _ = judge(TRIVIA, b"1\thanks\n2\tAustralia\n2\taustria\n")
    assert [each["answer"] for each in verdicts] == [1, None, 1]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (b"dog", "a board's number, a tab"),
        (b"3\tdog", "no board 3; the last is 2"),
        (b"0\tdog", "no board 0"),
    ],
)
def test_a_bad_line_is_named(judge, line, message):
    status, verdicts, err = judge(BOARDS, b"1\tdog\n" + line)
    assert (status, len(verdicts)) == (1, 1)
    assert "line 2" in err and message in err

import csv
import json
import random
from collections import Counter
from pathlib import Path

import pytest

from decks.reading import read_deck
from decks.tally import Poll, tally
from decks.tally.columns import why_not_a_question
from decks.words import guess_language
from kiosk.judge.grouping import merge
from tests.library.makers import put

FORM = """Party survey,,,,
Timestamp,Your name,Contact,Name a pet,Name a pudding
2025-12-01 10:00:01,Guest A,a@example.com,Dog,Trifle
2025-12-01 10:00:02,Guest B,b@example.com,dogs,trifle!
2025-12-01 10:00:03,Guest C,c@example.com,Beagle,
2025-12-01 10:00:04,Guest D,d@example.com,=Cat,-
2025-12-01 10:00:05,Guest E,e@example.com,no idea,Jelly
"""


def scores(board):
    return [(answer.text, answer.points) for answer in board.answers]


@pytest.mark.parametrize(
    ("common", "rare", "language"),
    [
        ("Strawberry", "strawberries", "english"),
        ("Umbrella", "My umbrella.", "english"),
        ("Broccoli", "brocolli", "english"),
        ("Spaghetti", "spagetti", "english"),
        ("Friend", "freind", "english"),
        ("Tooth brush", "toothbrushes", "english"),
        ("Fish and chips", "chips & fish", "english"),
        ("Walking the dog", "dog walks", "english"),
        ("Cheese", "smelly cheese", "english"),
        ("Santa Claus", "Santa", "english"),
        ("Café", "cafe", "english"),
        ("Dog", "dog 🐶", "english"),
        ("Cat", "cat👍🏽", "english"),
        ("TV", "T.V.", "english"),
        ("2", "two", "english"),
        ("Katze", "die Katzen", "german"),
        ("Müll", "Muell", "german"),
        ("Eau", "de l’eau", "french"),
        ("Gato", "los gatos", "spanish"),
        ("Кошка", "кошки", "russian"),
    ],
)
def test_these_merge(common, rare, language):
    assert merge("", {common: 5, rare: 1}, language) == [{common: 5, rare: 1}]


@pytest.mark.parametrize(
    "pair",
    [
        *("Money/Monkey", "Iceland/Ireland", "Austria/Australia", "Iran/Iraq", "Mouse/Moose", "Car/Car park"),
        *("Red wine/White wine", "Sleeping/Not sleeping", "1995/1996", "1.5/15", "2-1/1-2", "5/-5"),
        *("Rocky/Rocky 2", "Vitamin A/Vitamin C", "Thirteen/Thirty", "妈/马", "🐶/🐱", "काम/कम", "A/B"),
    ],
)
def test_these_stay_apart(pair):
    common, rare = pair.split("/")
    assert len(merge("", {common: 5, rare: 1}, "english")) == 2


def test_the_questions_own_words_add_nothing():
    groups = merge("Name a kind of soup", {"Tomato": 3, "tomato soup": 2, "Leek soup": 1}, "english")
    assert groups == [{"Tomato": 3, "tomato soup": 2}, {"Leek soup": 1}]


def test_of_two_equal_spellings_the_double_letter_is_shown():
    poll = Poll("Name a pet", Counter(["rabit", "rabbit", "🐶", "🐱"]))
    assert scores(tally(poll, "english").board()) == [("Rabbit", 50), ("🐶", 25), ("🐱", 25)]


def test_the_language_is_guessed():
    assert guess_language(["Nenne etwas, das man im Garten findet", "ein Baum"]) == "german"
    assert guess_language(["Name a pet", "no idea", "Vitamin E"]) == "english"
    assert guess_language(["Животное в доме", "кошка и собака"]) == "russian"


@pytest.mark.parametrize("seed", range(40))
def test_every_reply_counts_once_and_points_are_fair(seed):
    rng = random.Random(seed)
    vocabulary = ["red", "big", "the", "cake", "cakes", "ckae", "tea", "cup", "teacup", "not", "7"]
    replies = Counter(
        " ".join(rng.choices(vocabulary, k=rng.randint(1, 3))) for _ in range(rng.randint(1, 60))
    )
    result = tally(Poll("Name a treat", replies), "english")
    assert sum((group.replies for group in result.groups), Counter()) == replies
    points = [answer.points for answer in result.board().answers]
    assert points == sorted(points, reverse=True)
    assert sum(points) <= 100
    assert all(abs(g.answer.points - 100 * g.replies.total() / result.asked) <= 1 for g in result.groups)


def test_equal_counts_get_equal_points_within_100():
    board = tally(Poll("Pick a letter", Counter("ABCDEF")), "english").board()
    assert [answer.points for answer in board.answers] == [16] * 6


@pytest.mark.parametrize(
    ("heading", "replies", "question"),
    [
        ("What's your first name?", "Al,Al", False),
        ("Nom et prénom", "Al,Al", False),
        ("Zeitstempel", "01.12.2025 10:00:01,01.12.2025 10:02:11", False),
        ("Sent", "12/1/2025 9:05:00 PM,12/1/2025 9:06:00 PM", False),
        ("ID", "1,2", False),
        ("Which class are you in?", "5P,5P", False),
        ("Which class is the most fun?", "Art,Art", True),
        ("Points - Name a pet", "0,0", False),
        ("Vieras", "Guest One,Guest Two,Guest Three", False),
        ("Name a family name", "Al,Al", True),
        ("Name a name", "Al,Al", True),
        ("Dog's name", "Rex,Rex", True),
        ("What time do you get up?", "07:00,07:30", True),
        ("Name a famous detective", "Sherlock Holmes,Miss Marple,Nancy Drew", True),
    ],
)
def test_which_columns_are_questions(heading, replies, question):
    assert (why_not_a_question(heading, replies.split(","), leading=True) == "") == question


def test_a_forms_replies_become_boards(run):
    status, out, err = run("tally", put(Path("form.csv"), FORM), "--json")
    pets, puddings = json.loads(out)["boards"]
    assert (status, pets["asked"], puddings["asked"]) == (0, 5, 3)
    assert [(a["text"], a["points"], a["replies"]) for a in pets["answers"]] == [
        ("Dog", 40, ["Dog", "dogs"]),
        ("Beagle", 20, ["Beagle"]),
        ("=Cat", 20, ["=Cat"]),
    ]
    assert err.count("is left out") == 3
    assert [path.name for path in Path().iterdir()] == ["form.csv"]


def test_the_spreadsheet_plays_and_holds_nothing_personal(run):
    run("tally", put(Path("form.csv"), FORM))
    pets, puddings = read_deck(Path("form-boards.xlsx")).items
    assert (pets.asked, scores(puddings)) == (5, [("Trifle", 67), ("Jelly", 33)])
    run("tally", "form.csv", "--json", "-o", "boards.csv")
    assert "Guest" not in Path("boards.csv").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("reply", "answer", "expected"),
    [
        ("Beagle", "Dog", [("Dog", 60), ("=Cat", 20)]),
        ("dogs", "Pack", [("Dog", 20), ("Pack", 20), ("Beagle", 20), ("=Cat", 20)]),
    ],
)
def test_retyping_an_answer_moves_its_reply(run, reply, answer, expected):
    sheet = Path("boards.csv")
    run("tally", put(Path("form.csv"), FORM), sheet)
    rows = list(csv.reader(sheet.read_text(encoding="utf-8-sig").splitlines()))
    next(row for row in rows if row[rows[0].index("merged replies")] == reply)[1] = answer
    put(sheet, "".join(",".join(row) + "\n" for row in rows))
    assert scores(read_deck(sheet).items[0]) == expected


def test_columns_can_be_kept_or_skipped(run):
    out = run("tally", put(Path("form.csv"), FORM), "--json", "--keep", "2", "--skip", "name a pet").out
    assert [board["question"] for board in json.loads(out)["boards"]] == ["Your name", "Name a pudding"]
    assert "no column" in run("tally", "form.csv", "--skip", "9").err


def test_the_replies_are_never_overwritten(run):
    form = put(Path("form.csv"), FORM)
    assert run("tally", form, form, "--force").status == 1
    assert form.read_text() == FORM


def test_raw_json_is_tallied_without_its_clusters(run):
    answers = {"raw": {"dog": 6, "dogs": 1, "cat": 3}, "clusters": {"x": {"answers": ["dog", "cat"]}}}
    line = json.dumps({"question": {"original": "Name a pet"}, "answers": answers})
    _, out, err = run("tally", put(Path("raw.jsonl"), f'{line}\n{{"question": 4}}\n'), "--json")
    (board,) = json.loads(out)["boards"]
    assert [(a["text"], a["points"]) for a in board["answers"]] == [("Dog", 70), ("Cat", 30)]
    assert "Record 2 is left out" in err

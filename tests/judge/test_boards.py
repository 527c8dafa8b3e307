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


def kind_of(answers, said, question="Name something"):
    """The text of the row matched, or the kind of verdict."""
    made = board(*answers.split("|"), question=question)
    verdict = judge_board(made, said)
    return made.answers[verdict.answer - 1].text if verdict.answer else verdict.kind


@pytest.mark.parametrize(
    "pair",
    [
        *(
            "Strawberry/strawberries",
            "Mouse/mice",
            "Running/run",
            "Fireman/firemen",
            "Café/CAFE",
            "Café/it's a café",
            "TV/t.v.",
        ),
        *("Toothbrush/tooth brushes", "Ice cream/icecream", "Walk the dog/dog walking", "Dog/dog 🐶"),
        *("Broccoli/brocolli", "Keys/kyes", "Elephant/elefant", "Peppa Pig/pepper pig", "Dog/dgo"),
        *("8/eight", "Twenty-one/21", "1984/nineteen eighty four", "£1,000/a thousand pounds", "6 hours/six"),
        *("7:30/half past seven", "The sixties/1960s", "Friday the 13th/friday the thirteenth"),
        *(
            "Sofa/settee",
            "Nappy/diaper",
            "Holiday/vacation",
            "Sleep/have a nap",
            "Fruit/an apple",
            "Roses/flowers",
        ),
        *("Cheese/smelly cheese", "Walk/a walk in the park", "Read/read books", "Baked beans/beans"),
        *("Chocolate/chocolate bar", "Oak/oak tree", "Sandwich/cheese sandwich", "Tom Hanks/hanks"),
        *(
            "Fish and chips/chips & fish",
            "Can't sleep/not sleeping",
            "No money/broke",
            "Tea or coffee/coffee",
        ),
        *("Dog/we'll go with a dog, final answer", "Dog/a dog because they are loyal", "Dog/no, a dog"),
        *("Yes Minister/yes minister", "Dog/a dog or a puppy", "It/it"),
    ],
)
def test_these_match(pair):
    answer, said = pair.split("/")
    assert kind_of(f"Zebra|{answer}", said) == answer


@pytest.mark.parametrize(
    "pair",
    [
        *("Money/monkey", "Mouse/moose", "Sleep/sheep", "Car/care", "Wine/win", "Iceland/Ireland"),
        *(
            "8/9",
            "8/18",
            "8/8.5",
            "12/1 2",
            "5/-5",
            "2-1/1-2",
            "Rocky/Rocky 2",
            "6 hours/7 hours",
            "8/7 or 8",
        ),
        *("Dog/it's not a dog", "Dog/anything but a dog", "Sleep/can't sleep", "No money/money"),
        *("Dog/hot dog", "Ice cream/cream", "Car/car keys", "Black pudding/black", "Red wine/white wine"),
        *("Dog/horse dog", "Dog/banana car dog", "Dog/dog or horse", "Dog/dog and horse", "Dog/animal"),
        *("Turn it on/turn it off", "Big feet/smelly feet", "Left hand/right hand", "Vitamin A/vitamin C"),
        *("Tom Hanks=Hanks/Colin Hanks", "Tom Hanks/Tom Cruise", "Glue=Glue stick/stick", "🐶/🐱"),
    ],
)
def test_these_do_not_match(pair):
    answer, said = pair.split("/")
    assert kind_of(answer, said) in ("again", "miss")


@pytest.mark.parametrize(
    ("answers", "said"),
    [
        ("Lemon|Sugar", "lemon and sugar"),
        ("Red wine|White wine", "wine"),
        ("Apple|Banana", "fruit"),
        ("Grease", "Greece"),
    ],
)
def test_a_doubt_is_asked_again(answers, said):
    assert kind_of(answers, said) == "again"


def test_foreign_titles_do_not_change_the_language():
    assert (
        kind_of("La La Land|Les Misérables|La Vie en Rose", "I think it's la la land", "Name a film")
        == "La La Land"
    )


def test_the_closer_row_wins():
    assert kind_of("Dog|Puppy", "puppies") == "Puppy"
    assert kind_of("Fruit|Apple", "apples") == "Apple"
    assert kind_of("Cake|Chocolate cake", "a chocolate cake") == "Chocolate cake"
    assert kind_of("Sofa=Chair|Chair", "chair") == "Chair"


def test_the_questions_words_may_be_said_or_left_out():
    assert kind_of("Tomato|Leek soup", "tomato soup", "Name a soup") == "Tomato"
    assert kind_of("Tomato|Leek soup", "leek", "Name a soup") == "Leek soup"
    assert kind_of("Tomato|Leek soup", "soup", "Name a soup") == "miss"


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ("Ich glaube, es sind die Hunde", "Hund"),
        ("Schokokuchen", "Kuchen"),
        ("Couch", "Sofa"),
        ("einundzwanzig", "21"),
        ("Muell", "Müll"),
        ("kein Hund", "miss"),
        ("Hand", "miss"),
        ("Hund oder Sofa", "again"),
    ],
)
def test_german(said, expected):
    assert kind_of("Hund|Kuchen|Sofa|21|Müll", said, "Nenne etwas, das man kennt") == expected

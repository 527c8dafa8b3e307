"""How long Survey takes. Boards are from tests/benchmarks/survey_lengths.py; minutes are assumed."""

from collections.abc import Mapping

from kiosk.model.estimates import between
from kiosk.model.game import Length
from kiosk.model.rules import Value
from kiosk.model.survey_sets import BIG_MONEY_QUESTIONS, QUESTIONS_IN_SET
from kiosk.model.text import tr

TARGETS = (200, 300, 400, 500, 600, 800, 1000)
# For each target: the boards on average, and at most in nine games of ten.
_PRINTED = ((3.8, 5.4, 7.8, 10.4, 12.6, 17.2, 22.0), (4, 10, 10, 13, 15, 22, 25))
_WITH_FINALE = ((8.8, 9.7, 11.3, 12.7, 14.2, 17.3, 20.2), (9, 11, 13, 15, 16, 20, 23))
_SET = QUESTIONS_IN_SET + BIG_MONEY_QUESTIONS
_QUESTION_MINUTES, _BIG_MONEY_MINUTES = 3, 6


def length(rules: Mapping[str, Value], _sides: int) -> Length:
    finale = rules.get("finale") == "television"
    boards, most = (
        between(TARGETS, row, int(rules["target"])) for row in (_WITH_FINALE if finale else _PRINTED)
    )
    if rules["quick"]:
        boards, most = min(boards, _SET), min(most, _SET)
    sets, rest = divmod(boards, _SET)
    big = BIG_MONEY_QUESTIONS if finale else sets * BIG_MONEY_QUESTIONS + max(0, rest - QUESTIONS_IN_SET)
    minutes = (boards - big) * _QUESTION_MINUTES + big / BIG_MONEY_QUESTIONS * _BIG_MONEY_MINUTES
    return Length(minutes, round(most))


def lengths() -> dict[str, dict[str, Value]]:
    # With no finale to keep five boards for, a low target is the only game for a very small deck.
    targets: dict[str, dict[str, Value]] = {
        tr("First to {points}").format(points=n): {"quick": False, "target": n, "finale": "printed"}
        for n in TARGETS
    }
    return {tr("Quick game"): {"quick": True}, **targets}

"""How long Colour Trail takes. Cards are from tests/benchmarks/trail_lengths.py; seconds are assumed."""

from collections.abc import Mapping

from kiosk.games.trail.path import PATHS, spaces
from kiosk.model.estimates import between
from kiosk.model.game import Length
from kiosk.model.questions import COLOURS
from kiosk.model.rules import Value
from kiosk.model.text import tr

# By the sides, and how many of them can be asked. For each of PATHS: the cards on average, and at most in
# nine games of ten.
_CARDS = {
    (2, 1): ((8.6, 17.5, 26.5), (11, 21, 30)),
    (3, 2): ((8.5, 16.9, 25.8), (10, 20, 29)),
    (4, 3): ((9.2, 19.3, 29.5), (11, 22, 33)),
    (5, 4): ((10.5, 22.0, 34.1), (12, 26, 38)),
    (6, 5): ((11.9, 25.4, 39.6), (14, 29, 44)),
    (2, 2): ((6.2, 12.2, 18.3), (8, 14, 21)),
    (3, 3): ((7.3, 14.9, 22.8), (9, 18, 26)),
    (4, 4): ((9.1, 18.4, 28.3), (11, 21, 32)),
    (5, 5): ((10.3, 21.8, 33.5), (12, 25, 38)),
    (6, 6): ((11.8, 25.6, 39.6), (15, 30, 44)),
}
_MISSED = 0.4  # the share of answers that are wrong, and so passed on
_CARD_SECONDS, _ANSWER_SECONDS = 30, 20
_CUT_TO = (8, 12, 16, 36)  # spaces, for a deck that falls short of a whole board


def length(rules: Mapping[str, Value], sides: int, teams: bool) -> Length:
    asked = sides if teams or rules["host"] != "rotating" else sides - 1
    measured = [len(path) for path in PATHS.values()]
    cards, most = (between(measured, row, len(spaces(rules["path"]))) for row in _CARDS[sides, asked])
    answers = len(COLOURS) * sum(_MISSED**n for n in range(asked))
    return Length(cards * (_CARD_SECONDS + answers * _ANSWER_SECONDS) / 60, round(most))


def names() -> dict[Value, str]:
    return {"short": tr("Short"), "standard": tr("Standard"), "long": tr("Long")}


def lengths() -> dict[str, dict[str, Value]]:
    cut: dict[Value, str] = {PATHS["standard"][:n]: tr("{n} spaces").format(n=n) for n in _CUT_TO}
    return {name: {"path": path} for path, name in (names() | cut).items()}

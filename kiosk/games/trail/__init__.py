"""Colour Trail: a race along a path of colours, four questions to a card."""

from collections.abc import Mapping
from functools import partial

from kiosk.games.trail import host, rules, screen, sounds, wording
from kiosk.games.trail.path import PATHS, read_path, spaces
from kiosk.games.trail.state import Trail
from kiosk.model.game import Billing, Game
from kiosk.model.questions import COLOURS, Card, Question
from kiosk.model.rules import HouseRule, Value, host_rule, lockout_rule, one_of, seconds
from kiosk.model.text import tr

_CARDS_ON_STANDARD_PATH = 12
_MOST_PLAYERS = 6


def _billing(teams: bool) -> Billing:
    steps = [
        (tr("Four questions"), tr("Each card asks orange, purple, blue, then green, the hardest.")),
        (tr("Move on"), tr("A right answer takes you to the next space of that colour.")),
        (tr("Passed on"), tr("Miss, and the others get a chance at the same question.")),
        (tr("To win"), tr("Reach the Winning Zone, then get a green right, or two in a row.")),
    ]
    if not teams:
        tagline = tr("A TV and film race for two to six players.")
        return Billing(tr("Colour Trail: players"), tagline, tuple(steps), tr("First to ask"))
    steps.insert(3, (tr("Bonus cards"), tr("Once each: mute a rival, swap your card, or drop a question.")))
    return Billing(
        tr("Colour Trail: teams"), tr("A TV and film race for two teams."), tuple(steps), tr("First to play")
    )


def _house_rules() -> tuple[HouseRule, ...]:
    lengths: dict[Value, str] = {"short": tr("Short"), "standard": tr("Standard"), "long": tr("Long")}
    about = tr("Short takes about 6 cards, standard 12 and long 18.")
    return (
        HouseRule("path", tr("Board"), about, "standard", lengths, read_path),
        host_rule("rotating", "dedicated", "box", "aloud"),
        one_of(
            "pass_on",
            tr("A miss goes to"),
            tr("Who gets a chance at a missed question."),
            {"left": tr("The next seat"), "buzzer": tr("Fastest buzzer")},
        ),
        seconds(
            "answer_clock", tr("Answer clock"), tr("The time for each answer."), 0, (0, 10, 15, 20, 30, 60)
        ),
        lockout_rule(),
    )


def _reach(cards: int, chosen: Mapping[str, Value]) -> str:
    needed = max(2, round(_CARDS_ON_STANDARD_PATH * len(spaces(chosen["path"])) / len(PATHS["standard"])))
    if cards >= 2 * needed:
        return tr("{n} cards: enough for about {games} games.").format(n=cards, games=cards // needed)
    return tr("Cards: {n}. A game on this board takes about {needed}.").format(n=cards, needed=needed)


def _stand_ins() -> tuple[Card, ...]:
    question = Question(tr("This question was lost. Skip it from the menu."), "?")
    return (Card("pot_luck", "", (question,) * len(COLOURS)),)


def _game(key: str, teams: bool) -> Game[Trail]:
    return Game(
        key=key,
        deck="trail",
        sides=range(2, 3 if teams else _MOST_PLAYERS + 1),
        teams=teams,
        billing=partial(_billing, teams),
        house_rules=_house_rules,
        reach=_reach,
        start=partial(rules.start, teams=teams),
        offers=host.offers,
        step=rules.step,
        refill=rules.refill,
        pile=lambda state: state.pile,
        timer=rules.timer,
        standing=rules.standing,
        screen=screen.screen,
        bare_scene=screen.bare,
        last_word=screen.last_word,
        stand_ins=_stand_ins,
        host=host.host,
        award=rules.award,
        lamps=screen.lamps,
        score_range=lambda setup: range(len(spaces(setup.rules["path"])) + 2),
        score_text=wording.place,
        sounds=sounds.SOUNDS,
    )


TRAIL_TEAMS = _game("trail-teams", teams=True)
TRAIL_INDIVIDUAL = _game("trail-individual", teams=False)

"""Colour Trail: a race along a path of colours, four questions to a card."""

from functools import partial

from kiosk.games.trail import host, length, rules, screen, sounds, wording
from kiosk.games.trail.ahead import ahead
from kiosk.games.trail.path import read_path, spaces
from kiosk.games.trail.state import Trail
from kiosk.model.game import Billing, Game
from kiosk.model.questions import COLOURS, Card, Question
from kiosk.model.rules import HouseRule, host_rule, lockout_rule, one_of, seconds, switch
from kiosk.model.text import tr

_MOST_PLAYERS = 6


def _billing(teams: bool) -> Billing:
    steps = [
        (tr("Four questions"), tr("Each card asks orange, purple, blue, then green, the hardest.")),
        (tr("Move on"), tr("A right answer takes you to the next space of that colour.")),
        (tr("Passed on"), tr("Miss, and the others get a chance at the same question.")),
        (tr("To win"), tr("Reach the Winning Zone, then get a green right, or two in a row.")),
    ]
    if not teams:
        tagline = tr("A quiz race for two to six players.")
        return Billing(tr("Colour Trail: players"), tagline, tuple(steps), tr("First to ask"))
    steps.insert(3, (tr("Bonus cards"), tr("Once each: mute a rival, swap your card, or drop a question.")))
    return Billing(
        tr("Colour Trail: teams"), tr("A quiz race for two teams."), tuple(steps), tr("First to play")
    )


def _house_rules(teams: bool) -> tuple[HouseRule, ...]:
    about = tr("The length of the trail. More players take more cards to reach its end.")
    bonus_cards = switch(
        "bonus_cards",
        tr("Bonus cards"),
        tr("Once each: mute a rival, swap your card, or drop a question."),
        True,
    )
    return (
        HouseRule("path", tr("Board"), about, "standard", length.names(), read_path),
        *([bonus_cards] if teams else []),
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


def _stand_ins() -> tuple[Card, ...]:
    question = Question(tr("This question was lost. Skip it from the menu."), "?")
    return (Card("pot_luck", "", (question,) * len(COLOURS)),)


def _game(key: str, teams: bool) -> Game[Trail]:
    return Game(
        key=key,
        deck="trail",
        emblem="trail/teams.svg" if teams else "trail/players.svg",
        sides=range(2, 3 if teams else _MOST_PLAYERS + 1),
        teams=teams,
        billing=partial(_billing, teams),
        house_rules=partial(_house_rules, teams),
        length=partial(length.length, teams=teams),
        lengths=length.lengths,
        start=partial(rules.start, teams=teams),
        offers=host.offers,
        step=rules.step,
        refill=rules.refill,
        pile=lambda state: state.pile,
        ahead=ahead,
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
        opening="trail_opening",
        sounds=sounds.SOUNDS,
    )


TRAIL_TEAMS = _game("trail-teams", teams=True)
TRAIL_INDIVIDUAL = _game("trail-individual", teams=False)

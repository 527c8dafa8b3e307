"""The scenes that belong to the box, and to no game."""

from dataclasses import dataclass
from itertools import groupby
from typing import Any, ClassVar

from kiosk.engine import bracket, forecast
from kiosk.engine import results as evening_results
from kiosk.engine.facts import Facts
from kiosk.engine.match import Match
from kiosk.engine.plan import Plan
from kiosk.engine.results import Ranked
from kiosk.model.evening import KnockOut
from kiosk.model.game import Game
from kiosk.model.inputs import pin
from kiosk.model.memory import Result
from kiosk.model.text import tr
from kiosk.model.views import Scene
from kiosk.model.wiring import MAX_PINS


@dataclass(frozen=True, slots=True)
class SideCard:
    side: int
    colour: int
    name: str
    note: str
    starred: bool = False


@dataclass(frozen=True, slots=True)
class ResultLine:
    game: str
    winner: str
    scores: str


@dataclass(frozen=True, slots=True)
class Titled:
    title: str
    text: str


@dataclass(frozen=True, slots=True)
class Dark(Scene):
    file: ClassVar = "box/Asleep"


@dataclass(frozen=True, slots=True)
class LobbyScene(Scene):
    file: ClassVar = "box/Lobby"
    title: str
    tagline: str
    sides: tuple[SideCard, ...]
    deck: str = ""


@dataclass(frozen=True, slots=True)
class Tile:
    title: str
    tagline: str
    players: str
    emblem: str


@dataclass(frozen=True, slots=True)
class Title(Scene):
    file: ClassVar = "box/Title"
    tiles: tuple[Tile, ...]
    sides: tuple[SideCard, ...]
    hint: str
    cursor: int = 0  # one past the tiles is Settings


@dataclass(frozen=True, slots=True)
class AttractScene(Scene):
    file: ClassVar = "box/Attract"
    games: tuple[Titled, ...]


@dataclass(frozen=True, slots=True)
class HowTo(Scene):
    file: ClassVar = "box/HowTo"
    title: str
    steps: tuple[Titled, ...]


@dataclass(frozen=True, slots=True)
class Pause(Scene):
    file: ClassVar = "box/Pause"
    sides: tuple[SideCard, ...]
    title: str
    note: str = ""


@dataclass(frozen=True, slots=True)
class Results(Scene):
    file: ClassVar = "box/Results"
    title: str
    ranking: tuple[Ranked, ...]


@dataclass(frozen=True, slots=True)
class Interval(Scene):
    file: ClassVar = "box/Interval"
    message: str
    clock: str


@dataclass(frozen=True, slots=True)
class TieView:
    sides: tuple[SideCard, ...]  # the winner is starred; one that is not known yet has no name
    next: bool


@dataclass(frozen=True, slots=True)
class Bracket(Scene):
    file: ClassVar = "box/Bracket"
    title: str
    rounds: tuple[tuple[str, tuple[TieView, ...]], ...]
    note: str


@dataclass(frozen=True, slots=True)
class Winner(Scene):
    file: ClassVar = "box/Winner"
    sides: tuple[SideCard, ...]
    title: str = ""
    won: bool = True
    note: str = ""
    earlier: tuple[ResultLine, ...] = ()


def score_cards(match: Match) -> tuple[SideCard, ...]:
    winners = match.winners
    return tuple(
        SideCard(side.id, side.colour, side.name, text, side in winners)
        for side, text in zip(match.setup.sides, match.score_texts(), strict=True)
    )


def lobby(facts: Facts) -> LobbyScene:
    plan, billing = facts.plan, facts.plan.game.billing()
    cards = tuple(
        SideCard(side.id, side.colour, tr("Open seat"), "")
        if plan.open
        and side.id not in plan.joined()
        and not (plan.game.teams and plan.roster.side(side.id).name)
        else SideCard(
            side.id,
            side.colour,
            side.name,
            ", ".join(m.name for m in side.members if plan.game.teams and m.name),
        )
        for side in plan.sides()
    )
    deck = f"{plan.deck_names()} · {forecast.summary(plan)}" if plan.game.deck else ""
    tagline = tr("Press your buzzer to join.") if plan.open else billing.tagline
    return LobbyScene(billing.title, tagline, cards, f"{deck}\n{_phone_hint(facts)}".strip())


def tiles(facts: Facts) -> tuple[Tile, ...]:
    found = []
    for game in facts.plan.games.values():
        count = "–".join(map(str, sorted({game.sides[0], game.sides[-1]})))
        players = (tr("{n} teams") if game.teams else tr("{n} players")).format(n=count)
        found.append(Tile(game.billing().title, game.billing().tagline, players, game.emblem))
    return tuple(found)


def title(facts: Facts, shown: tuple[Tile, ...]) -> Title:
    return Title(shown, lobby(facts).sides, _phone_hint(facts))


def _phone_hint(facts: Facts) -> str:
    off = facts.options.phones_allowed and facts.devices.invitation is None
    return tr("To use phones, hold a buzzer for 3 seconds and let go.") if off else ""


def assigning(facts: Facts, side: int) -> LobbyScene:
    plan = facts.plan
    sides = map(plan.side, sorted({*plan.seated(), side}))
    cards = tuple(SideCard(s.id, s.colour, s.name, facts.buzzers_of(s.id), s.id == side) for s in sides)
    return LobbyScene(plan.side(side).name, tr("Press your buzzer"), cards)


def resume(match: Match) -> LobbyScene:
    return LobbyScene(match.game.billing().title, tr("Your game is safe."), score_cards(match))


def attract(facts: Facts) -> AttractScene:
    billings = (game.billing() for game in facts.plan.games.values())
    return AttractScene(tuple(Titled(billing.title, billing.tagline) for billing in billings))


def how_to(game: Game[Any]) -> HowTo:
    billing = game.billing()
    return HowTo(billing.title, tuple(Titled(*step) for step in billing.how_to_play))


def winner(facts: Facts, match: Match) -> Winner:
    names = " & ".join(side.name for side in match.winners)
    earlier = tuple(
        result_line(facts, result)
        for result in facts.history.results
        if result.seed != match.setup.seed and not result.struck
    )
    note = (
        tr("Rehearsal: nothing is recorded") if match.setup.rehearsal else match.game.last_word(match.state)
    )
    return Winner(score_cards(match), names or tr("A draw"), bool(names), note, earlier)


def results(facts: Facts) -> Results:
    ranking = tuple(evening_results.ranking(facts.history))
    best = [side.name for side in ranking if side.rank == 1]
    return Results(
        tr("Champion: {name}").format(name=best[0]) if len(best) == 1 else tr("Tonight's results"), ranking
    )


def knock_out(plan: Plan, drawn: KnockOut, title: str) -> Bracket:
    coming = bracket.next_tie(drawn)

    def view(tie: bracket.Tie) -> TieView:
        cards = (
            SideCard(id, plan.side(id).colour, plan.side(id).name if id else "", "", 0 < id == tie.winner)
            for id in tie.sides
        )
        return TieView(tuple(cards), tie == coming)

    rounds = tuple(
        (name, tuple(map(view, ties))) for name, ties in groupby(bracket.ties(drawn), lambda tie: tie.name)
    )
    if coming is None:
        return Bracket(title, rounds, "")
    bindings = bracket.bindings(plan.choices.bindings, coming.sides)
    pins = ((n, pin(n).side(bindings)) for n in range(1, MAX_PINS + 1))
    return Bracket(
        title,
        rounds,
        "   ·   ".join(f"{pin(n).label}: {plan.side(id).name}" for n, id in pins if id in coming.sides),
    )


def result_line(facts: Facts, result: Result) -> ResultLine:
    game = facts.plan.games.get(result.game)
    scores = (
        f"{s.name}: {s.words or (game.score_text(result.rules, s.points) if game else s.points)}"
        for s in sorted(result.scores, key=lambda s: (s.side not in result.winners, -s.points))[:3]
    )
    title = evening_results.title(result, facts.plan.games)
    return ResultLine(title, evening_results.winners(result), ", ".join(scores))

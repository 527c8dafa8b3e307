"""What a game must provide for the engine to run it."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVar

from kiosk.model.actions import TIME_UP, Action, Offer
from kiosk.model.questions import DeckKind, Item
from kiosk.model.roster import Side, SideId
from kiosk.model.rules import HouseRule, Value
from kiosk.model.sounds import Sound
from kiosk.model.text import tr
from kiosk.model.views import HostView, Lamp, Scene, SideView

S = TypeVar("S")
Cues: TypeAlias = tuple[str, ...]  # names from sounds.SHARED, or from the game's own sounds

# The two phases that the engine knows. In DECK_OUT it offers another deck, or the finish.
OVER = "over"
DECK_OUT = "deck_out"


@dataclass(frozen=True, slots=True)
class Setup:
    game: str
    sides: tuple[Side, ...]  # seat 1 first
    rules: Mapping[str, Value]
    first: SideId = 1  # a seat
    shuffled: bool = False  # the order of the questions means nothing, so the game may pick ahead
    junior: bool = False
    seed: int = 0
    tie: int | None = None  # its place in a knock-out
    rehearsal: bool = False
    place: str = ""  # names its decks, if they are played in order
    options_at_hand: int = 0  # how many options every side has the means to choose among
    british: bool = True

    def side(self, seat: int) -> Side:
        return self.sides[seat - 1]

    def name(self, seat: int) -> str:
        return self.side(seat).name

    @property
    def dedicated_host(self) -> bool:
        return self.rules["host"] != "rotating"

    @property
    def box_hosts(self) -> bool:
        return self.rules.get("host") in ("box", "aloud")


@dataclass(frozen=True, slots=True)
class Standing:
    phase: str
    scores: tuple[int, ...]
    turn: int | None = None
    winner: int | None = None
    shared: tuple[int, ...] = ()  # the seats that share a win
    gone: tuple[int, ...] = ()  # the seats that have left
    strikes: tuple[int, ...] = ()  # by seat, while any count


@dataclass(frozen=True, slots=True)
class Timer:
    """The clock that a state wants. It runs on for as long as `key` stays the same."""

    key: Hashable
    seconds: int
    shown: bool = True  # False: it only paces the show


@dataclass(frozen=True, slots=True)
class Clip:
    """The sound file that a state wants. Another `take` starts it again."""

    path: str = ""
    playing: bool = False
    take: int = 0


@dataclass(frozen=True, slots=True)
class Billing:
    """How the lobby presents a game."""

    title: str
    tagline: str
    how_to_play: tuple[tuple[str, str], ...]  # heading, sentence
    first_label: str = ""  # what Setup.first means; empty if it is not used


@dataclass(frozen=True, slots=True)
class Length:
    """An estimate, for some house rules and so many sides."""

    minutes: float
    needs: int  # the boards, cards or questions that see nine games in ten through, with no skip


@dataclass(frozen=True, slots=True)
class Game(Generic[S]):
    """Pure functions over a frozen state `S`. Those that return text translate it when called."""

    key: str
    deck: DeckKind | None  # None: it needs no questions
    sides: range  # how many it takes
    teams: bool
    billing: Callable[[], Billing]
    house_rules: Callable[[], tuple[HouseRule, ...]]

    start: Callable[[Setup, tuple[Item, ...]], S]
    # Offers with no keys go in the menu. A seat's buzzer is live while `buzz SEAT` is offered.
    offers: Callable[[S], tuple[Offer, ...]]
    # Takes an offered action, TIME_UP, FINISH or `score SEAT VALUE`. The same state back is no undo step.
    step: Callable[[S, Action], tuple[S, Cues]]
    pile: Callable[[S], tuple[Item, ...]]  # not yet seen
    timer: Callable[[S], Timer | None]
    standing: Callable[[S], Standing]

    screen: Callable[[S], Scene]
    bare_scene: Callable[[Setup], Scene]  # with no question on it, for the TV to build in advance
    host: Callable[[S], HostView]
    lamps: Callable[[S], Mapping[int, Lamp]]  # by seat; the rest are off
    score_range: Callable[[Setup], range]
    length: Callable[[Mapping[str, Value], int], Length | None] = lambda rules, sides: None
    # The lengths that the lobby may offer, each a name and the house rules that it sets.
    lengths: Callable[[], Mapping[str, Mapping[str, Value]]] = dict
    emblem: str = ""  # its picture on the title screen, under ui/qml
    singly: bool = False  # it is dealt a trivia deck's questions, not its cards
    refill: Callable[[S, tuple[Item, ...]], tuple[S, Cues]] = lambda state, items: (state, ())  # in DECK_OUT
    clip: Callable[[S], Clip | None] = lambda state: None
    score_text: Callable[[Mapping[str, Value], int], str] = lambda rules, score: str(score)
    side_view: Callable[[S, int], SideView] = lambda state, seat: SideView()
    # A seat's score if the answer in this position, now on show, had been its own.
    award: Callable[[S, int, int], int] = lambda state, seat, position: 0
    accepts: Callable[[S, Action], bool] = lambda state, action: False  # though nobody is offered it
    caption: Callable[[S], str | None] = lambda state: None
    ahead: Callable[[S], str] = lambda state: ""  # the next question, for the host to read through
    last_word: Callable[[S], str] = lambda state: ""  # under the winner's name
    tell_host: Callable[[Cues], str] = lambda cues: ""  # a passing message, where the state has not changed
    race: Callable[[S], Hashable] = id  # the race for the buzzers starts again when this changes
    # Where BACK returns to after this change; None if it is no step of its own.
    undo_point: Callable[[S, S, Action], S | None] = lambda before, now, action: (
        None if action == TIME_UP else before
    )
    may_undo: Callable[[S, S], bool] = lambda before, now: True
    # Each shape that a question lost from a save may have had.
    stand_ins: Callable[[], tuple[Item, ...]] = tuple
    opening: str = "round"  # the cue that a match starts on
    sounds: tuple[Sound, ...] = ()  # its own cues, besides the shared ones

    @property
    def for_two_teams(self) -> bool:
        return self.teams and self.sides == range(2, 3)

    def default_name(self, side: int) -> str:
        if self.teams and len(self.sides) > 1:
            return tr("Team {number}").format(number=side)
        if self.teams:
            return tr("Team {letter}").format(letter=chr(ord("A") + side - 1))
        return tr("Player {number}").format(number=side)


def leader(scores: tuple[int, ...], seats: Iterable[int]) -> int | None:
    """The one seat with the best score, or None for a draw."""
    by_seat = {seat: scores[seat - 1] for seat in seats}
    best = [seat for seat, score in by_seat.items() if score == max(by_seat.values())]
    return best[0] if len(best) == 1 else None


def with_score(scores: tuple[int, ...], seat: int, score: int) -> tuple[int, ...]:
    return (*scores[: seat - 1], score, *scores[seat:])


def other(team: int) -> int:
    return 3 - team

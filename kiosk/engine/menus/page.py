"""Pages, their lines, and the effects that the engine carries out for them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, TypeAlias, TypeVar

from kiosk.engine.facts import Facts
from kiosk.engine.plan import Plan
from kiosk.model.actions import Action
from kiosk.model.appliance import Chore
from kiosk.model.memory import Choices
from kiosk.model.options import Request, SaveSheet
from kiosk.model.room import Room
from kiosk.model.roster import MAX_NAME
from kiosk.model.text import tr
from kiosk.model.views import Scene

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Frame:
    """An open page. As an effect, it opens."""

    build: Callable[..., "Page"]  # given the facts, then `args`, whenever the page is looked at
    args: tuple[object, ...] = ()
    cursor: int = 0
    under: tuple[str, int] = ("", 0)  # the cursor's label and the number of lines, when it last moved
    typed: str | None = None
    heard: str = ""  # the buzzer that was assigned last
    awake: bool = False  # the box does not sleep on it, and it is built afresh each second


@dataclass(frozen=True, slots=True)
class Refill:
    deck: str


@dataclass(frozen=True, slots=True)
class KeepDeck:
    deck: str


@dataclass(frozen=True, slots=True)
class RemoveDeck:
    deck: str


@dataclass(frozen=True, slots=True)
class EditRoom:
    change: Callable[..., Room]  # given Ask the room as it then stands, then `args`
    args: tuple[object, ...]


@dataclass(frozen=True, slots=True)
class Remember:
    """New values for some of the history's fields."""

    changes: Mapping[str, object]


@dataclass(frozen=True, slots=True)
class Decide:
    winner: int | None  # of the knock-out's next tie; None takes back the last result


class Go(Enum):
    STAY = auto()  # choosing the line only brings the cursor to it
    CLOSE = auto()
    TO_GAME = auto()
    TO_LOBBY = auto()
    START = auto()
    START_ROOM = auto()  # with the room's own boards first
    REMATCH = auto()
    DRAW = auto()
    NEXT_SLOT = auto()
    SELF_TEST = auto()
    NEW_EVENING = auto()


# Choices are stored, an Action goes to the game, and a Request or a Chore to the box.
Effect: TypeAlias = (
    Frame
    | Go
    | Remember
    | Decide
    | SaveSheet
    | Choices
    | Action
    | Refill
    | EditRoom
    | KeepDeck
    | RemoveDeck
    | Request
    | Chore
)
Effects: TypeAlias = tuple[Effect, ...]
Stack: TypeAlias = tuple[Frame, ...]


@dataclass(frozen=True, slots=True)
class Line:
    label: str
    effects: Effects = ()
    value: str = ""
    help: str = ""
    listens: int = 0  # while the cursor is here, a buzzer that is pressed goes to this side
    also: tuple[str, ...] = ()  # in small type under the label, on a phone


@dataclass(frozen=True, slots=True)
class Typing:
    start: str
    done: Callable[[str], Effects]
    secret: bool = False  # a password: taken exactly as typed, and kept off the TV
    longest: int = MAX_NAME


@dataclass(frozen=True, slots=True)
class Page:
    title: str
    lines: list[Line]
    text: str = ""  # shown under any line that has no help of its own
    private: bool = False  # the TV gets the title only
    for_room: bool = False  # it stays on the TV though the host has a screen of their own
    framed: bool = False  # the TV marks the picture's edges
    scene: Scene | None = None  # the TV shows this in place of the menu
    across: bool = False  # that scene draws the lines itself, side by side
    lobby: bool = False  # the title screen or a game's page
    typing: Typing | None = None


def link(label: str, build: Callable[..., Page], *args: object, value: str = "", help: str = "") -> Line:
    return Line(label, (Frame(build, args),), value, help)


def fixed(_facts: object, page: Page) -> Page:
    return page


def done() -> Line:
    return Line(tr("Done"), (Go.CLOSE,))


def setting(
    label: str,
    options: Mapping[T, str],
    now: T,
    choose: Callable[[Plan, T], Choices],
    plan: Plan,
    help: str = "",
) -> Line:
    """Two options swap at a push, and more open a list."""
    values, shown = list(options), options.get(now, str(now))
    if len(values) == 2 and now in values:
        return Line(label, (choose(plan, values[1 - values.index(now)]),), shown, help)
    frame = Frame(_options, (label, options, choose, help), values.index(now) if now in values else 0)
    return Line(label, (frame,), shown, help)


def _options(
    facts: Facts, label: str, options: Mapping[T, str], choose: Callable[[Plan, T], Choices], help: str
) -> Page:
    return Page(
        label, [Line(text, (Go.CLOSE, choose(facts.plan, value))) for value, text in options.items()], help
    )


def field(name: str) -> Callable[[Plan, Any], Choices]:
    """For a setting that is just one field of the choices."""
    return lambda plan, value: replace(plan.choices, **{name: value})


def confirmed(label: str, question: str, *effects: Effect) -> Line:
    """The cursor starts on No, so that a double press does no harm."""
    lines = [Line(tr("No"), (Go.CLOSE,)), Line(tr("Yes"), (Go.CLOSE, *effects))]
    return link(label, fixed, Page(label, lines, question))

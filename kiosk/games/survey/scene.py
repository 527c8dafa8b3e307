"""What Survey's TV scene is given. A hidden answer has no text field, so nothing can leak."""

from dataclasses import dataclass
from typing import ClassVar, TypeAlias

from kiosk.model.views import Scene


@dataclass(frozen=True, slots=True)
class Hidden:
    stored: bool = False  # a Big Money answer has been given


@dataclass(frozen=True, slots=True)
class Missed:
    missed: bool = True


@dataclass(frozen=True, slots=True)
class Said:
    """An answer whose points are still to come."""

    text: str
    said: bool = True


@dataclass(frozen=True, slots=True)
class Revealed:
    text: str
    points: int
    bonus: int
    found: bool = True


Slot: TypeAlias = Hidden | Missed | Said | Revealed


@dataclass(frozen=True, slots=True)
class TeamPod:
    name: str
    colour: int
    score: int = 0
    in_play: bool = False
    lit: bool = False
    strikes: int = 0
    warning: str = ""  # that it may get a steal


@dataclass(frozen=True, slots=True)
class WallView:
    question: str
    asked: str
    slots: tuple[Slot, ...]
    pot: int
    strikes: int
    doubled: bool


@dataclass(frozen=True, slots=True)
class BigMoneyView:
    question: str
    columns: tuple[list[Slot], list[Slot]]
    total: int
    line: int | None = None  # the question being asked or revealed
    jackpot: int = 0
    top: str = ""  # its top answer, once both players have had theirs shown


@dataclass(frozen=True, slots=True)
class BannerView:
    kicker: str
    lines: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class SurveyScene(Scene):
    file: ClassVar = "survey/Survey"
    teams: tuple[TeamPod, ...]
    phase: str = ""
    round: str = ""
    goal: str = ""
    status: str = ""
    wall: WallView | None = None
    big: BigMoneyView | None = None
    banner: BannerView | None = None
    dots: bool = False  # the dot-matrix board

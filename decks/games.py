"""What each kind of deck is called, and what it holds."""

from typing import NamedTuple

from kiosk.model.questions import Board, Card, DeckKind


class Naming(NamedTuple):
    name: str
    noun: str


GAMES: dict[DeckKind, Naming] = {
    "survey": Naming("Survey", Board.noun),
    "trail": Naming("Colour Trail", Card.noun),
}

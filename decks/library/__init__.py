"""The decks that the lobby offers: bundled, given, the user's own and those on a stick."""

from decks.library.deck_library import DeckLibrary
from decks.library.finding import default_stick_folders

__all__ = ["DeckLibrary", "default_stick_folders"]

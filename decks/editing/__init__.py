"""Writing and mending decks from the host's browser. docs/editor.md describes it."""

from decks.editing.desk import DeckDesk

__all__ = ["DeckDesk"]

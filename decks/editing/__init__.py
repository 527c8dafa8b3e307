"""Writing and mending decks from the host's browser. docs/editor.md describes it."""

from decks.editing.library_editor import LibraryEditor

__all__ = ["LibraryEditor"]

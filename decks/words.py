"""The judge's view of words, for comparing questions and headings."""

from kiosk.judge.words import LANGUAGES, guess_language, stem, stems, words

__all__ = ["LANGUAGES", "guess_language", "stem", "stems", "words"]

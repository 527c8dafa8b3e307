"""Finds the scripts that no installed font can draw."""

import unicodedata

from PySide6.QtGui import QFont, QFontMetrics


def missing_scripts(text: str) -> list[str]:
    """By their Unicode names, such as Thai. One letter stands for its script, since each costs a search."""
    samples: dict[str, str] = {}
    for letter in sorted(set(text)):
        if letter.isalpha() and (script := unicodedata.name(letter, "LATIN").split()[0]) != "LATIN":
            samples.setdefault(script, letter)
    if not samples:
        return []
    metrics = QFontMetrics(QFont("Barlow Semi Condensed"))
    return [
        script if script == "CJK" else script.title()
        for script, letter in samples.items()
        if not metrics.inFontUcs4(ord(letter))
    ]

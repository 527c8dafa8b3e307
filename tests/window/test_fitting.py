"""On every screen, text is plain, whole and inside the TV-safe margins."""

import pytest
from PySide6.QtCore import QRectF

from decks.reading import limits
from tests.window.screens import SCRIPTS, bundled, screens, stretched
from tests.window.studio import labels, spin, television, value

SIZES = [(1280, 720), (1920, 1080), (3840, 2160), (1024, 768)]


def faults(window, smallest):
    safe = QRectF(0, 0, window.width(), window.height())
    safe.adjust(
        *(side * (0.05 - 0.002) for side in (safe.width(), safe.height(), -safe.width(), -safe.height()))
    )
    for label in labels(window):
        text, width, height = (label.property(name) for name in ("text", "contentWidth", "contentHeight"))
        plain, size = value(label, "textFormat === 0"), value(label, "fontInfo.pixelSize")
        if not plain:
            yield "markup", text
        if width > label.width() + 1 or height > label.height() + 1:
            yield "clipped", text
        if not safe.contains(label.mapRectToScene(QRectF(0, 0, label.width(), label.height()))):
            yield "outside", text
        if size < smallest:
            yield f"{size} px", text


def check(content, size, smallest=0, language="en"):
    found = []
    with television(size, language, reduced_motion=True) as tv:
        for name, table in screens(*content):
            tv.show(table.screen)
            spin(0)
            tv.window.contentItem().ensurePolished()
            found += [(name, fault, text[:40]) for fault, text in faults(tv.window, smallest)]
    assert not found, "\n".join(map(str, found))


@pytest.mark.parametrize("size", SIZES)
def test_the_longest_text_that_a_deck_may_hold(size):
    check(stretched("long", limits.QUESTION_LENGTH, limits.ANSWER_LENGTH), size)


@pytest.mark.parametrize("script", sorted(set(SCRIPTS) - {"long"}))
def test_other_scripts(script):
    check(stretched(script, limits.QUESTION_LENGTH, limits.ANSWER_LENGTH), SIZES[len(script) % 2 * 3])


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_bundled_questions_stay_large(language):
    check(bundled(), SIZES[0], 20, language)

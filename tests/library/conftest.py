from collections import namedtuple

import pytest

from decks.commands import main
from decks.library import DeckLibrary, cache, deck_library, finding
from kiosk.model.events import Notice
from tests.library.makers import put
from tests.waiting import until

BUNDLED = (
    'format = 1\ngame = "survey"\nname = "{0}"\n'
    '[[board]]\nquestion = "Name a {0} thing"\nanswers = [{{ text = "Cake", points = 60 }}]\n'
)

Result = namedtuple("Result", "status out err")


class Box:
    """A kiosk's folders, and the libraries opened on them."""

    def __init__(self, root):
        self.own, self.cache, self.media = root / "own", root / "cache", root / "media"
        self.stick = self.media / "STICK"
        self.events = []
        self.library = None

    def open(self, given=(), start=True):
        self.close()
        self.library = DeckLibrary(self.own, self.cache, [self.media], given, self.events.append)
        if start:
            self.library.start()
        return self.library

    def close(self):
        if self.library:
            self.library.close()

    def listed(self, origin):
        return [entry for entry in self.library.entries() if entry.origin == origin]

    def wait_for(self, origin, count=1):
        until(lambda: len(self.listed(origin)) == count)
        return self.listed(origin)

    def notice(self, words):
        return until(lambda: [e for e in self.events if isinstance(e, Notice) and words in e.text])


@pytest.fixture
def box(tmp_path, monkeypatch):
    for name in ("Christmas", "General"):
        put(tmp_path / "bundled" / f"{name.lower()}.toml", BUNDLED.format(name))
    monkeypatch.setattr(finding, "BUNDLED", tmp_path / "bundled")
    monkeypatch.setattr(deck_library, "POLL_SECONDS", 0.03)
    monkeypatch.setattr(cache, "_NICENESS", 0)  # or a busy machine starves the reader
    box = Box(tmp_path)
    yield box
    box.close()


@pytest.fixture
def run(box, tmp_path, monkeypatch, capsys):
    """Runs `buzzbox decks …` in an empty folder, and gives its status, output and errors."""
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")

    def run(*argv):
        status = main([str(each) for each in argv], box.own)
        return Result(status, *capsys.readouterr())

    return run

"""The engine's Storage on disk.

After a failed write the journal may have a hole, so the whole game is held in memory and written out
afresh at the next chance.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from kiosk.model.events import Notice, Post
from kiosk.model.memory import History, Move, SavedGame
from kiosk.model.text import tr
from kiosk.storage import history, journal, writer
from kiosk.storage.folder import StateFolder

T = TypeVar("T")

MAX_FILE = 64 * 2**20


def read_bounded(path: Path) -> bytes:
    with path.open("rb") as file:
        data = file.read(MAX_FILE + 1)
    if len(data) > MAX_FILE:
        raise ValueError(f"it is larger than {MAX_FILE // 2**20} MB")
    return data


class Store:
    def __init__(self, folder: StateFolder, post: Post) -> None:
        self.error: OSError | None = None
        self._folder = folder
        self._post = post
        self._writer = writer.Writer(self._report)
        self._newest: History | None = None
        self.history = self._load(folder.history, history.decode) or History()
        self.saved = self._load(folder.game, journal.decode)
        # The writer's thread alone touches these two. A loaded journal may end in a torn line.
        self._game = self.saved
        self._on_disk = False

    def _load(self, path: Path, decode: Callable[[bytes], T]) -> T | None:
        try:
            return decode(read_bounded(path))
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (OSError, ValueError) as error:
            with suppress(OSError):
                path.replace(path.with_name(path.name + ".unreadable"))
            text = tr("{file} could not be opened ({reason}), and has been set aside.")
            self._post(Notice(text.format(file=path.name, reason=error), path.name))
            return None

    def _report(self, error: OSError | None) -> None:
        self.error = error
        text = tr("The game is not being saved: {reason}.").format(reason=error.strerror) if error else ""
        self._post(Notice(text, "disk"))

    def begin(self, saved: SavedGame) -> None:
        self._writer.submit("game", partial(self._begin, saved))

    def record(self, entry: Move) -> None:
        self._writer.submit("game", partial(self._record, entry))

    def remember(self, history: History) -> None:
        self._newest = history
        self._writer.submit("history", partial(self._remember, history))

    def wait(self) -> None:
        self._writer.wait()

    def close(self) -> None:
        self._writer.close()

    def _begin(self, saved: SavedGame) -> None:
        self._game, self._on_disk = saved, False
        with suppress(OSError, ValueError):
            writer.replace(self._folder.previous_game, read_bounded(self._folder.game))
        writer.replace(self._folder.game, journal.encode(saved))
        self._on_disk = True

    def _record(self, entry: Move) -> None:
        assert self._game
        self._game = replace(self._game, entries=(*self._game.entries, entry))
        on_disk, self._on_disk = self._on_disk, False
        if on_disk:
            writer.append(self._folder.game, journal.encode_entry(entry))
        else:
            writer.replace(self._folder.game, journal.encode(self._game))
        self._on_disk = True

    def _remember(self, newer: History) -> None:
        if newer is self._newest:
            writer.replace(self._folder.history, history.encode(newer))
        elif self.error:
            raise self.error  # nothing was tried, so nothing has been mended

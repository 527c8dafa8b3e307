"""Writes a deck file's index to standard output. The cache runs this, to read outside the kiosk."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from decks.library.index import pack
from decks.library.indexer import build_index

_MAX_MEMORY = 2**30


def main(path: str, store: str, copy: str, niceness: str) -> None:
    if sys.platform != "win32":
        import resource

        with suppress(OSError, ValueError):
            os.nice(int(niceness))
            resource.setrlimit(resource.RLIMIT_DATA, (_MAX_MEMORY, _MAX_MEMORY))
    sys.stdout.buffer.write(pack(build_index(Path(path), Path(store), bool(copy))))


if __name__ == "__main__":
    main(*sys.argv[1:])

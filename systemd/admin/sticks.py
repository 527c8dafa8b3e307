"""USB sticks, and the backups and upgrade packages at the top of them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from .system import KEPT, ROOT, Refusal, attempt, read, run

MAX_LISTED = 30


def mounted() -> dict[Path, str]:
    """Each stick's folder and file system."""
    found = re.findall(r"^\S+ /(media/buzzbox/\w+) (\S+)", read(ROOT / "proc/mounts"), re.M)
    return {ROOT / folder: kind for folder, kind in found}


def listing(kind: str) -> list[dict[str, str]]:
    """By their names alone, which is cheap. The newest come first."""
    return [{"id": key, "label": _label(path)} for key, path in _files(kind).items()]


def find(kind: str, key: str) -> Path:
    """The kiosk names a file only by an id from the listing, never by a path."""
    if path := _files(kind).get(key):
        return path
    raise Refusal(f"That {kind} is no longer there: plug its stick in again.")


@contextmanager
def writable() -> Iterator[Path]:
    if not (sticks := mounted()):
        raise Refusal("Plug in a USB stick first.")
    # The others have journals, which a read-only mount has not replayed.
    if not (usable := [folder for folder, kind in sticks.items() if kind in ("vfat", "exfat")]):
        raise Refusal("A backup needs a stick formatted as FAT or exFAT.")
    stick = usable[-1]
    if attempt("mount", "-o", "remount,rw", stick).returncode:
        raise Refusal("The stick is write-protected.")
    try:
        yield stick
    finally:
        run("mount", "-o", "remount,ro", stick, seconds=600)


def _files(kind: str) -> dict[str, Path]:
    paths: list[Path] = []
    for folder in [*mounted(), KEPT]:
        with suppress(OSError):  # just pulled out
            here = [path for path in folder.glob(f"[!.]*.{kind}") if path.is_file() and not path.is_symlink()]
            paths += sorted(here, key=_by_numbers, reverse=True)[:MAX_LISTED]
    return {sha256(bytes(path)).hexdigest()[:16]: path for path in paths}


def _by_numbers(path: Path) -> list[int]:
    return [int(number) for number in re.findall("[0-9]+", path.stem)]


def _label(path: Path) -> str:
    name = path.stem.removeprefix("buzzbox-").encode(errors="replace").decode()
    name = re.sub(r"^(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)", r"\1 \2:\3", name)
    return f"{name}, before a restore" if path.parent == KEPT else name

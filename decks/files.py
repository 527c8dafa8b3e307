"""Naming and writing files so that nothing is overwritten by accident or left half written."""

import os
import re
import threading
from contextlib import suppress
from pathlib import Path

from boltons.fileutils import atomic_save

from kiosk.model.text import one_line

_FORBIDDEN = re.compile(r'[<>:"|?*]')
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)
_MAX_STEM_BYTES = 120


def safe_name(name: str) -> str:
    """A file name that any system accepts, with no folder in it, and not hidden."""
    name = _FORBIDDEN.sub("_", one_line(re.split(r"[/\\]", name)[-1])).rstrip(". ~")
    stem, dot, suffix = name.rpartition(".")
    if not (dot and suffix.isascii() and suffix.isalnum() and len(suffix) <= 10):
        stem, dot, suffix = name, "", ""
    stem = stem.lstrip(". ~$").encode()[:_MAX_STEM_BYTES].decode(errors="ignore").strip() or "deck"
    return ("_" if _RESERVED.match(stem) else "") + stem + dot + suffix


def numbered(path: Path, number: int) -> Path:
    """`quiz.csv`, `quiz 2.csv`, `quiz 3.csv`… A tag as in `quiz.trivia.csv` stays where the reader looks."""
    stem, ending = re.split(r"(?=(?:\.[^\W\d]\w*){0,2}$)", path.name, maxsplit=1)
    return path if number == 1 else path.with_name(f"{stem} {number}{ending}")


def write_whole(path: Path, data: bytes) -> None:
    """Afterwards, even after a power cut, `path` holds all of `data` or what it held before."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.getpid()}-{threading.get_ident()}.tmp")  # hidden from the library
    try:
        with atomic_save(str(path), part_file=draft.name, overwrite_part=True) as file:
            file.write(data)
    finally:
        with suppress(OSError):  # boltons leaves it behind on a full disk
            draft.unlink()
    sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder, and has no need to
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def stamp(path: str | Path) -> str:
    """Changes whenever the file does; empty if there is no such file."""
    try:
        status = os.stat(path)  # noqa: PTH116 (called for every picture at every poll)
    except (OSError, ValueError):
        return ""
    return f"{status.st_size}:{status.st_mtime_ns}:{status.st_ctime_ns}"


def cause(error: OSError) -> str:
    return error.strerror or one_line(str(error))

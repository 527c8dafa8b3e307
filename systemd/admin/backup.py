"""Backing up and restoring decks, settings and history. It changes user, so it needs its own process."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import count
from pathlib import Path

from . import archive, wifi
from .system import KEPT, SETTINGS, STATE, Refusal, run, write

PARTS = ("decks", "history.json")
MAX_KEPT = 5


def save(folder: Path) -> Path:
    stamp = datetime.now().strftime("buzzbox-%Y-%m-%d-%H%M")
    names = (folder / (f"{stamp} ({n}).backup" if n > 1 else f"{stamp}.backup") for n in count(1))
    target = next(path for path in names if not path.exists())
    part = folder / ".buzzbox.part"
    try:
        with part.open("wb") as file:
            with _as_kiosk():
                archive.pack(file, "backup", _owners_files())
            file.flush()
            os.fsync(file.fileno())
        return part.rename(target)
    except OSError as error:
        raise Refusal(f"The backup could not be written: {error.strerror}.") from error
    finally:
        part.unlink(missing_ok=True)


def restore(unpacked: Path) -> None:
    incoming = STATE / ".restoring"
    run("systemctl", "stop", "buzzbox")
    try:
        KEPT.mkdir(parents=True, exist_ok=True)
        newest = save(KEPT)
        for old in sorted(KEPT.glob("*.backup"), key=os.path.getmtime, reverse=True)[MAX_KEPT:]:
            if old != newest:
                old.unlink()
        with _as_kiosk():
            shutil.rmtree(incoming, ignore_errors=True)
            shutil.copytree(unpacked, incoming)
        run("sync", "-f", STATE, seconds=600)
        if (unpacked / SETTINGS.name).is_file():
            write(SETTINGS, (unpacked / SETTINGS.name).read_bytes())
        with _as_kiosk():
            _swap_in(incoming)
        run("sync", "-f", STATE, seconds=600)
        wifi.renew_fence()
    finally:
        with _as_kiosk():
            shutil.rmtree(incoming, ignore_errors=True)
        run("systemctl", "--no-block", "start", "buzzbox")


def _swap_in(incoming: Path) -> None:
    for name in PARTS:
        if os.path.lexists(STATE / name):
            (STATE / name).rename(incoming / f"replaced-{name}")
        if (incoming / name).exists():
            (incoming / name).rename(STATE / name)


def _owners_files() -> dict[str, Path]:
    paths = [*sorted((STATE / "decks").rglob("*")), STATE / "history.json"]
    files = {str(path.relative_to(STATE)).encode(errors="replace").decode(): path for path in paths}
    return {name: path for name, path in (files | {SETTINGS.name: SETTINGS}).items() if path.is_file()}


@contextmanager
def _as_kiosk() -> Iterator[None]:
    """The kiosk can put links in its own folder, and root must not follow them."""
    owner, user, group = STATE.stat(), os.geteuid(), os.getegid()
    os.setegid(owner.st_gid)
    os.seteuid(owner.st_uid)
    try:
        yield
    finally:
        os.seteuid(user)
        os.setegid(group)

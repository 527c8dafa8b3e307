"""The process that makes sound files: `python -m ui.sound.studio FOLDER JOBS`, as the library runs it.

It prints a word for each job. An event's files are decoded here too, so a bad one cannot hurt the kiosk.
"""

import contextlib
import json
import os
import sys
from array import array
from pathlib import Path

from kiosk.model.sounds import MUSIC
from ui.sound import cues, loudness, tunes
from ui.sound.files import MAX_MEGABYTES, longest
from ui.sound.pcm import FULL_SCALE, RATE


class Refused(Exception):
    """With the word that the library turns into a message."""


def synthesise(name: str) -> "array[int]":
    wave = tunes.render(name) if name in MUSIC else cues.render(name)
    return loudness.matched(name, wave, 1.0)


def convert(name: str, source: Path) -> "array[int]":
    import miniaudio

    samples = array("h")
    try:
        if source.stat().st_size > MAX_MEGABYTES * 1_000_000:
            raise Refused("large")
        for block in miniaudio.stream_memory(source.read_bytes(), nchannels=1, sample_rate=RATE):
            samples += block
            if len(samples) > longest(name) * RATE:
                raise Refused("long")
    except (miniaudio.MiniaudioError, OSError) as error:
        raise Refused("unreadable") from error
    if not samples:
        raise Refused("unreadable")
    return loudness.matched(name, samples, FULL_SCALE)


def store(samples: "array[int]", path: Path) -> None:
    """Whole or not at all, even in a power cut; then the files that it supersedes go."""
    part = path.with_suffix(f".{os.getpid()}.part")
    with part.open("wb") as file:
        samples.tofile(file)
        file.flush()
        os.fsync(file.fileno())
    part.replace(path)
    kind = path.stem.rpartition("-")[0]
    for old in path.parent.glob(f"{kind}-????????.*"):
        if old != path and (old.suffix == ".pcm" or old.stat().st_mtime < path.stat().st_mtime - 60):
            with contextlib.suppress(OSError):
                old.unlink()


def main(folder: Path, jobs: list[tuple[str, str, str]]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, source, file in jobs:
        try:
            store(convert(name, Path(source)) if source else synthesise(name), folder / file)
            print("made", flush=True)
        except Refused as refusal:
            print(refusal, flush=True)


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(19)
    try:
        main(Path(sys.argv[1]), json.loads(sys.argv[2]))
    except (OSError, KeyboardInterrupt):  # the folder is full or read-only, or the kiosk has gone
        os._exit(1)

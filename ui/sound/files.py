"""Where each sound's file is, and the low-priority process that makes the missing ones.

Invariants:
- A file's name says what it was made from, and it appears whole or not at all: one that exists is right.
- Our own sound is always made too, so it stands in for an event's file that is bad or not ready.
"""

import contextlib
import json
import shutil
import subprocess
import tempfile
import threading
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

import msgspec

from kiosk.model.sounds import MUSIC, Sound
from kiosk.model.text import one_line, tr
from ui.sound.pcm import WIDTH
from ui.sound.processes import start_process

SUFFIXES = (".wav", ".ogg", ".mp3", ".flac")
MAX_MEGABYTES = 40
_HERE = Path(__file__).parent
_RECIPES = ("pcm", "synth", "instruments", "cues", "tunes", "loudness", "studio")
_TUNES = (Sound("clock", level=-26), Sound("theme", level=-20))  # low, since the host talks over them


class Job(NamedTuple):
    sound: Sound
    source: str  # an event's file; empty to play the score
    file: str  # its name in the cache


def longest(name: str) -> int:
    """Seconds that an event's file may last."""
    return 180 if name in MUSIC else 20


class SoundFiles:
    def __init__(
        self,
        cues: Iterable[Sound],
        cache: Path,
        overrides: Path | None,
        on_ready: Callable[[], None],
        warn: Callable[[str], None],
    ) -> None:
        self._sounds = {sound.name: sound for sound in (*cues, *_TUNES)}
        self._on_ready = on_ready
        self._warn = warn
        self._version = zlib.crc32(b"".join((_HERE / f"{name}.py").read_bytes() for name in _RECIPES))
        self._folders = [cache / "sounds"]
        self._theirs = self._find_overrides(overrides) if overrides else {}
        self._lock = threading.Lock()  # no process or folder is made after `close`
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False

    def make_missing(self) -> None:
        if self.missing():
            threading.Thread(target=self._make, name="sound library", daemon=True).start()

    def path(self, name: str) -> Path | None:
        """None if there is no such sound, or not yet."""
        if name not in self._sounds:
            return None
        theirs = self._theirs.get(name)
        return (theirs and self._existing(theirs[1])) or self._existing(self._ours(name))

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._process:
                self._process.kill()
                self._process.wait()
            for folder in self._folders[1:]:
                shutil.rmtree(folder, ignore_errors=True)

    def _ours(self, name: str) -> str:
        return f"{name}-{zlib.crc32(ascii(self._sounds[name]).encode(), self._version):08x}.pcm"

    def _existing(self, file: str) -> Path | None:
        for folder in self._folders:
            with contextlib.suppress(OSError):
                if (folder / file).stat().st_size >= WIDTH:
                    return folder / file
        return None

    def _find_overrides(self, folder: Path) -> dict[str, tuple[Path, str]]:
        """For each name, the event's file and what it is called in the cache."""
        found = {}
        with contextlib.suppress(OSError):  # an event need have no sounds
            for path in sorted(folder.absolute().iterdir()):
                name = path.stem.lower()
                if name in self._sounds and path.suffix.lower() in SUFFIXES and path.is_file():
                    stat = path.stat()
                    mark = zlib.crc32(
                        ascii((path, stat.st_size, stat.st_mtime_ns, self._ours(name))).encode()
                    )
                    found[name] = path, f"{name}-event-{mark:08x}.pcm"
        return found

    def missing(self) -> list[Job]:
        jobs = [Job(sound, "", self._ours(name)) for name, sound in self._sounds.items()]
        jobs += [Job(self._sounds[name], str(path), file) for name, (path, file) in self._theirs.items()]
        jobs.sort(key=lambda job: (job.sound.name in MUSIC, not job.source))
        return [job for job in jobs if not self._existing(job.file)]

    def _make(self) -> None:
        with contextlib.suppress(OSError):
            if self._run_studio():
                return
        with contextlib.suppress(OSError):
            if self._add_temporary_folder() and self._run_studio():
                return
        if not self._closed:
            self._warn(tr("The sounds could not be made. Is the disk full?"))

    def _add_temporary_folder(self) -> bool:
        with self._lock:
            if not self._closed:
                self._folders.append(Path(tempfile.mkdtemp(prefix="buzzbox-sounds-")))
            return not self._closed

    def _run_studio(self) -> bool:
        """False if the folder would not take the files."""
        while jobs := self.missing():
            with self._lock:
                if self._closed:
                    return False
                self._process = process = start_process("studio", str(self._folders[-1]))
            assert process.stdin and process.stdout
            with process:
                with process.stdin:
                    process.stdin.write(json.dumps(msgspec.to_builtins(jobs)).encode())
                for line in process.stdout:
                    self._finished(jobs.pop(0), line.decode().strip())
            if process.returncode == 0:
                break
            if self._closed or process.returncode > 0 or not jobs or not jobs[0].source:
                return False
            self._finished(jobs[0], "unreadable")  # it crashed the decoder; go on without it
        return True

    def _finished(self, job: Job, outcome: str) -> None:
        name = job.sound.name
        if outcome == "made":
            self._on_ready()
            return
        self._theirs = {other: found for other, found in self._theirs.items() if other != name}
        message = {
            "large": tr("{file} is over {megabytes} MB, so the usual sound plays."),
            "long": tr("{file} is over {seconds} seconds long, so the usual sound plays."),
        }.get(outcome, tr("{file} cannot be read as sound, so the usual sound plays."))
        file = one_line(Path(job.source).name)
        self._warn(message.format(file=file, megabytes=MAX_MEGABYTES, seconds=longest(name)))

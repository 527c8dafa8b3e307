import shutil
import wave
from array import array

import pytest

from kiosk.games import SOUNDS
from kiosk.model.sounds import MUSIC
from ui.sound import studio
from ui.sound.files import SoundFiles

CUES = tuple(SOUNDS.values())


def samples_of(path):
    return array("h", path.read_bytes())


def write_wav(path, samples, rate=22050):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(array("h", samples))


@pytest.fixture(scope="session")
def made(request, tmp_path_factory):
    """A full cache. It takes a while, so workers share it and pytest keeps it until the recipes change."""
    fcntl = pytest.importorskip("fcntl")
    kept = getattr(request.config, "cache", None)
    folder = kept.mkdir("buzzbox-sounds") if kept else tmp_path_factory.mktemp("sounds")
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        studio.main(folder / "sounds", SoundFiles(CUES, folder, None, print, print).missing())
    return folder


@pytest.fixture(scope="session")
def sounds(made):
    library = SoundFiles(CUES, made, None, print, print)
    return {name: samples_of(library.path(name)) for name in (*SOUNDS, *MUSIC)}


@pytest.fixture
def cache(made, tmp_path):
    return shutil.copytree(made, tmp_path / "cache")

from array import array
from contextlib import ExitStack
from itertools import pairwise
from pathlib import Path

import pytest

from tests.sound.conftest import write_wav
from tests.waiting import until
from ui.sound.clips import Clip
from ui.sound.pcm import RATE

TONES = Path(__file__).parents[1] / "fixtures" / "sounds"  # a fifth of a second of 440 Hz, in stereo


@pytest.fixture
def play():
    with ExitStack() as stack:

        def play(path):
            warnings = []
            clip = Clip(str(path), True, warnings.append)
            stack.callback(clip.close)
            return clip, warnings

        yield play


def test_a_pause_fades_out_and_the_clip_goes_on_from_there(play, tmp_path):
    write_wav(tmp_path / "clue.wav", range(1000, 1500), RATE)
    clip, _ = play(tmp_path / "clue.wav")
    assert until(lambda: clip.read(100)) == array("h", range(1000, 1100))
    clip.playing = False
    fading = clip.read(100)
    assert (fading[0], fading[-1], len(clip.read(100))) == (1100, 11, 0)
    clip.playing = True
    assert clip.read(100)[0] == 0
    assert clip.read(200) == array("h", range(1300, 1500))
    assert not clip.read(100)


@pytest.mark.parametrize("suffix", ["ogg", "mp3", "flac"])
def test_each_format_plays_at_its_pitch(play, suffix):
    clip, warnings = play(TONES / f"tone.{suffix}")
    last_twentieth = until(lambda: clip.read(RATE // 10))[RATE // 20 :]
    assert sum(a < 0 <= b for a, b in pairwise(last_twentieth)) == pytest.approx(22, abs=1)
    assert warnings == []


@pytest.mark.parametrize("name", ["missing.mp3", "text.ogg", "empty.wav", "folder", "nul\0.wav"])
def test_a_file_that_cannot_be_played_is_named(play, tmp_path, name):
    (tmp_path / "text.ogg").write_text("not a sound")
    (tmp_path / "folder").mkdir()
    write_wav(tmp_path / "empty.wav", [])
    clip, warnings = play(tmp_path / name)
    (warning,) = until(lambda: warnings)
    assert warning.startswith(name[:3]) and "cannot be played" in warning
    assert not clip.read(100)

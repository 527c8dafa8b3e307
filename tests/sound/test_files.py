import math
import shutil
from contextlib import ExitStack

import pytest

from kiosk.model.sounds import Part, Sound, with_shared
from tests.sound.conftest import CUES, samples_of, write_wav
from tests.waiting import until
from ui.sound.files import MAX_MEGABYTES, SoundFiles
from ui.sound.loudness import loudness
from ui.sound.pcm import FULL_SCALE, RATE

PATIENCE = 240  # the studio runs at the lowest priority
TONE = [int(900 * math.sin(n / 4)) for n in range(11025)]


@pytest.fixture
def start():
    with ExitStack() as stack:

        def start(cache, overrides=None, cues=CUES):
            warnings = []
            library = SoundFiles(cues, cache, overrides, lambda: None, warnings.append)
            stack.callback(library.close)
            library.make_missing()
            return library, warnings

        yield start


def test_only_what_is_missing_or_empty_is_made_and_old_versions_go(start, cache, sounds):
    (path,) = cache.glob("sounds/move-*")
    path.write_bytes(b"")
    old = shutil.copy(path, path.with_name("move-00000000.pcm"))
    assert [job.sound.name for job in SoundFiles(CUES, cache, None, print, print).missing()] == ["move"]
    library, warnings = start(cache)
    until(lambda: not old.exists(), PATIENCE)
    assert (samples_of(library.path("move")), warnings) == (sounds["move"], [])


def test_without_a_writable_cache_a_temporary_folder_serves(start, tmp_path, sounds):
    (tmp_path / "cache").write_text("not a folder")
    library, warnings = start(tmp_path / "cache")
    path = until(lambda: library.path("move"), PATIENCE)
    assert samples_of(path) == sounds["move"]
    library.close()
    assert (path.parent.exists(), warnings) == (False, [])


def test_a_new_game_brings_its_own_sound_and_the_cache_follows_its_score(start, cache):
    lengths = []
    for seconds in (0.1, 0.4):
        gong = Sound("gong", (Part(0, 1, "bell", "C4", seconds),), dry=True)
        library, _ = start(cache, cues=[gong])
        lengths.append(len(samples_of(until(lambda made=library: made.path("gong"), PATIENCE))))
    assert lengths[1] > 2 * lengths[0]


def test_two_games_cannot_give_one_name_to_different_sounds():
    with pytest.raises(ValueError, match="named 'gong'"):
        with_shared([[Sound("gong")], [Sound("gong", dry=True)]])


def test_unknown_names_have_no_file(start, cache):
    library, _ = start(cache)
    assert [library.path(name) for name in ("", "kazoo", "../sounds/buzz")] == [None] * 3


def test_an_events_file_replaces_ours_at_a_matched_level(start, cache, tmp_path, sounds):
    write_wav(tmp_path / "Buzz.WAV", TONE)
    library, warnings = start(cache, tmp_path)
    until(lambda: not library.missing(), PATIENCE)
    theirs = samples_of(library.path("buzz"))
    assert len(theirs) == pytest.approx(RATE / 2, abs=10)
    assert loudness("buzz", theirs, FULL_SCALE) == pytest.approx(-16, abs=0.5)
    assert (samples_of(library.path("right")), warnings) == (sounds["right"], [])
    assert samples_of(start(cache)[0].path("buzz")) == sounds["buzz"]
    write_wav(tmp_path / "Buzz.WAV", TONE * 2)
    assert len(SoundFiles(CUES, cache, tmp_path, print, print).missing()) == 1


def test_bad_files_are_named_and_ours_play(start, cache, tmp_path, sounds):
    (tmp_path / "buzz.mp3").write_text("not a sound")
    (tmp_path / "right.ogg").touch()
    write_wav(tmp_path / "wrong.wav", [0] * 8000 * 21, rate=8000)
    with (tmp_path / "theme.flac").open("wb") as file:
        file.truncate(MAX_MEGABYTES * 1_000_000 + 1)
    library, warnings = start(cache, tmp_path)
    until(lambda: len(warnings) == 4, PATIENCE)
    assert [warning.partition(",")[0] for warning in warnings] == [
        "buzz.mp3 cannot be read as sound",
        "right.ogg cannot be read as sound",
        "wrong.wav is over 20 seconds long",
        "theme.flac is over 40 MB",
    ]
    assert all(samples_of(library.path(name)) == sounds[name] for name in ("buzz", "wrong", "theme"))

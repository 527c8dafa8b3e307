"""The voice's thread and its files, with a stand-in for Piper. tests.benchmarks.speech tries the real one."""

import sys
from array import array
from pathlib import Path

import pytest

from kiosk.cli import main
from tests.waiting import until
from ui.sound.mixer import FADE, Mixer
from ui.sound.pcm import RATE
from ui.voice import model, piper, recordings, voice
from ui.voice.voice import Voice


class Booth:
    def __init__(self, folder):
        self.model, self.cache = folder / "voice" / "any.onnx", folder / "cache"
        self.model.parent.mkdir()
        self.model.write_text("sound")
        self.model.with_suffix(".onnx.json").touch()
        self.heard, self.notices = [], []
        self.voice = Voice(self.model, self.cache, self._speak, lambda: None, self.notices.append)

    def _speak(self, path):
        self.heard.append(path.read_bytes().strip(b"\0 ").decode())

    def made(self):
        return len(list(self.cache.glob("*.pcm")))

    def let_go(self):
        self.model.with_name("go").touch()


@pytest.fixture
def booth(tmp_path, monkeypatch):
    monkeypatch.setattr(piper, "COMMAND", (sys.executable, str(Path(__file__).with_name("standin.py"))))
    monkeypatch.setattr(voice, "TOO_LATE", 600)
    monkeypatch.setattr(voice, "_NICENESS", 0)
    booth = Booth(tmp_path)
    yield booth
    booth.voice.close()


def test_prepared_lines_are_silent_until_said_and_do_not_wait_for_a_busy_piper(booth):
    booth.voice.prepare(("One", "Hidden", "Two", "slow"))
    until(lambda: booth.made() == 3)
    booth.voice.say(["Two", "One"])
    until(lambda: len(booth.heard) == 2)
    assert booth.heard == ["Two", "One"]


def test_a_line_that_is_overtaken_is_never_said(booth):
    booth.voice.say(["slow"])
    booth.voice.say(["Next"])
    booth.let_go()
    assert until(lambda: booth.heard) == ["Next"]


def test_a_line_that_comes_too_late_is_not_said(booth, monkeypatch):
    monkeypatch.setattr(voice, "TOO_LATE", -1)
    booth.voice.prepare(("Late", "Other"))
    booth.voice.say(["Late"])
    until(lambda: booth.made() == 2)
    assert booth.heard == []


def test_odd_lines_cost_only_themselves(booth):
    booth.voice.say(["crash", "🎄", "A [[b]]\n___"])
    assert until(lambda: booth.heard) == ["A b blank"]
    assert booth.notices == []


def test_a_damaged_model_is_named_once(booth):
    booth.model.write_text("damaged")
    booth.voice.prepare(tuple("abcdefgh"))
    [notice] = until(lambda: booth.notices)
    assert "Protobuf parsing failed" in notice.text


def test_the_cache_is_bounded(tmp_path, monkeypatch):
    monkeypatch.setattr(recordings, "KEEP", 3)
    kept = recordings.Recordings(tmp_path, Path("any.onnx"))
    for line in "abcdef":
        kept.store(line, b"11", ["a"])
    assert len(list(tmp_path.iterdir())) == 3
    assert kept.path("a").exists() and kept.path("f").exists()


def test_the_command(booth, monkeypatch, capsys):
    state = booth.model.parents[1]
    monkeypatch.setattr(model, "has_piper", lambda: True)
    assert main(["voice", "--state", str(state)]) == 0
    assert "any.onnx" in capsys.readouterr().out
    (state / "settings.toml").write_text('[sound]\nvoice = "elsewhere"')
    assert main(["voice", "--state", str(state)]) == 1
    assert "elsewhere has no voice" in capsys.readouterr().err
    monkeypatch.setattr(model, "has_piper", lambda: False)
    assert main(["voice", "--fetch", "--state", str(state)]) == 1
    assert "not installed" in capsys.readouterr().err


def test_the_mixer_says_lines_in_turn_and_a_hush_fades(tmp_path):
    mixer = Mixer()
    for level, frames in ((100, 10), (200, RATE), (300, 10)):
        (tmp_path / str(level)).write_bytes(array("h", [level] * frames))
        mixer.speak(tmp_path / str(level))
    assert [array("h", mixer.read(10))[0] for _ in range(2)] == [100, 200]
    mixer.hush()
    fading = array("h", mixer.read(int(FADE * RATE)))
    assert (fading[0], fading[-1], mixer.read(10)) == (200, 0, b"")

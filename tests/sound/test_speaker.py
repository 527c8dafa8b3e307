"""Through miniaudio and the real ALSA library, whose default device here writes to a file."""

import ctypes.util
import os
import select
import threading
from array import array
from pathlib import Path

import pytest

from tests.sound.conftest import CUES, write_wav
from tests.sound.test_devices import PI_CARDS
from tests.waiting import until
from ui.sound import output, player, speaker
from ui.sound.pcm import RATE
from ui.sound.speaker import Speaker

pytestmark = pytest.mark.skipif(not ctypes.util.find_library("asound"), reason="needs the ALSA library")

BY_CARD = """pcm.sysdefault {
    @args [ CARD ]
    @args.CARD { type string }
    type empty
    slave.pcm $CARD
}"""


class Room:
    def __init__(self, folder, cache):
        self.config, self.recording, self.cache = folder / "asound.conf", folder / "heard.raw", cache
        self.config.write_text("")
        self.notices, self.speaker = [], None

    def plug_in(self, pcm="default"):
        new = self.config.with_suffix(".new")
        new.write_text(f'pcm.{pcm} {{ type file; file "{self.recording}"; slave.pcm {{ type null }} }}')
        new.replace(self.config)

    def start(self, **settings):
        self.speaker = Speaker(self.notices.append, CUES, self.cache, **settings)
        self.speaker.start()
        return self.speaker

    def heard(self):
        return self.recording.read_bytes() if self.recording.exists() else b""

    def has_heard(self, samples):
        return samples.tobytes() in self.heard()

    def device_is_open(self):
        return self.recording in {link.resolve() for link in Path("/proc/self/fd").iterdir()}


@pytest.fixture
def room(tmp_path, cache, monkeypatch):
    room = Room(tmp_path, cache)
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(room.config))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/no-server")
    monkeypatch.setattr(output, "CARDS", tmp_path / "cards")
    monkeypatch.setattr(player, "RETRY_EVERY", 0.02)
    monkeypatch.setattr(speaker, "_STALE", 600)
    yield room
    room.speaker.close()
    until(lambda: "speaker" not in [thread.name for thread in threading.enumerate()])


def test_a_cue_reaches_the_device_and_an_unknown_one_is_silent(room, sounds):
    room.plug_in()
    room.start().play("kazoo")
    room.speaker.play("select")
    until(lambda: room.has_heard(sounds["select"]))
    assert room.heard().strip(b"\0") == sounds["select"].tobytes().strip(b"\0")
    assert room.notices == []


def test_asking_for_the_same_music_does_not_restart_it(room, sounds):
    room.plug_in()
    room.start()
    until(lambda: room.speaker.music("theme") or room.has_heard(sounds["theme"][RATE // 2 : RATE]))


def test_volume(room, sounds):
    room.plug_in()
    room.start().set_volume(0)
    room.speaker.play("buzz")
    room.speaker.set_volume(5)
    room.speaker.play("select")
    until(lambda: len(room.heard().lstrip(b"\0")) > 2 * len(sounds["select"]))
    heard = room.heard()
    assert max(array("h", heard[: len(heard) // 2 * 2])) == pytest.approx(max(sounds["select"]) / 4, abs=2)


def test_asleep_the_device_is_closed_and_waking_brings_the_music_back(room, sounds):
    room.plug_in()
    room.start().music("clock")
    until(room.heard)
    room.speaker.suspend(True)
    until(lambda: not room.device_is_open())
    room.recording.unlink()
    room.speaker.suspend(False)
    until(lambda: room.has_heard(sounds["clock"][RATE // 2 : RATE]))


def test_with_no_device_the_host_is_told_once_and_one_plugged_in_later_plays(room, sounds, monkeypatch):
    looks, devices = [], player.output.devices
    monkeypatch.setattr(player.output, "devices", lambda every: looks.append(1) or devices(every))
    room.start().music("theme")
    room.speaker.play("buzz")
    until(lambda: len(looks) > 3)
    room.plug_in()
    until(lambda: room.has_heard(sounds["theme"][RATE // 2 : RATE]))
    assert [(notice.topic, notice.text[:15]) for notice in room.notices] == [
        ("sound", "No sound device"),
        ("sound", ""),
    ]


def test_a_device_that_hangs_is_given_up_and_opened_afresh(room, sounds, monkeypatch):
    monkeypatch.setattr(player, "CHECK_EVERY", 1.5)
    os.mkfifo(room.recording)  # fills up, and then blocks the device
    reader = os.open(room.recording, os.O_RDONLY | os.O_NONBLOCK)
    room.plug_in()
    room.start().music("theme")
    until(lambda: select.select([reader], [], [], 0)[0])
    room.recording.unlink()
    until(lambda: room.has_heard(sounds["theme"][RATE // 2 : RATE]), 60)
    os.close(reader)


def test_a_missing_named_device_is_reported_and_another_plays(room, sounds):
    room.plug_in()
    room.start(device="Hall PA").play("select")
    until(lambda: room.has_heard(sounds["select"]))
    assert ["Hall PA" in notice.text for notice in room.notices] == [True]


def test_a_device_from_alsas_own_settings_is_found_by_name(room, sounds):
    room.plug_in("hall")
    room.start(device="hall").play("select")
    until(lambda: room.has_heard(sounds["select"]))
    assert room.notices == []


@pytest.mark.parametrize(
    ("wanted", "card"),
    [("", "vc4hdmi1"), ("hdmi", "vc4hdmi1"), ("headphones", "Headphones"), ("usb", "Device")],
)
def test_on_a_pi_with_its_tv_on_the_second_port_each_choice_reaches_its_card(room, sounds, wanted, card):
    output.CARDS.write_text(PI_CARDS)
    room.recording = room.config.with_name(card)
    plugged = [  # not the first port, which then cannot be opened
        f'pcm.{name} {{ type file; file "{room.config.with_name(name)}"; slave.pcm {{ type null }} }}'
        for name in ("Headphones", "vc4hdmi1", "Device")
    ]
    room.config.write_text("\n".join([BY_CARD, *plugged]))
    room.start(device=wanted).play("select")
    until(lambda: room.has_heard(sounds["select"]))
    assert room.notices == []


def test_a_clip_plays_once_for_each_take_and_outlives_sleep(room, tmp_path):
    tune = array("h", range(1, 9000))
    write_wav(tmp_path / "clue.wav", tune, RATE)
    room.plug_in()
    room.start().clip(str(tmp_path / "clue.wav"), False, 1)
    room.speaker.suspend(True)
    room.speaker.suspend(False)
    for take in (1, 2):
        room.speaker.clip(str(tmp_path / "clue.wav"), True, take)
        room.speaker.clip(str(tmp_path / "clue.wav"), True, take)
        until(lambda n=take: room.heard().count(tune[-20:].tobytes()) == n)
    assert (room.heard().count(tune[:20].tobytes()), room.notices) == (2, [])


def test_an_empty_path_ends_a_clip_and_its_decoder(room, tmp_path):
    write_wav(tmp_path / "clue.wav", array("h", [500]) * 8000 * 300, 8000)
    room.plug_in()
    room.start().clip(str(tmp_path / "clue.wav"), True, 1)
    until(lambda: room.heard().strip(b"\0"))
    room.speaker.clip("", False, 1)
    until(lambda: room.heard().endswith(bytes(RATE)))
    until(lambda: "clip" not in [thread.name for thread in threading.enumerate()])
    assert room.notices == []


def test_music_starts_once_it_has_been_made(room, tmp_path):
    next(room.cache.glob("sounds/clock-*")).unlink()
    write_wav(tmp_path / "clock.wav", [5000, -5000] * 2000)
    room.plug_in()
    room.start(overrides=tmp_path).music("clock")
    until(lambda: room.heard().strip(b"\0"), 240)


def test_speech_reaches_the_device(room, tmp_path):
    line = array("h", range(1, 5000))
    (tmp_path / "line.pcm").write_bytes(line)
    room.plug_in()
    room.start().hush()
    room.speaker.speak(tmp_path / "line.pcm")
    assert until(lambda: room.has_heard(line))

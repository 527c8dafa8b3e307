import cmath
import math
from itertools import combinations, pairwise

import pytest

from kiosk.games import SOUNDS
from kiosk.model.sounds import MUSIC
from ui.sound.loudness import loudness
from ui.sound.pcm import CEILING, FULL_SCALE, RATE
from ui.sound.synth import RADIANS, hertz


def rms(samples):
    return math.sqrt(sum(n * n for n in samples) / len(samples))


def test_the_meter_agrees_with_the_standard():
    full_scale_tone = [math.sin(997 * RADIANS * n) for n in range(RATE // 2)]
    assert loudness("buzz", full_scale_tone, 1) == pytest.approx(-3.01, abs=0.1)


def test_notes_are_in_tune():
    assert [round(hertz(note), 1) for note in ("A4", "C4", "F#5", "Bb2")] == [440, 261.6, 740, 116.5]


def test_levels_are_matched_and_nothing_clips(sounds):
    levels = {"theme": -20, "clock": -26} | {name: sound.level for name, sound in SOUNDS.items()}
    for name, samples in sounds.items():
        assert loudness(name, samples, FULL_SCALE) == pytest.approx(levels[name], abs=1), name
        assert max(map(abs, samples)) <= CEILING * FULL_SCALE + 1, name
        assert abs(sum(samples)) / len(samples) < FULL_SCALE / 200, name


def test_cues_start_at_once_and_die_away(sounds):
    for name in SOUNDS:
        samples = sounds[name]
        assert samples[0] == samples[-1] == 0, name
        assert rms(samples[: RATE // 10]) > FULL_SCALE / 1000, name
        assert rms(samples[-RATE // 100 :]) < FULL_SCALE / 500, name


def test_key_sounds_are_short_and_quiet(sounds):
    for name in ("move", "select", "stored", "back"):
        assert len(sounds[name]) < 0.3 * RATE
        assert loudness(name, sounds[name], FULL_SCALE) < SOUNDS["buzz"].level - 8


def test_music_loops_without_a_click_or_a_gap(sounds):
    assert 15 <= len(sounds["theme"]) / RATE <= 30
    for name in MUSIC:
        seam = sounds[name][-20:] + sounds[name][:20]
        assert max(abs(a - b) for a, b in pairwise(seam)) < FULL_SCALE / 20
        assert rms(sounds[name][-RATE // 4 :]) > rms(sounds[name]) / 4


def spectrum(block):
    if len(block) == 1:
        return block
    even, odd = spectrum(block[::2]), spectrum(block[1::2])
    odd = [x * cmath.exp(-1j * math.tau * k / len(block)) for k, x in enumerate(odd)]
    return [a + sign * b for sign in (1, -1) for a, b in zip(even, odd, strict=True)]


def fingerprint(samples):
    """A coarse spectrogram of the first half second, up to 2.7 kHz, of length 1."""
    samples = [*samples, *[0] * RATE]
    blocks = [
        [sum(samples[n : n + 8]) for n in range(start, start + 4096, 8)] for start in range(0, 24576, 4096)
    ]
    cells = [abs(x) for block in blocks for x in spectrum(block)[:256]]
    length = math.hypot(*cells)
    return [cell / length for cell in cells]


def test_no_two_cues_sound_alike(sounds):
    prints = {name: fingerprint(sounds[name]) for name in SOUNDS}
    likeness = {
        (one, other): sum(a * b for a, b in zip(prints[one], prints[other], strict=True))
        for one, other in combinations(SOUNDS, 2)
    }
    assert {pair: value for pair, value in likeness.items() if value > 0.75} == {}
    assert max(likeness["right", "wrong"], likeness["right", "strike"], likeness["stored", "repeat"]) < 0.3

"""The band. Each gives one note or stroke that starts and ends at rest. Notes are shared: change none."""

from collections.abc import Callable
from functools import lru_cache
from itertools import count, repeat
from math import sin
from typing import TypeAlias

from ui.sound.pcm import RATE
from ui.sound.synth import RADIANS, Track, Wave, curve, decay, frames, hertz, noise, phases, shaped, wave_of

_remembered = lru_cache(maxsize=32)

Instrument: TypeAlias = Callable[[str, float], Wave]  # a note's name and its seconds


def _struck(pitch: float, seconds: float, *modes: tuple[float, float, float]) -> Wave:
    """Each mode has a ratio to the pitch, a strength and a share of the time."""
    track = Track()
    for ratio, strength, share in modes:
        if pitch * ratio < RATE / 3:
            step = pitch * ratio * RADIANS
            track.put(0, shaped(decay(seconds * share), map(sin, count(0, step))), strength)
    return track.wave


@_remembered
def bell(note: str, seconds: float) -> Wave:
    modes = (
        (1, 0.6, 1),
        (1.003, 0.3, 0.9),
        (2, 0.35, 0.6),
        (3.01, 0.18, 0.35),
        (4.2, 0.14, 0.2),
        (5.43, 0.08, 0.1),
    )
    return _struck(hertz(note), seconds, *modes)


@_remembered
def glockenspiel(note: str, seconds: float) -> Wave:
    return _struck(hertz(note), seconds, (1, 1, 1), (2.76, 0.22, 0.3), (5.4, 0.08, 0.12))


@_remembered
def marimba(note: str, seconds: float) -> Wave:
    return _struck(hertz(note), seconds, (1, 1, 1), (4, 0.3, 0.3), (9.9, 0.06, 0.1))


@_remembered
def woodblock(note: str, seconds: float) -> Wave:
    return _struck(hertz(note), seconds, (1, 1, 1), (1.58, 0.45, 0.6), (2.63, 0.3, 0.3))


@_remembered
def timpani(note: str, seconds: float) -> Wave:
    modes = (1, 1, 1), (1.5, 0.6, 0.7), (1.98, 0.45, 0.6), (2.44, 0.3, 0.4), (2.9, 0.2, 0.25)
    return Track().put(0, _struck(hertz(note), seconds, *modes), 0.6).put(0, _hiss(500, 0.08), 1.2).wave


@_remembered
def piano(note: str, seconds: float) -> Wave:
    """An electric one: FM that mellows as it fades."""
    step = hertz(note) * RADIANS
    return wave_of(a * sin(step * n + (0.4 + 1.6 * a) * sin(step * n)) for n, a in enumerate(decay(seconds)))


def _held(seconds: float, attack: float, sustain: float, release: float) -> Wave:
    settled = min(attack + 0.1, (attack + seconds) / 2)
    return curve((0, 0), (attack, 1), (settled, sustain), (seconds, sustain * 0.9), (seconds + release, 0))


def _blown(pitch: float, envelope: Wave, bite: float, vibrato: float) -> Wave:
    """Two players a little apart. Like brass, the tone brightens as it gets louder."""
    step, wobble = pitch * RADIANS, 5.5 * RADIANS
    depth = vibrato * pitch / 5.5
    wave = wave_of()
    for n, level in enumerate(envelope):
        one = step * 1.002 * n + depth * min(1, 2 * n / RATE) * sin(wobble * n)
        two = step * 0.997 * n + 1
        index = bite * level
        upper = sin(one + index * sin(one + 0.5 * level * sin(one)))
        wave.append(level * (0.65 * upper + 0.35 * sin(two + index * sin(two))))
    return wave


@_remembered
def brass(note: str, seconds: float) -> Wave:
    pitch = hertz(note)
    return _blown(pitch, _held(seconds, 0.025, 0.8, 0.09), min(4.4, 1.7 + 700 / pitch), 0.005)


@_remembered
def strings(note: str, seconds: float) -> Wave:
    return _blown(
        hertz(note), curve((0, 0), (seconds * 0.7, 1), (seconds, 0.8), (seconds + 0.3, 0)), 1.6, 0.003
    )


@_remembered
def bass(note: str, seconds: float) -> Wave:
    """With overtones enough for a TV's small speakers."""
    step = hertz(note) * RADIANS
    envelope = _held(seconds, 0.006, 0.6, 0.04)
    return wave_of(a * sin(step * n + 2.2 * a * sin(step * n)) for n, a in enumerate(envelope))


def _slide(note: str) -> tuple[float, float]:
    ends = note.split(">")
    return hertz(ends[0]), hertz(ends[-1])


@_remembered
def klaxon(note: str, seconds: float) -> Wave:
    """A reedy buzz."""
    start, end = _slide(note)
    envelope = _held(seconds, 0.008, 0.9, 0.04)
    angles = phases(curve((0, start), (seconds / 3, start), (seconds + 0.04, end)))
    return shaped((sin(p + 2.4 * sin(2 * p) + 1.1 * sin(p) + 0.5 * sin(7 * p)) for p in angles), envelope)


@_remembered
def swoop(note: str, seconds: float) -> Wave:
    """A round tone that slides as it dies."""
    start, end = _slide(note)
    angles = phases(curve((0, start), (seconds / 4, end), (seconds, end)))
    return shaped((sin(p) + 0.2 * sin(2 * p) for p in angles), decay(seconds))


@_remembered
def whoosh(note: str, seconds: float) -> Wave:
    start, end = _slide(note)
    swell = curve((0, 0), (seconds * 0.7, 1), (seconds, 0))
    return shaped(noise(curve((0, start), (seconds, end)), 0.4), shaped(swell, swell))


@_remembered
def _hiss(pitch: float, seconds: float) -> Wave:
    return shaped(noise(repeat(pitch, frames(seconds)), 0.8), decay(seconds))


def kick() -> Wave:
    return swoop("D3>A1", 0.25)


@_remembered
def snare() -> Wave:
    return Track().put(0, _hiss(3000, 0.25), 1.6).put(0, swoop("A3>F3", 0.12), 0.5).wave


def hat() -> Wave:
    return _hiss(7500, 0.07)


def cymbal() -> Wave:
    return _hiss(6500, 2.0)


def play(instrument: Instrument, notes: str, seconds: float, step: float = 0.0) -> Wave:
    """A chord, or with `step` a run."""
    track = Track()
    for n, note in enumerate(notes.split()):
        track.put(n * step, instrument(note, seconds))
    return track.wave


def roll(stroke: Wave, seconds: float, rate: float) -> Wave:
    """A drum roll that grows."""
    track = Track()
    strokes = round(seconds * rate)
    for n in range(strokes):
        track.put(n / rate, stroke, 0.2 + 0.8 * (n / strokes) ** 2)
    return track.wave

"""The parts that instruments are built from. A wave is a run of samples, with full scale near 1."""

import math
import random
from array import array
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise, repeat
from operator import add, mul
from typing import TypeAlias

from ui.sound.pcm import RATE

Wave: TypeAlias = "array[float]"  # a list would take eight times the memory

RADIANS = math.tau / RATE  # for each sample, at 1 Hz
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_COMBS = (1327, 1493, 1699, 1913, 2141)  # primes, so that their echoes do not pile up
_DIFFUSERS = (241, 563)


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def hertz(note: str) -> float:
    """ "A4" is 440; "F#3" and "Bb5" have their accidentals; "900" is 900."""
    if note[0].isdigit():
        return float(note)
    semitone = _SEMITONES[note[0]] + note.count("#") - note.count("b") + 12 * int(note[-1])
    return 440 * math.pow(2, (semitone - 57) / 12)


def wave_of(samples: Iterable[float] = ()) -> Wave:
    return array("f", samples)


def silence(count: int) -> Wave:
    return wave_of([0.0]) * count


def curve(*points: tuple[float, float]) -> Wave:
    """Straight lines through (seconds, value) points."""
    values = wave_of()
    for (start, low), (end, high) in pairwise(points):
        count = frames(end) - frames(start)
        values.extend(low + (high - low) * n / count for n in range(count))
    return values


def decay(seconds: float) -> Wave:
    """A struck thing's envelope: up in 2 ms, then down by 60 dB."""
    count = frames(seconds)
    values = wave_of(accumulate(repeat(0.001 ** (1 / count), count - 1), mul, initial=1.0))
    attack = curve((0, 0), (0.002, 1))
    values[: len(attack)] = shaped(values, attack)
    return values


def shaped(wave: Iterable[float], envelope: Iterable[float]) -> Wave:
    return wave_of(map(mul, wave, envelope))


def phases(pitches: Iterable[float]) -> Iterable[float]:
    """An oscillator's phase as it follows a changing pitch."""
    return accumulate(pitch * RADIANS for pitch in pitches)


def noise(pitches: Iterable[float], width: float) -> Wave:
    """Noise in a band that follows `pitches`. The same every time."""
    rand = random.Random(1).random
    low = band = 0.0
    wave = wave_of()
    for pitch in pitches:
        tuning = 2 * math.sin(pitch * RADIANS / 2)
        low += tuning * band
        band += tuning * (2 * rand() - 1 - low - width * band)
        wave.append(band * width)
    return wave


class Track:
    """Waves laid down at their times, and added up."""

    def __init__(self) -> None:
        self.wave = wave_of()

    def put(self, at: float, wave: Wave, gain: float = 1.0) -> "Track":
        start = frames(at)
        end = start + len(wave)
        self.wave += silence(end - len(self.wave))
        self.wave[start:end] = wave_of(map(add, self.wave[start:end], map(mul, wave, repeat(gain))))
        return self


def reverb(wave: Wave, wet: float, seconds: float) -> Wave:
    """A small hall: parallel echoes that dull as they die, then smeared."""
    dry = wave + silence(frames(seconds))
    hall = silence(len(dry))
    for delay in _COMBS:
        hall = wave_of(map(add, hall, _echoes(dry, delay, 0.001 ** (delay / frames(seconds)))))
    for delay in _DIFFUSERS:
        hall = _smeared(hall, delay)
    return Track().put(0, dry).put(0, hall, wet / len(_COMBS)).wave


def _echoes(wave: Wave, delay: int, feedback: float) -> Iterator[float]:
    # A whole delay at a time, since Python is slow by the sample.
    held = [0.0] * (delay + 1)
    half = feedback / 2
    for start in range(0, len(wave), delay):
        yield from held[1:]
        block = zip(wave[start : start + delay], held[1:], held, strict=False)
        held = held[-1:] + [x + half * (a + b) for x, a, b in block]


def _smeared(wave: Wave, delay: int) -> Wave:
    out = wave_of()
    held = [0.0] * delay
    for start in range(0, len(wave), delay):
        fed = [x + 0.6 * old for x, old in zip(wave[start : start + delay], held, strict=False)]
        out.fromlist([old - 0.6 * new for old, new in zip(held, fed, strict=False)])
        held = fed
    return out

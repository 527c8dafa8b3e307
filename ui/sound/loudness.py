"""Level matching by ear's measure: K-weighted, as in ITU-R BS.1770, over the loudest stretch."""

import math
from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, islice
from operator import sub

from kiosk.model.sounds import MUSIC, Sound
from ui.sound.pcm import CEILING, FULL_SCALE, RATE

_LISTEN = 30 * RATE  # of a long piece
_EDGE = RATE // 500
# The standard's shelf and high-pass filters at 44.1 kHz: b0, b1, b2, a1, a2.
_K_WEIGHTING = (
    (1.530841, -2.650980, 1.169079, -1.663655, 0.712595),
    (1.0, -2.0, 1.0, -1.989170, 0.989199),
)


def loudness(name: str, wave: Sequence[float], scale: float) -> float:
    """Of the loudest fifth of a second for a cue, or three seconds for music. `scale` is full scale."""
    weighted: Iterable[float] = islice(wave, _LISTEN)
    for coefficients in _K_WEIGHTING:
        weighted = _filtered(weighted, *coefficients)
    energy = array("d", accumulate((sample * sample for sample in weighted), initial=0.0))
    window = 3 * RATE if name in MUSIC else RATE // 5
    loudest = max(map(sub, islice(energy, window, None), energy), default=energy[-1])
    return 10 * math.log10(max(loudest / window / scale**2, 1e-12)) - 0.691


def matched(sound: Sound, wave: Sequence[float], scale: float) -> "array[int]":
    """At its target loudness, or as near as its peaks allow; a cue starts and ends at rest."""
    peak = max(max(wave), -min(wave), 1e-6 * scale) / scale
    gain = min(10 ** ((sound.level - loudness(sound.name, wave, scale)) / 20), CEILING / peak)
    gain *= FULL_SCALE / scale
    samples = array("h", (int(sample * gain) for sample in wave))
    for n in range(min(_EDGE, len(samples))):
        for end in (n, -1 - n):
            samples[end] = samples[end] * n // _EDGE
    return samples


def _filtered(
    wave: Iterable[float], b0: float, b1: float, b2: float, a1: float, a2: float
) -> Iterator[float]:
    s1 = s2 = 0.0
    for x in wave:
        y = b0 * x + s1
        s1 = b1 * x - a1 * y + s2
        s2 = b2 * x - a2 * y
        yield y

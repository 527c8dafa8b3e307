"""Plays a cue's score on the instruments."""

from kiosk.model.sounds import Part, Sound
from ui.sound import instruments
from ui.sound.synth import Track, Wave, curve, frames, reverb, shaped


def render(sound: Sound) -> Wave:
    track = Track()
    for part in sound.parts:
        track.put(part.at, _played(part), part.gain)
    return _trimmed(reverb(track.wave, 0.15, 0.2) if sound.dry else reverb(track.wave, 0.4, 1.1))


def _played(part: Part) -> Wave:
    instrument = getattr(instruments, part.instrument)
    wave = instruments.play(instrument, part.notes, part.seconds, part.step) if part.notes else instrument()
    return instruments.roll(wave, part.roll, 1 / part.step) if part.roll else wave


def _trimmed(wave: Wave) -> Wave:
    """Without the tail that nobody would hear, which would only cost mixing."""
    faint = max(map(abs, wave)) / 300
    end = next(n for n in reversed(range(len(wave))) if abs(wave[n]) > faint)
    fade = curve((0, 1), (0.02, 0))
    return wave[:end] + shaped(wave[end : end + frames(0.02)], fade)

"""Buzzer Quiz's own cues."""

from kiosk.model.sounds import Part, Sound

SOUNDS = (
    # A clock ticks, and a question hangs in the air.
    Sound("quiz_opening", (
        Part(0, 0.6, "woodblock", "E6 B5 E6 B5 E6 B5", 0.07, 0.14),
        Part(0, 0.6, "piano", "E3 B3 E4 G4 B4 D5", 0.3, 0.14),
        Part(0.85, 0.42, "brass", "C3 G4 C5 E5", 0.16),
        Part(1.15, 0.4, "brass", "E3 B4 E5 G#5", 0.8),
        Part(1.15, 0.8, "timpani", "E2", 1.2),
        Part(1.15, 0.4, "cymbal"),
        Part(1.3, 0.4, "bell", "B5 F#6", 1.0, 0.2),
    )),
    Sound("chosen", (Part(0, 1, "marimba", "F#4 B4", 0.12, 0.04),), -26, dry=True),
    Sound("tally", (
        Part(0, 0.8, "glockenspiel", "B6 F#6 B6 F#6 D#7", 0.35, 0.09),
        Part(0, 0.3, "snare"),
    ), -22),
    Sound("standings", (
        Part(0, 0.5, "snare", step=1 / 18, roll=0.5),
        Part(0.5, 0.45, "brass", "F3 C4 A4 C5", 0.14),
        Part(0.72, 0.45, "brass", "G3 D4 B4 D5", 0.5),
        Part(0.72, 0.35, "cymbal"),
    )),
    Sound("sudden_death", (
        Part(0, 0.9, "timpani", "A2", 0.5),
        Part(0.3, 0.9, "timpani", "A2", 0.5),
        Part(0.7, 0.5, "brass", "A2 E3 C4 Eb4", 1.0),
        Part(0.7, 0.5, "strings", "A4 Bb4", 1.4),
    )),
)  # fmt: skip

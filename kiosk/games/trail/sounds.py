"""Colour Trail's own cues."""

from kiosk.model.sounds import Part, Sound

SOUNDS = (
    # Hops up the scale, as a piece does along the trail.
    Sound("trail_opening", (
        Part(0, 0.9, "marimba", "D4 F#4 E4 A4 F#4 B4 A4 D5 B4 E5 F#5", 0.25, 0.085),
        Part(0, 0.4, "bass", "D2 A2 B2 A2", 0.2, 0.24),
        Part(0.95, 0.4, "swoop", "A4>A5", 0.25),
        Part(1.25, 0.3, "strings", "D4 A4 F#5", 0.9),
        Part(1.25, 0.5, "piano", "D3 A3 F#4 D5", 1.2),
        Part(1.25, 0.4, "glockenspiel", "D6 F#6 A6 D7", 0.7, 0.11),
        Part(1.25, 0.3, "cymbal"),
    )),
    Sound("card", (Part(0, 4, "whoosh", "900>4500", 0.2), Part(0.16, 0.5, "marimba", "F4 C5 A5", 0.5)), -20),
    Sound("hop", (Part(0, 1, "swoop", "G4>G5", 0.22), Part(0, 0.4, "woodblock", "C5", 0.06)), -21, dry=True),
    Sound("pass_on", (
        Part(0, 3, "whoosh", "2500>500", 0.3),
        Part(0.05, 0.8, "piano", "A4 F4 D5", 0.6, 0.12),
    )),
    Sound("bonus_card", (
        Part(0, 0.6, "bell", "D5 E5 F#5 G#5 A#5 D6", 0.7, 0.055),
        Part(0, 2, "whoosh", "600>5000", 0.45),
        Part(0.38, 0.5, "piano", "D4 A4 F#5", 1.1),
    )),
    Sound("zone", (
        Part(0, 0.4, "strings", "D4 G4 A4", 0.5),
        Part(0, 0.35, "snare", step=1 / 24, roll=0.5),
        Part(0.5, 0.45, "brass", "D3 F#4 A4 D5", 0.6),
        Part(0.5, 0.35, "glockenspiel", "D6 F#6 A6 D7", 0.8, 0.08),
    )),
)  # fmt: skip

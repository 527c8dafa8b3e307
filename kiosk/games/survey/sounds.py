"""Survey's own cues."""

from kiosk.model.sounds import Part, Sound

SOUNDS = (
    # Six tiles turn over, and the band comes in.
    Sound("survey_opening", (
        Part(0, 0.55, "brass", "Bb3 D4 F4 G4 Bb4 C5", 0.1, 0.13),
        Part(0, 0.5, "bass", "Bb1 F2 Bb2", 0.22, 0.26),
        Part(0, 0.3, "snare", step=1 / 15, roll=0.8),
        Part(0.85, 0.42, "brass", "Eb3 G4 Bb4 Eb5", 0.14),
        Part(1.1, 0.42, "brass", "F3 A4 C5 F5", 0.14),
        Part(1.4, 0.38, "brass", "Bb2 F4 Bb4 D5 G5", 0.9),
        Part(1.4, 0.8, "timpani", "Bb2", 1.2),
        Part(1.4, 0.5, "cymbal"),
        Part(1.5, 0.25, "glockenspiel", "Bb5 D6 F6 G6 Bb6", 0.6, 0.07),
    )),
    Sound("strike", (
        Part(0, 1, "kick"),
        Part(0, 0.5, "snare"),
        Part(0, 0.8, "klaxon", "A2>G2", 0.6),
        Part(0, 0.5, "klaxon", "Bb2>Ab2", 0.6),
        Part(0, 0.4, "klaxon", "Eb3>Db3", 0.6),
    )),
    Sound("top_answer", (
        Part(0, 0.5, "bell", "C5 E5 G5 C6 E6", 1.0, 0.06),
        Part(0.3, 0.35, "brass", "C4 G4 C5 E5", 0.5),
        Part(0.3, 0.6, "bell", "G6", 1.5),
        Part(0.3, 0.35, "cymbal"),
    )),
    Sound("bonus", (
        Part(0, 0.5, "glockenspiel", "E6 G6 A6 C7 E7 C7 E7 G7", 0.6, 0.055),
        Part(0, 0.5, "piano", "A4 C5 E5 A5", 1.2, 0.11),
    )),
    Sound("steal", (
        Part(0, 0.6, "brass", "C3 G3 Eb4", 0.14),
        Part(0.22, 0.6, "brass", "B2 F#3 D4", 0.14),
        Part(0.44, 0.55, "brass", "Ab2 Eb3 C4 F#4", 0.8),
        Part(0, 0.7, "timpani", "C3", 0.6),
        Part(0.44, 0.9, "timpani", "Ab2", 1.4),
    )),
    Sound("pot", (
        Part(0, 0.4, "glockenspiel", "G6 C7 A6 D7 G6 E7 C7 G7 D7 E7", 0.25, 0.045),
        Part(0.1, 0.7, "marimba", "C4 E4 G4 A4", 0.4, 0.1),
        Part(0.5, 0.5, "bell", "C5 G5 C6", 1.2),
    )),
    Sound("big_money", (
        Part(0, 0.6, "timpani", "G2", 0.4, 1 / 16, roll=0.7),
        Part(0, 1.5, "whoosh", "400>5000", 0.75),
        Part(0.7, 0.42, "brass", "Ab2 Eb4 Ab4 C5", 0.26),
        Part(1.05, 0.42, "brass", "Bb2 F4 Bb4 D5", 0.26),
        Part(1.4, 0.4, "brass", "C3 G4 C5 E5 G5", 1.0),
        Part(1.4, 0.8, "timpani", "C3", 1.4),
        Part(1.4, 0.5, "cymbal"),
        Part(1.5, 0.25, "glockenspiel", "C6 E6 G6 C7 E7 G7", 0.7, 0.07),
    )),
    Sound("start_clock", (
        Part(0, 0.7, "woodblock", "C6 G5 C6", 0.1, 0.11),
        Part(0.33, 0.7, "bell", "G5 D6", 0.9),
        Part(0.33, 0.6, "timpani", "G2", 0.7),
    )),
    Sound("new_set", (
        Part(0, 0.5, "snare", step=1 / 20, roll=0.45),
        Part(0.45, 0.42, "brass", "Eb3 Bb3 G4", 0.16),
        Part(0.7, 0.42, "brass", "F3 C4 A4", 0.16),
        Part(0.95, 0.42, "brass", "G3 D4 B4 D5", 0.7),
        Part(0.95, 0.8, "timpani", "G2", 1.0),
    )),
    Sound("said", (
        Part(0, 0.6, "marimba", "D4 A4", 0.3, 0.07),
        Part(0.1, 0.5, "timpani", "D3", 0.3, 1 / 16, roll=0.8),
    )),
    Sound("jackpot", (
        Part(0, 0.4, "brass", "G3 C4 E4 G4 C5", 0.3, 0.09),
        Part(0.5, 0.4, "brass", "F3 C4 A4 F5", 0.3),
        Part(0.9, 0.4, "brass", "C3 G4 C5 E5 G5", 1.2),
        Part(0.9, 0.5, "cymbal"),
        Part(0.9, 0.8, "timpani", "C3", 1.4),
        Part(0.9, 0.3, "glockenspiel", "C7 G6 E7 C7 G7 E7 C7 G7 E7 G7", 0.4, 0.08),
    )),
    # One plain note: it must not hint whether the answer scored.
    Sound("stored", (Part(0, 1, "piano", "D5", 0.25),), -25, dry=True),
    Sound("repeat", tuple(Part(at, 1, "klaxon", "F4 Ab4", 0.06) for at in (0, 0.13, 0.26)), dry=True),
)  # fmt: skip

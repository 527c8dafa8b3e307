"""Answers as Piper's command line does. A line's speech is its own bytes, so a test can read it back."""

import sys
import time
import wave
from pathlib import Path

model = Path(sys.argv[sys.argv.index("--model") + 1])
if model.read_text() == "damaged":
    sys.exit("Protobuf parsing failed.")
for line in sys.stdin:
    if "crash" in line:
        sys.exit(1)
    while "slow" in line and not model.with_name("go").exists():
        time.sleep(0.01)
    with wave.open("line.wav", "wb") as file:
        file.setparams((1, 2, 44100, 0, "NONE", ""))
        file.writeframes(line.strip().encode().ljust(200))
    print("INFO:__main__:Wrote line.wav", file=sys.stderr, flush=True)

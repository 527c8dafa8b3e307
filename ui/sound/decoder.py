"""`python -m ui.sound.decoder FILE` prints a clip's samples, and fails if it has none or is damaged."""

import os
import sys

import miniaudio

from ui.sound.pcm import RATE


def main(path: str) -> bool:
    written = 0
    try:
        for block in miniaudio.stream_file(path, nchannels=1, sample_rate=RATE):
            written += sys.stdout.buffer.write(block)
        sys.stdout.buffer.flush()
    except (miniaudio.MiniaudioError, OSError, UnicodeError, KeyboardInterrupt):  # or the kiosk has gone
        return False
    return written > 0


if __name__ == "__main__" and not main(sys.argv[1]):
    os._exit(1)

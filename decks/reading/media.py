"""Checks that a picture or a sound is what its name says, of sensible size, and refers to nothing else."""

import re
import struct
from xml.parsers import expat

from decks.kinds import PICTURES, SOUNDS
from decks.reading import limits
from decks.reading.report import Refusal

_SOUND = re.compile(rb"ID3|\xff[\xe0-\xff]|RIFF....WAVE|OggS|fLaC", re.S)
_OWN_REFERENCE = re.compile(r"#[^/\\]*|openmoji:[0-9A-F-]+|data:[\w/+;=. -]*,.*|", re.S)
_STYLE_REFERENCE = re.compile(r"@import|url\(\s*+[\"']?+(?!#|data:)", re.I)
_JPEG_FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_OUTSIDE = "it refers to other files or addresses, which points outside the deck"


def _check_picture(suffix: str, data: bytes) -> None:
    if suffix not in PICTURES:
        raise Refusal("only PNG, JPEG and SVG pictures can be shown")
    if suffix == ".svg":
        _check_svg(data)
    elif _pixels(data) > limits.PICTURE_PIXELS:
        raise Refusal(f"it has more than {limits.PICTURE_PIXELS // 1_000_000} million pixels")


def _check_sound(suffix: str, data: bytes) -> None:
    if suffix not in SOUNDS or not _SOUND.match(data):
        raise Refusal("only MP3, WAV, Ogg Vorbis and FLAC sounds can be played")


CHECKS = {"picture": (_check_picture, limits.PICTURE_BYTES), "sound": (_check_sound, limits.SOUND_BYTES)}


def _pixels(data: bytes) -> int:
    if data.startswith(b"\x89PNG\r\n\x1a\n") and len(data) >= 24:
        width, height = struct.unpack_from(">II", data, 16)
        return int(width * height)
    at = 2 if data.startswith(b"\xff\xd8") else len(data)
    while at + 9 <= len(data) and data[at] == 0xFF:
        marker, length, _, height, width = struct.unpack_from(">BHBHH", data, at + 1)
        if marker in _JPEG_FRAMES:
            return int(width * height)
        at += 1 if marker == 0xFF else 2 + length
    raise Refusal("it is not a PNG or JPEG picture inside")


def _check_svg(data: bytes) -> None:
    texts: list[str] = []

    def element(_name: str, attributes: dict[str, str]) -> None:
        for key, value in attributes.items():
            if key.rpartition(":")[2] in ("href", "src") and not _OWN_REFERENCE.fullmatch(value.strip()):
                raise Refusal(_OUTSIDE)
            texts.append(value)

    def entity(_name: str, _parameter: bool, value: str | None, *_rest: str | None) -> None:
        if value is None or "&" in value:
            raise Refusal(_OUTSIDE)

    def instruction(target: str, _data: str) -> None:
        if target == "xml-stylesheet":
            raise Refusal(_OUTSIDE)

    parser = expat.ParserCreate()
    parser.StartElementHandler = element
    parser.EntityDeclHandler = entity
    parser.ProcessingInstructionHandler = instruction
    parser.CharacterDataHandler = texts.append
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        raise Refusal(f"it is not a valid SVG picture ({error})") from error
    if _STYLE_REFERENCE.search("".join(texts)):
        raise Refusal(_OUTSIDE)

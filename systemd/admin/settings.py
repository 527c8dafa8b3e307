"""The two things that the helper needs from the owner's settings."""

import tomllib
from contextlib import suppress

from .system import SETTINGS, read

USUAL_PORT = 8080


def _phones(name: str) -> str:
    with suppress(ValueError, KeyError, TypeError):  # the kiosk names the fault, and keeps its default too
        return str(tomllib.loads(read(SETTINGS))["phones"][name])
    return ""


def game_port() -> int:
    _, colon, port = _phones("address").rpartition(":")
    # The kiosk cannot listen below 1024, where SSH is.
    return int(port) if colon and port.isdecimal() and 1024 <= int(port[:6]) < 65536 else USUAL_PORT


def phones_forbidden() -> bool:
    return _phones("mode") == "never"

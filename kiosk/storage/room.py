"""The format of Ask the room's file: one JSON object with the questions, the replies and their groups."""

import json

import msgspec

from kiosk.model.room import Room
from kiosk.storage import typed

FORMAT = 1


def encode(room: Room) -> bytes:
    return json.dumps({"room": FORMAT, **msgspec.to_builtins(room)}).encode()


def decode(data: bytes) -> Room:
    try:
        record = json.loads(data)
        room = None if record["room"] > FORMAT else typed.read(record, Room)
    except (LookupError, TypeError, ValueError, RecursionError) as error:
        raise ValueError("it is damaged") from error
    if room is None:
        raise ValueError("a newer Buzzbox saved it")
    return room

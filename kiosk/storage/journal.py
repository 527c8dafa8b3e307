"""The saved game's format: lines of `CRC32 JSON`, so that damage costs only the lines that it touches.

The header comes first and twice, since nothing can be replayed without it. The questions that an
entry deals stand on lines of their own just before it.
"""

import json
import zlib
from dataclasses import asdict, replace
from typing import Any

from kiosk.model.actions import Action
from kiosk.model.game import Setup, Side
from kiosk.model.memory import START, Move, SavedGame
from kiosk.model.questions import Item, item_from_data, item_to_data

FORMAT = 1


class JournalError(ValueError):
    pass


def _line(record: dict[str, Any]) -> bytes:
    body = json.dumps(record, separators=(",", ":")).encode()
    return b"%08x %s\n" % (zlib.crc32(body), body)


def _record(line: bytes) -> dict[str, Any] | None:
    check, _, body = line.strip().partition(b" ")
    if check != b"%08x" % zlib.crc32(body):
        return None
    try:
        record = json.loads(body)
    except (ValueError, RecursionError):
        return None
    return record if isinstance(record, dict) else None


def setup_from_data(data: dict[str, Any]) -> Setup:
    sides = tuple(Side(side["name"], side["buzzer"], tuple(side["members"])) for side in data["sides"])
    return replace(Setup(**data), sides=sides)


def encode_entry(entry: Move) -> bytes:
    action = entry.action
    record = {
        "do": [action.name, *action.args],
        "left": entry.left,
        "phase": entry.phase,
        "scores": entry.scores,
    }
    return b"".join(_line({"item": item_to_data(item)}) for item in entry.items) + _line(record)


def encode(saved: SavedGame) -> bytes:
    header = _line({"journal": FORMAT, "setup": asdict(saved.setup)})
    return header * 2 + b"".join(map(encode_entry, saved.entries))


def decode(data: bytes) -> SavedGame:
    lines = data.removeprefix(b"\xef\xbb\xbf").splitlines()
    records = [_record(line) for line in lines if line.strip()]
    if records and records[-1] is None:
        records.pop()  # torn by a power cut, so never reported as saved
    try:
        return _game([record for record in records if record], damaged=None in records)
    except (KeyError, TypeError, IndexError, ValueError) as error:
        if isinstance(error, JournalError):
            raise
        raise JournalError("its contents make no sense") from error


def _game(records: list[dict[str, Any]], damaged: bool) -> SavedGame:
    if not records or "journal" not in records[0]:
        raise JournalError("it has no header")
    if records[0]["journal"] > FORMAT:
        raise JournalError("a newer Buzzbox saved it")
    setup = setup_from_data(records[0]["setup"])
    entries: list[Move] = []
    items: list[Item] = []
    for record in records:
        if "item" in record:
            items.append(item_from_data(record["item"]))
        elif "do" in record:
            action = Action(record["do"][0], tuple(map(int, record["do"][1:])))
            scores = tuple(map(int, record["scores"]))
            if not entries and action != START:
                # Only the start's own line was lost: its questions are still here.
                entries.append(Move(START, 0.0, "", (0,) * len(setup.sides), tuple(items)))
                items = []
            entries.append(Move(action, float(record["left"]), record["phase"], scores, tuple(items)))
            items = []
    if not entries:
        raise JournalError("it ends before the game starts")
    return SavedGame(setup, tuple(entries), damaged)

"""Reads question files of any kind as decks. docs/question-files.md describes what is understood.

Importing this costs next to nothing: the readers and their libraries load with the first file.
Only DeckError escapes from these functions.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from decks.reading import limits
from decks.reading.report import Refusal, quote
from decks.reading.tables import Row, Table
from kiosk.model.decks import DeckError
from kiosk.model.questions import Deck
from kiosk.model.text import one_line

__all__ = ["READINGS", "DeckError", "Row", "Table", "read_deck", "read_json_records", "read_tables"]

READINGS = ("survey", "trivia", "ranked", "flipped", "from-0", "from-1")


def read_deck(path: Path, read_as: str | None = None) -> Deck:
    """The deck in a file. `read_as`, or else a tag as in `quiz.trivia.csv`, picks one of READINGS."""
    from decks.reading.containers import find_questions
    from decks.reading.findings import Findings

    with _naming(path):
        if read_as is not None and read_as not in READINGS:
            raise Refusal(f"{quote(read_as)} is not a reading; choose from {', '.join(READINGS)}")
        name, tag = _name_and_tag(path)
        found = Findings(path.parent, name, read_as or tag)
        find_questions(path, found)
        return found.deck()


def read_tables(path: Path) -> list[Table]:
    """The sheets of a spreadsheet that hold anything, or the one table in a text file."""
    from decks.reading.containers import find_tables

    with _naming(path):
        return find_tables(path)


def read_json_records(path: Path) -> list[Any] | None:
    """The lines of a JSON Lines file, or the members of a JSON list. None if the file is not JSON."""
    from decks.reading.containers import find_records

    with _naming(path):
        return find_records(path)


def _name_and_tag(path: Path) -> tuple[str, str | None]:
    stem, _, tag = path.stem.rpartition(".")
    tagged = bool(stem) and tag.casefold() in READINGS
    name = one_line(re.sub(r"[-_]+", " ", stem if tagged else path.stem))[: limits.ANSWER_LENGTH]
    return name[:1].upper() + name[1:] or "Questions", tag.casefold() if tagged else None


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise DeckError(one_line(f"{path.name}: {refusal}")) from refusal
    except RecursionError as error:
        raise DeckError(one_line(f"{path.name}: the data is nested too deeply")) from error
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in a Rust library is no Exception
        raise DeckError(one_line(f"{path.name}: the file could not be read ({error!r:.200})")) from error

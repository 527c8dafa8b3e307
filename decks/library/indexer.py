"""Turns a deck file into an index. Run as a program, it does so outside the kiosk's process."""

import hashlib
import os
import sys
import tomllib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from decks.files import cause, write_whole
from decks.library.index import Index, Summary, marked, pack, stamp
from decks.reading import DeckError, read_deck
from kiosk.model.questions import Deck
from kiosk.model.text import one_line

PREVIEW_ITEMS = 3
MAX_COPIED_BYTES = 200 * 2**20  # of one deck's pictures
_MAX_MEMORY = 2**30
_MAX_AWAITED = 50
_MAX_LISTING_BYTES = 2**16  # a file that lists parts says so at its top


def build_index(path: Path, copies: Path | None = None) -> Index:
    """With `copies`, pictures are copied to that folder and the cards point at the copies."""
    parts = [str(part) for part in parts_of(path)]
    stamps = {file: stamp(file) for file in (str(path), *parts)}  # before reading: a later change counts
    try:
        deck = read_deck(path)
    except DeckError as error:
        reason = one_line(str(error).replace(f"{path.parent}{os.sep}", ""))
        return Index(Summary(one_line(path.name), None, stamps, warnings=(reason,), lasting=False))
    pictures = deck.media
    stamps |= {file: stamp(file) for file in (*pictures, *_awaited([path, *map(Path, parts)], deck))}
    lasting = True
    if copies and pictures:
        deck, lasting = _with_copies(deck, copies)
        stamps |= {copy: stamp(copy) for copy in deck.media}
    summary = Summary(
        name=deck.name,
        game=deck.game,
        stamps=stamps,
        count=len(deck.items),
        juniors=sum(item.junior for item in deck.items),
        about=deck.about,
        warnings=deck.warnings,
        preview=preview(deck),
        parts=tuple(parts),
        media=pictures,
        lasting=lasting,
    )
    return Index(summary, marked(deck.items), marked(deck.questions))


def preview(deck: Deck) -> tuple[str, ...]:
    return tuple(item.preview for item in deck.items[:PREVIEW_ITEMS])


def parts_of(path: Path) -> list[Path]:
    """The files inside its folder that a native deck includes, directly or not."""
    folder = path.parent.resolve()
    found = [folder / path.name]
    for file in found:
        for name in _included(file):
            with suppress(OSError, ValueError, RuntimeError):
                part = (file.parent / name).resolve()
                if part not in found and part.is_relative_to(folder):
                    found.append(part)
    return found[1:]


def _included(path: Path) -> list[str]:
    try:
        if not path.is_file():
            return []
        with path.open("rb") as file:
            top = file.read(_MAX_LISTING_BYTES).decode("utf-8-sig", "replace").partition("\n[[")[0]
        names = tomllib.loads(top + "\n").get("include") if "include" in top else None
    except (OSError, ValueError, RecursionError):
        return []
    return [name for name in names if isinstance(name, str)] if isinstance(names, list) else []


def _awaited(files: list[Path], deck: Deck) -> list[str]:
    """The folders in which a missing picture may yet turn up."""
    if deck.game != "trail" or not any("picture" in warning for warning in deck.warnings):
        return []
    folders = list(dict.fromkeys(file.parent for file in files))
    with suppress(OSError):
        for folder in tuple(folders):
            folders += [each for each in folder.iterdir() if each.name[0] != "." and each.is_dir()]
    return [str(folder) for folder in folders[:_MAX_AWAITED]]


def _with_copies(deck: Deck, folder: Path) -> tuple[Deck, bool]:
    """The deck with its pictures copied under names made from their content, and whether all went well."""
    copied: dict[str, str] = {}
    room, fault = MAX_COPIED_BYTES, ""
    for picture in filter(Path.is_file, map(Path, deck.media)):
        try:
            room -= picture.stat().st_size
            if room < 0:
                raise OSError(f"they come to more than {MAX_COPIED_BYTES // 2**20} MB")
            data = picture.read_bytes()
            copy = folder / (hashlib.blake2s(data, digest_size=12).hexdigest() + picture.suffix.lower())
            if not copy.is_file() or copy.read_bytes() != data:
                write_whole(copy, data)
            copied[str(picture)] = str(copy)
        except OSError as error:
            fault = f"Some pictures could not be copied to the box ({cause(error)}): leave the stick in"
    items = tuple(item.with_media(lambda path: copied.get(path, path)) for item in deck.items)
    questions = tuple(each.with_media(lambda path: copied.get(path, path)) for each in deck.questions)
    warnings = (fault, *deck.warnings) if fault else deck.warnings
    return replace(deck, items=items, questions=questions, warnings=warnings), not fault


def _main(path: str, copies: str, niceness: str) -> None:
    if sys.platform != "win32":
        import resource

        with suppress(OSError, ValueError):
            os.nice(int(niceness))
            resource.setrlimit(resource.RLIMIT_DATA, (_MAX_MEMORY, _MAX_MEMORY))
    sys.stdout.buffer.write(pack(build_index(Path(path), Path(copies) if copies else None)))


if __name__ == "__main__":
    _main(*sys.argv[1:])

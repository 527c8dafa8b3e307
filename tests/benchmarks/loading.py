"""Reading 10,000 boards of six answers from each container, and how the cost grows from a quarter of them."""

import json
import os
import tempfile
import time
from pathlib import Path

from decks.apart import apart
from decks.reading import read_deck
from tests.benchmarks.process import megabytes
from tests.reading.helpers import as_csv, as_ods, as_xlsx, long_rows, wide_rows

BOARDS = 10_000
POINTS = (34, 22, 15, 11, 7, 4)


def files(count: int) -> dict[str, bytes]:
    boards = [
        (
            f"Name something you might find in room {n}",
            [(f"Thing {n} of kind {k}", p) for k, p in enumerate(POINTS)],
        )
        for n in range(count)
    ]
    long = [["question", "answer", "points"], *long_rows(boards)]
    records = [
        {"question": q, "answers": [{"text": a, "points": p} for a, p in answers]} for q, answers in boards
    ]
    toml = "".join(
        f'[[board]]\nquestion = "{q}"\nanswers = [\n'
        + "".join(f'  {{ text = "{a}", points = {p} }},\n' for a, p in answers)
        + "]\n"
        for q, answers in boards
    )
    texts = {
        "toml": toml,
        "csv": as_csv(long),
        "tsv": as_csv(wide_rows(boards), "\t"),
        "json": json.dumps(records),
        "jsonl": "\n".join(map(json.dumps, records)),
        "txt": "\n".join(f"{q}\n" + "".join(f"{a} - {p}\n" for a, p in answers) for q, answers in boards),
    }
    return {kind: text.encode() for kind, text in texts.items()} | {
        "xlsx": as_xlsx({"A": long}),
        "ods": as_ods(long),
    }


def _seconds(path: Path, count: int) -> float:
    start = time.process_time()
    deck = read_deck(path)
    elapsed = time.process_time() - start
    if len(deck.items) != count or any(len(board.answers) != len(POINTS) for board in deck.items):
        raise RuntimeError(f"{path.name} was misread")
    return elapsed


def _megabytes(path: Path) -> float:
    read_deck(path)
    return megabytes(os.getpid())


def measure(count: int = BOARDS) -> dict[str, float]:
    """CPU time is the best of three. Memory is a fresh process's peak, above that for ten boards."""
    figures, decks = {}, {size: files(size) for size in (10, count // 4, count)}
    with tempfile.TemporaryDirectory() as folder:
        for kind in decks[count]:
            path, seconds, peaks = Path(folder, f"deck.{kind}"), [], []
            for size, contents in decks.items():
                path.write_bytes(contents[kind])
                seconds.append(min(_seconds(path, size) for _ in range(3)))
                peaks.append(apart(_megabytes, path))
            for unit, (least, quarter, whole) in (("s", seconds), ("mb", peaks)):
                figures[f"load_{kind}_{unit}"] = round(whole - least * (unit == "mb"), 3)
                figures[f"load_{kind}_{unit}_growth"] = round((whole - least) / (quarter - least), 1)
    return figures


if __name__ == "__main__":
    from tests.benchmarks import loading  # the other process needs the module's real name

    print(json.dumps(loading.measure()))

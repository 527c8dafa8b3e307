"""CPU seconds to read a deck of 10,000 boards of six answers, in each container: the best of three."""

import json
import tempfile
import time
from pathlib import Path

from decks.reading import read_deck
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


def measure(count: int = BOARDS) -> dict[str, float]:
    figures = {}
    with tempfile.TemporaryDirectory() as folder:
        for kind, content in files(count).items():
            path = Path(folder, f"deck.{kind}")
            path.write_bytes(content)
            figures[f"load_{kind}_s"] = round(min(_seconds(path, count) for _ in range(3)), 3)
    return figures


if __name__ == "__main__":
    print(json.dumps(measure()))

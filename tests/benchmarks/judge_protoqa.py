"""Measures the judge on people's replies to boards with no `also`.

    python -m tests.benchmarks.judge_protoqa FILE

FILE is data/dev/dev.crowdsourced.jsonl, or some of its lines, from https://github.com/iesl/protoqa-data.
Each board holds the authors' eight largest groups, each under its commonest wording alone.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from kiosk.judge import judge_board
from kiosk.model.questions import MAX_ANSWERS, Answer, Board


def score(record, show):
    raw = record["answers"]["raw"]
    clusters = sorted(record["answers"]["clusters"].values(), key=lambda each: -each["count"])[:MAX_ANSWERS]
    texts = [max(each["answers"], key=lambda text: raw.get(text, 0)) for each in clusters]
    board = Board(record["question"]["original"], tuple(Answer(text, 1) for text in texts))
    rows = {text: row for row, each in enumerate(clusters, 1) for text in each["answers"]}
    counts = Counter()
    for reply, people in raw.items():
        verdict, row = judge_board(board, reply), rows.get(reply)
        counts["on"] += people * bool(row)
        counts["exact"] += people * (reply in texts)
        counts["again"] += people * bool(row and verdict.kind == "again")
        counts["matched"] += people * bool(verdict.answer)
        counts["right"] += people * bool(row and verdict.answer == row)
        if show and verdict.answer != row:
            given = texts[verdict.answer - 1] if verdict.answer else verdict.kind
            print(f"{reply!r} ({people}): {given}, not {texts[row - 1] if row else 'miss'}")
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument(
        "--show", action="store_true", help="list the disagreements in odd-numbered questions"
    )
    arguments = parser.parse_args()
    records = map(json.loads, arguments.file.read_text(encoding="utf-8").splitlines())
    scores = [score(record, arguments.show and number % 2) for number, record in enumerate(records, 1)]
    for name, part in (("all", scores), ("odd", scores[::2]), ("even", scores[1::2])):
        n = sum(part, Counter())
        print(
            f"{name}: {len(part)} questions, {n['on']} replies on the board; "
            f"exact text finds {n['exact'] / n['on']:.1%}, the judge {n['right'] / n['on']:.1%} "
            f"({n['again'] / n['on']:.1%} more are asked again); "
            f"{n['right']} of {n['matched']} matches are right ({n['right'] / n['matched']:.1%})"
        )


if __name__ == "__main__":
    main()

"""Measures the judge on the bundled boards, and times it: python -m tests.benchmarks.judge [--show]

The replies in tests/judge/replies are model-written, from the questions alone, and model-labelled with
the row that a fair host would give. "Again" is never counted as agreeing.
"""

import argparse
import json
import statistics
import time
from collections import Counter
from pathlib import Path

from decks.library import finding
from decks.reading import read_deck
from kiosk.judge import MAX_REPLY, judge_board, prepare
from kiosk.model.questions import Board

REPLIES = Path(__file__).parents[1] / "judge" / "replies"


def timed(times, function, *arguments):
    """Processor time, so that a busy machine does not count against the judge."""
    start = time.process_time()
    result = function(*arguments)
    times.append(1000 * (time.process_time() - start))
    return result


def score(path, boards, times, show):
    counts = Counter()
    for record in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        board = boards.get(record["question"])
        if board is None or [answer.text for answer in board.answers] != record["rows"]:
            counts["changed"] += 1  # its labels no longer hold
            continue
        counts["boards"] += 1
        keyed = {text.casefold() for answer in board.answers for text in (answer.text, *answer.also)}
        for reply, row in record["replies"].items():
            verdict = timed(times, judge_board, board, reply)
            agrees = verdict.kind != "again" and verdict.answer == row
            new = reply.casefold() not in keyed
            counts.update(replies=1, agreed=int(agrees), new=int(new), new_agreed=int(new and agrees))
            counts.update(
                again=int(verdict.kind == "again"), wrong=int(not agrees and verdict.kind == "match")
            )
            if show and not agrees:
                print(f"{board.question} {reply!r}: {verdict.answer or verdict.kind}, not {row or 'miss'}")
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--show", action="store_true", help="list the disagreements in the tuning sets")
    show = parser.parse_args().show
    items = [item for path in finding.bundled_files() for item in read_deck(path).items]
    boards = {item.question: item for item in items if isinstance(item, Board)}
    loading, times, longest = [], [], []
    timed(loading, prepare)
    for path in sorted(REPLIES.glob("*.jsonl")):
        n = score(path, boards, times, show and "tuning" in path.stem)
        print(
            f"{path.stem}: {n['boards']} boards ({n['changed']} more have changed), "
            f"{n['agreed']} of {n['replies']} replies agree ({n['agreed'] / max(1, n['replies']):.1%}); "
            f"{n['again']} asked again, {n['wrong']} wrongly matched; "
            f"of {n['new']} not in the key word for word, {n['new_agreed'] / max(1, n['new']):.1%}"
        )
    for board in boards.values():
        guesses = " ".join(answer.text for answer in board.answers).split()
        timed(longest, judge_board, board, " ".join(guesses[:12])[:MAX_REPLY])
    print(f"loading the tables: {loading[0]:.0f} ms")
    for name, each in (("a verdict", times), ("twelve words of guesses, on a new board", longest)):
        print(
            f"{name}: median {statistics.median(each):.1f} ms, "
            f"99th percentile {statistics.quantiles(each, n=100)[-1]:.1f} ms, worst {max(each):.1f} ms"
        )


if __name__ == "__main__":
    main()

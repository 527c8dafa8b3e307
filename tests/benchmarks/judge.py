"""Measures the judge on the bundled decks, and times it: python -m tests.benchmarks.judge [--show]

The replies in tests/judge/replies are model-written, from the questions alone, and model-labelled with
the row that a fair host would give or, for the cards, as right or wrong. "Again" never counts as agreeing.
The cards' sets are seeded random samples, with no question in common, of the questions with no picture.
"""

import argparse
import json
import statistics
import time
from collections import Counter
from pathlib import Path

from decks.library import finding
from decks.reading import read_deck
from kiosk.judge import MAX_REPLY, judge_board, judge_question, prepare
from kiosk.model.questions import Board, Card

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


def score_cards(path, questions, show):
    counts = Counter()
    for record in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        question = questions.get(record["question"])
        if question is None or question.answer != record["answer"]:
            counts["changed"] += 1
            continue
        counts["questions"] += 1
        keyed = {text.casefold() for text in (question.answer, *question.also)}
        for label in ("right", "wrong"):
            for reply in record[label]:
                kind = judge_question(question, reply).kind
                counts.update([label, f"{label} {kind}"])
                if label == "right" and reply.casefold() not in keyed:
                    counts.update(["new", f"new {kind}"])
                if show and (kind == "match") != (label == "right"):
                    print(f"{question.answer}: {reply!r} is {label}, judged {kind}")
    return counts


def report_cards(items, show):
    questions = {each.question: each for item in items if isinstance(item, Card) for each in item.questions}
    for path in sorted((REPLIES / "cards").glob("*.jsonl")):
        n = score_cards(path, questions, show and "tuning" in path.stem)
        print(
            f"cards, {path.stem}: {n['questions']} questions ({n['changed']} more have changed), "
            f"{n['right match']} of {n['right']} right replies accepted "
            f"({n['right match'] / max(1, n['right']):.1%}), {n['right again']} asked again; "
            f"of {n['new']} not in the key word for word, {n['new match'] / max(1, n['new']):.1%}; "
            f"{n['wrong match']} of {n['wrong']} wrong replies passed "
            f"({n['wrong match'] / max(1, n['wrong']):.1%}), {n['wrong again']} asked again"
        )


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
    report_cards(items, show)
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

"""How long Colour Trail's boards take, and what going first is worth, by playing the real rules.

python -m tests.benchmarks.trail_lengths [PATH...]
"""

import statistics
import sys
from random import Random

from kiosk.games import GAMES
from kiosk.games.trail.path import PATHS, spaces
from kiosk.model.actions import NEXT, WRONG, act
from kiosk.model.game import Setup
from kiosk.model.roster import Side
from kiosk.model.rules import with_defaults
from tests.table import cards

KNOWN = 0.6


def simulate(path, games, seed=1):
    """The cards that each game took, and the share of games won by the team that went first."""
    game, random, deck = GAMES["trail-teams"], Random(seed), cards(100)
    setup = Setup(
        game.key, (Side(1, "A", 1), Side(2, "B", 2)), with_defaults(game.house_rules(), {"path": path})
    )
    lengths, firsts = [], 0
    for _ in range(games):
        state = game.start(setup, deck)
        while (phase := state.phase.name) != "over":
            action = NEXT if phase != "question" else act("right") if random.random() < KNOWN else WRONG
            state, _ = game.step(state, action)
        lengths.append(len(deck) - len(state.pile))
        firsts += state.phase.winner == 1
    return lengths, firsts / games


if __name__ == "__main__":
    for name in sys.argv[1:] or PATHS:
        lengths, first = simulate(name, 10_000)
        low, *_, high = statistics.quantiles(lengths, n=10)
        mean = statistics.mean(lengths)
        size = len(spaces(name))
        print(f"{name}: {size} spaces, {mean:.1f} cards ({low:g} to {high:g}), first wins {first:.1%}")

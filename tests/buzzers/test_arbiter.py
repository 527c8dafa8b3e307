import math
import random
import re
from pathlib import Path

import pytest

from hardware.buzzers.arbiter import WINDOW, Arbiter
from kiosk.model.events import PlayerInput, Released, Stuck
from kiosk.model.inputs import pin
from tests.benchmarks.races import PERIOD, race

RECORDING = Path(__file__).parents[1] / "fixtures" / "races.txt"


def edges_of(wires):
    """Each wire is the milliseconds at which it closes, opens, closes..."""
    return sorted(
        (float(ms) / 1000, buzzer, n % 2 == 0)
        for buzzer, wire in wires.items()
        for n, ms in enumerate(wire.split())
    )


def feed(arbiter, edges):
    return [event for at, buzzer, down in edges for event in arbiter.edge(buzzer, down, at)]


def replay(edges, end=1.0):
    arbiter = Arbiter([False] * 6, -1.0)
    return feed(arbiter, edges) + arbiter.advance(end)


def presses(events):
    return [
        (event.source.number, round(event.at * 1000, 3)) for event in events if isinstance(event, PlayerInput)
    ]


SEQUENCES = {
    "a bouncing first press beats a clean second": (
        {1: "0 0.1 1.5 1.7 2.9 3 4 90", 2: "0.2 90"},
        [(1, 0), (2, 0.2)],
    ),
    "one long bounce keeps the first edge": ({2: "0 0.05 4 90", 1: "0.2 90"}, [(2, 0), (1, 0.2)]),
    "a spike on another wire does not win": ({1: "0 0.3", 2: "1 90"}, [(2, 1)]),
    "a spike on every wire is nothing": (dict.fromkeys(range(1, 7), "0 0.2"), []),
    "an earlier spike gives no head start": ({1: "0 0.1 7 90", 2: "6 90"}, [(2, 6), (1, 7)]),
    "a short tap counts": ({3: "0 8"}, [(3, 0)]),
    "release bounce is no press": ({1: "0 80 81 85 86 86.5"}, [(1, 0)]),
    "a flicker under a held finger is no press": ({1: "0 200 215 400"}, [(1, 0)]),
    "a second tap counts": ({1: "0 40 70 110"}, [(1, 0), (1, 70)]),
    "mains hum is nothing": ({1: " ".join(f"{n * 10} {n * 10 + 1}" for n in range(90))}, []),
    "fast chatter never adds up": ({1: " ".join(f"{n * 2} {n * 2 + 0.1}" for n in range(400))}, []),
    "a press at the end of chatter counts": ({1: "0 0.1 4 4.1 8 8.1 12 12.1 14 90"}, [(1, 14)]),
}


@pytest.mark.parametrize("name", SEQUENCES)
def test_edge_sequences(name):
    wires, expected = SEQUENCES[name]
    assert presses(replay(edges_of(wires))) == expected


def test_a_clean_press_is_known_after_three_milliseconds():
    arbiter = Arbiter([False] * 2, 0)
    arbiter.edge(1, True, 1.0)
    assert arbiter.advance(1.0029) == []
    assert arbiter.advance(1.0031) == [PlayerInput(pin(1), 1.0)]


def test_endless_chatter_holds_up_another_button_only_briefly():
    edges = edges_of({1: " ".join(f"{n} {n + 0.05}" for n in range(100)), 2: "31.5"})
    early = [edge for edge in edges if edge[0] < 0.0315 + WINDOW]
    assert presses(replay(early, end=0.0315 + WINDOW)) == [(2, 31.5)]


def test_release_tells_the_hold_and_the_bounce():
    _, released = replay(edges_of({4: "0 0.5 1 1.2 2.5 120 120.5 121"}))
    assert released == Released(pin(4), pytest.approx(0.121), pytest.approx(0.0025))


def test_stuck_after_ten_seconds_and_freed():
    arbiter = Arbiter([False] * 2, 0)
    arbiter.edge(2, True, 1.0)
    assert arbiter.advance(10.9) == [PlayerInput(pin(2), 1.0)]
    assert arbiter.advance(11.1) == [Stuck(pin(2), True)]
    assert arbiter.due() == math.inf
    arbiter.edge(2, False, 30.0)
    assert arbiter.advance(31) == [Stuck(pin(2), False), Released(pin(2), 29.0, 0.0)]
    assert arbiter.due() == math.inf


def test_held_at_the_start_is_stuck_and_no_press_until_pressed_afresh():
    arbiter = Arbiter([True, False], 0)
    events = feed(arbiter, [(1.0, 1, False), (1.001, 1, True), (1.01, 1, False), (2.0, 1, True)])
    assert events + arbiter.advance(3) == [
        Stuck(pin(1), True),
        Stuck(pin(1), False),
        PlayerInput(pin(1), 2.0),
    ]


def test_a_spike_whose_end_was_lost_is_no_press():
    arbiter = Arbiter([False] * 2, 0)
    arbiter.edge(1, True, 1.0)
    arbiter.correct(1, False)
    assert arbiter.advance(2) == []
    assert arbiter.active() == {}


def test_random_races_come_out_in_their_true_order():
    rng = random.Random(7)
    orders, scripts = zip(*(race(rng, n * PERIOD) for n in range(300)), strict=True)
    edges = sorted((at, buzzer, not level) for script in scripts for at, buzzer, level in script)
    assert [buzzer for buzzer, _ in presses(replay(edges, 99))] == [n for order in orders for n in order]


def test_recorded_races_come_out_in_their_true_order():
    races = [line.split("|") for line in RECORDING.read_text().splitlines()[1:]]
    edges = [
        (int(microseconds) / 1e6, int(buzzer), way == "v")
        for _, heard in races
        for microseconds, way, buzzer in re.findall(r"(-?\d+)([v^])(\d)", heard)
    ]
    assert len(races) == 50
    expected = [int(buzzer) for order, _ in races for buzzer in order.split()]
    assert [buzzer for buzzer, _ in presses(replay(edges, 99))] == expected


@pytest.mark.parametrize("seed", range(10))
def test_any_edges_give_ordered_presses_however_often_the_clock_is_read(seed):
    rng, at, down, edges = random.Random(seed), 0.0, [False] * 7, []
    for _ in range(600):
        at += rng.expovariate(rng.choice((3000, 300, 60)))
        buzzer = rng.randint(1, 4)
        down[buzzer] = not down[buzzer]
        edges.append((at, buzzer, down[buzzer]))
    arbiter, events, last = Arbiter([False] * 6, -1.0), [], 0.0
    for edge in edges:
        events += arbiter.advance(rng.uniform(last, edge[0])) + feed(arbiter, [edge])
        last = edge[0]
    assert events + arbiter.advance(99) == replay(edges, 99)
    buzzes = [(event.at, event.source.number, True) for event in events if isinstance(event, PlayerInput)]
    assert buzzes == sorted(buzzes)
    assert set() < set(buzzes) <= set(edges)

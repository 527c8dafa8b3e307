from random import Random

import pytest

from kiosk.model.events import PlayerInput
from kiosk.model.inputs import phone
from ui.phone.fairness import MAX_CREDIT, SIDE_GAP, STALLED, Delay, Presses


def measured(*trips):
    delay = Delay()
    for n, trip in enumerate(trips):
        delay.asked(n * 10)
        delay.answered(n * 10 + trip)
    return delay


def run(arrivals, largest, since=0.0):
    """Takes (arrival, seat, credit); gives (when it was posted, PlayerInput), as the server's timer would."""
    presses, posted = Presses(), []

    def run_to(limit, now):
        while presses.due is not None and presses.due <= limit:
            now = max(now, presses.due)
            posted.extend((now, buzz) for buzz in presses.release(now, since))

    now = 0
    for arrived, seat, credit in sorted(arrivals):
        run_to(arrived, now)
        presses.add(seat, arrived, credit, largest, str(seat))
        now = arrived
    run_to(1e9, now)
    return posted


@pytest.mark.parametrize(
    ("trips", "credit"),
    [
        ((), 0),
        ((0.04, 0.04), 0),
        ((0.04,) * 3, 0.02),
        ((0.3, 0.01, 0.2), 0.005),
        ((5, 5, 5), MAX_CREDIT),
        ((0.002, *[0.06] * 8), 0.03),
    ],
)
def test_credit_is_half_the_quickest_recent_trip_and_capped(trips, credit):
    assert measured(*trips).credit == pytest.approx(credit)


def test_trips_that_waited_behind_a_joining_crowd_earn_no_credit():
    delay = Delay()
    for n in range(10):
        delay.asked(n)
        delay.answered(n + 0.09, joined_at=n + 0.01)
    assert delay.credit == 0 and not delay.stalled(100)


def test_a_link_is_stalled_only_while_it_owes_an_old_answer():
    delay = Delay()
    assert not delay.stalled(100)
    delay.asked(100)
    assert not delay.stalled(100 + STALLED / 2)
    assert delay.stalled(101 + STALLED)
    delay.answered(110)
    assert not delay.stalled(200)


def test_on_steady_links_presses_come_out_as_they_were_made_and_wait_little():
    random = Random(9)
    for _ in range(500):
        made = {seat: 1 + random.random() * 0.08 for seat in range(1, 7)}
        lag = {seat: random.random() * MAX_CREDIT for seat in made}
        arrivals = [(made[s] + lag[s], s, measured(*[2 * lag[s]] * 3).credit) for s in made]
        posted = run(arrivals, max(lag.values()))
        assert [int(buzz.source.device) for _, buzz in posted] == sorted(made, key=made.get)
        for when, buzz in posted:
            assert buzz.at == pytest.approx(made[int(buzz.source.device)])
            assert when - made[int(buzz.source.device)] <= MAX_CREDIT + 1e-9


@pytest.mark.parametrize(("late_by", "winner"), [(MAX_CREDIT - 0.001, 2), (MAX_CREDIT + 0.001, 1)])
def test_faking_a_slow_link_gains_no_more_than_the_cap(late_by, winner):
    posted = run([(1, 1, 0), (1 + late_by, 2, measured(3, 3, 3).credit)], MAX_CREDIT)
    assert int(posted[0][1].source.device) == winner


def test_no_press_is_dated_before_one_already_posted():
    presses = Presses()
    presses.add(1, 1.0, 0, 0, str(1))
    assert presses.release(1.0, 0) == [PlayerInput(phone("1"), 1.0)]
    presses.add(2, 1.01, MAX_CREDIT, MAX_CREDIT, str(2))
    assert presses.release(2, 0) == [PlayerInput(phone("2"), 1.0)]


def test_a_team_hammering_one_seat_makes_few_presses():
    posted = run([(1 + n / 1000, 1, 0) for n in range(1000)], 0)
    assert len(posted) == round(1 / SIDE_GAP)


def test_an_early_team_mate_does_not_swallow_the_press_that_counts():
    posted = run([(0.99, 1, 0), (1.01, 1, 0), (1.02, 1, 0)], 0, since=1.0)
    assert [buzz.at for _, buzz in posted] == [0.99, 1.01]

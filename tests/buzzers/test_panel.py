import time
from contextlib import ExitStack

import pytest

from hardware.buzzers import lamps
from hardware.buzzers.panel import Panel
from hardware.buzzers.pins import MockButtons, mock_factory
from kiosk.model.events import Notice, PlayerInput, Released, Stuck
from kiosk.model.inputs import pin
from kiosk.model.views import Buzzers, Lamp
from kiosk.model.wiring import Wiring
from tests.waiting import until

DARK = (False,) * 6
WIRING = Wiring()


class Rig:
    def __init__(self, wiring=WIRING, factory=None):
        self.wiring, self.factory, self.events, self.drawn = wiring, factory or mock_factory(), [], [DARK]
        self.panel = Panel(wiring, self.factory, self.events.append, self.drawn.append)
        self.buttons = MockButtons(wiring, self.factory)

    def of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def tap(self, buzzer):
        before = len(self.of(Released))
        self.buttons.set(buzzer, True)
        self.buttons.set(buzzer, False)
        until(lambda: len(self.of(Released)) > before)

    def lit(self):
        levels = (self.factory.pin(pin).state for pin in self.wiring.lamps)
        return [seat for seat, high in enumerate(levels, 1) if high == self.wiring.lamp_active_high]


@pytest.fixture
def build(monkeypatch):
    monkeypatch.setattr(lamps, "GUESS_LASTS", 600)
    with ExitStack() as stack:

        def build(*arguments):
            rig = Rig(*arguments)
            stack.callback(rig.panel.close)
            return rig

        yield build


def showing(*lamps, live=(), since=0.0):
    return Buzzers(dict(enumerate(lamps, 1)), live=frozenset(live), since=since)


@pytest.mark.parametrize("active_low", [True, False])
def test_an_instant_click_is_one_press(build, active_low):
    rig = build(Wiring(button_active_low=active_low))
    before = time.monotonic()
    rig.tap(3)
    buzz, released = rig.events
    assert (buzz.source.number, released.source.number) == (3, 3)
    assert before <= buzz.at <= time.monotonic()


def test_presses_are_posted_in_order_live_or_not(build):
    rig = build()
    for buzzer in (5, 2, 9, 6, 1):
        rig.buttons.set(buzzer, True)
    until(lambda: len(rig.events) == 4)
    assert [event.source.number for event in rig.events] == [5, 2, 6, 1]
    assert rig.drawn == [DARK]


def test_the_first_live_press_lights_its_lamp_until_the_engine_says_otherwise(build):
    rig = build()
    live = showing(Lamp.LIVE, Lamp.LIVE, live={1, 2})
    rig.panel.show(live)
    for buzzer in (3, 2, 1):
        rig.tap(buzzer)
    rig.panel.show(live)
    assert rig.lit() == [2]
    assert rig.drawn[-1] == (False, True, False, False, False, False)
    rig.panel.show(showing(Lamp.WINNER))
    assert rig.lit() == [1]


def test_a_press_from_before_they_went_live_lights_nothing(build):
    rig = build()
    rig.panel.show(showing(live={1}, since=time.monotonic() + 600))
    rig.tap(1)
    assert rig.drawn == [DARK]


def test_a_winner_that_the_engine_ignores_goes_out(build, monkeypatch):
    monkeypatch.setattr(lamps, "GUESS_LASTS", 0.3)
    rig = build()
    rig.panel.show(showing(live={1}))
    rig.tap(1)
    until(lambda: len(rig.drawn) == 3)
    assert [levels[0] for levels in rig.drawn] == [False, True, False]


def test_patterns_run_by_themselves(build):
    rig = build()
    rig.panel.show(showing(Lamp.LIVE))
    until(lambda: len(rig.drawn) >= 4)
    assert [levels[0] for levels in rig.drawn[:4]] == [False, True, False, True]


@pytest.mark.parametrize("active_high", [True, False])
def test_lamps_go_dark_on_closing_and_the_pins_are_free(build, active_high):
    rig = build(Wiring(lamp_active_high=active_high))
    rig.panel.show(showing(Lamp.OFF, Lamp.WINNER))
    assert rig.lit() == [2]
    pin = rig.factory.pin(rig.wiring.lamps[1])
    rig.panel.close()
    rig.panel.show(showing(Lamp.WINNER))
    assert (pin.state, rig.drawn[-1]) == (not active_high, DARK)
    build(rig.wiring, rig.factory).tap(1)


def test_a_button_without_a_lamp_can_win(build):
    rig = build(Wiring(buttons=(17, 27, 22), lamps=(12,)))
    rig.panel.show(showing(Lamp.WINNER, live={1, 3}))
    rig.tap(3)
    assert (rig.of(PlayerInput)[0].source.number, rig.lit()) == (3, [])


def test_a_button_held_at_the_start_is_reported_and_never_buzzes(build):
    factory = mock_factory()
    held = factory.pin(WIRING.buttons[1])
    held._set_pull = lambda pull: None  # the closed contact overpowers the pull-up
    rig = build(WIRING, factory)
    until(lambda: rig.events)
    held.drive_high()
    until(lambda: len(rig.events) == 2)
    assert rig.events == [Stuck(pin(2), True), Stuck(pin(2), False)]


def test_a_lost_edge_does_not_jam_the_others(build):
    rig = build()
    rig.buttons.set(1, True)
    until(lambda: rig.events)
    rig.factory.pin(WIRING.buttons[0])._change_state(True)  # opens without a callback
    rig.buttons.set(2, True)
    until(lambda: len(rig.events) == 3)
    assert ([event.source.number for event in rig.of(PlayerInput)], rig.of(Released)[0].source.number) == (
        [1, 2],
        1,
    )


def test_the_host_is_told_if_the_pins_fail(build):
    rig = build()
    pin = rig.factory.pin(WIRING.buttons[0])
    pin._get_state = lambda: 1 / 0
    rig.buttons.set(1, True)
    assert until(lambda: rig.of(Notice))[0].topic == "buzzers"

"""A game is its own folder and a line in the registry."""

from hardware.pad.plain import plain_lines
from kiosk.engine import views
from kiosk.games import GAMES
from kiosk.model.actions import act
from kiosk.model.events import PlayerInput
from kiosk.model.inputs import Source, phone, pin
from kiosk.storage import history, journal
from tests.engine.snap import SNAP
from tests.table import Table
from tests.window.studio import spin_until, television, texts


def snap():
    return Table(games=GAMES | {"snap": SNAP}).choose("Game", "Snap")


def pick(table, source, number, at=0):
    return table.send(PlayerInput(source, at, act("pick", number)))


def test_twelve_teams_pick_at_once_from_any_input_and_each_sees_only_its_own_pick():
    table = snap().join("guest", 12).plan(bindings={"controller 1 usb": 9}).choose("Start").do("wait 1")
    view = table.host.id
    for source, number in (
        (phone("guest"), 2),
        (Source("controller", 1, "usb"), 1),
        (pin(1), 1),
        (pin(1), 3),
    ):
        pick(table, source, number, at=0.5)
    assert table.match.state.picks == ((12, 2), (9, 1), (1, 1)) and table.host.id == view
    assert [place.view.text for place in views.players(table.engine).places][-2:] == ["Pick", "You picked 2"]
    assert "LEGEND 1 Show" in plain_lines(table.host) and table.lamps[:2] == ["off", "turn"]
    assert (table.press("1").scores[11], table.cues) == (1, ["snap"])
    assert pick(table, pin(2), 1, at=0.9).match.state.picks == ()  # made in the round before
    assert table.do("back").match.state.picks == ()


def test_it_is_saved_resumed_and_recorded():
    table = pick(snap().join("guest", 12, "Zoë").choose("Start"), phone("guest"), 3)
    storage = table.storage
    storage.saved = journal.decode(journal.encode(storage.saved))
    table = table.restarted().press("A", "1").do("finish")
    assert (table.winner, table.data["title"]) == (12, "Team L")
    assert history.decode(history.encode(storage.history)) == storage.history
    assert storage.history.results[0].winners == (12,)


def test_it_draws_its_own_scene():
    with television((640, 360)) as tv:
        tv.show(pick(snap().choose("Start"), pin(3), 1).screen)
        assert spin_until(lambda: "1 have picked" in texts(tv.window))

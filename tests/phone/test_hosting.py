"""What the host's phone may do: taps, names and uploads."""

import threading

import pytest

from kiosk.model.actions import act
from kiosk.model.events import Command
from tests.library.makers import survey_csv
from tests.waiting import until
from ui.phone import limits


def pick(box, label):
    box.perform(next(row.action for row in box.view.rows if row.text == label))


def upload(host, name, data):
    host.send(type="upload", name=name, size=len(data))
    while (at := host.expect("progress")["received"]) < len(data):
        host.socket.send(data[at : at + limits.MAX_CHUNK])


def test_an_offered_tap_reaches_the_game(box):
    host, view = box.host(), box.view.id
    host.send(type="do", action="pick 0", view=view)
    assert host.expect("view", menu="Menu")["buttons"][0]["action"] == "next"
    assert box.posted(Command) == [Command(act("pick", 0), view)]


@pytest.mark.parametrize("action", ["finish", "score 1 500", "time_up", "pick 99", "enter Ann", ""])
def test_what_is_not_offered_is_not_posted(box, action):
    box.start_buzzing()
    host = box.host()
    host.send(type="do", action=action, view=box.view.id)
    assert host.expect("note")["text"] == "Too late: look again"
    assert not box.posted(Command)


@pytest.mark.parametrize("view", [{"view": 1}, {}])
def test_a_tap_on_an_old_view_or_none_changes_nothing(box, view):
    box.start_buzzing()
    host, before = box.host(), box.standing
    host.send(type="do", action="buzz 1", **view)
    host.expect("view", notice="Too late: look again")
    assert box.standing == before


def test_a_name_is_taken_only_while_one_is_asked_for(box):
    host = box.host()
    host.send(type="enter", text="Owls", view=box.view.id)
    host.expect("note")
    assert not box.posted(Command)
    pick(box, "Teams")
    pick(box, "Team A name")
    view = host.expect("view", entry="")
    assert view["rows"] == view["buttons"] == []
    host.send(type="enter", text="Night\nOwls\x1b" + "s" * 50, view=view["id"])
    until(lambda: box.posted(Command))
    assert box.engine.matches.plan.side(1).name == "Night Owls " + "s" * 13


def test_an_upload_gives_the_librarys_own_report(box):
    host, data = box.host(), (survey_csv(400) + "Name a tool,Saw,lots\n").encode()
    assert len(data) > limits.MAX_CHUNK
    upload(host, "../../shed.csv", data)
    report = host.expect("deck")
    (entry,) = (entry for entry in box.library.entries() if entry.origin == "own")
    assert report["count"] == entry.count >= 400
    assert report["preview"] == list(entry.preview) != []
    assert report["warnings"] == list(entry.warnings) != []


@pytest.mark.parametrize(("size", "why"), [(0, "empty"), (-1, "empty"), (limits.MAX_UPLOAD + 1, "8 MB")])
def test_a_bad_size_is_refused_before_any_data(box, size, why):
    host = box.host()
    host.send(type="upload", name="big.csv", size=size)
    assert why in host.expect("deck", game=None)["warnings"][0]


@pytest.mark.parametrize("announced", [False, True])
def test_unannounced_data_ends_the_connection(box, announced):
    host = box.host()
    if announced:
        host.send(type="upload", name="a.csv", size=3)
    host.socket.send(b"four")
    assert "deck" not in host.until_closed()


def test_one_deck_is_read_at_a_time_while_play_goes_on_and_a_failure_is_reported(box, monkeypatch):
    finish = threading.Event()

    def add(name, data):
        finish.wait(20)
        raise MemoryError

    monkeypatch.setattr(box.library, "add", add)
    host = box.host()
    upload(host, "a.csv", b"a")
    host.send(type="upload", name="b.csv", size=1)
    assert "still being read" in host.expect("deck", name="b.csv")["warnings"][0]
    host.send(type="do", action="pick 0", view=box.view.id)
    host.expect("view", menu="Menu")
    finish.set()
    assert host.expect("deck", name="a.csv")["warnings"] == ["The file could not be read."]

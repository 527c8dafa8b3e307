"""Setting the box up from the menus, through the real client and a root helper played on a socket."""

import json
import queue
import socketserver
import threading

import pytest

from kiosk.app import admin
from kiosk.model.actions import Action
from kiosk.model.appliance import BoxStatus, Hotspot
from kiosk.model.events import BoxChanged, Command
from kiosk.model.options import Request
from tests.table import Table
from tests.waiting import until


class Box:
    def __init__(self):
        self.status = {"ok": True, "wifi": True, "country": "", "hotspot": None, "pad": "", "stick": False}
        self.replies = {"scan": {"ok": True, "networks": [{"ssid": "Home\n<b>", "secured": True}]}}
        self.asked = []
        self.table = Table(appliance=True)
        self._events = queue.SimpleQueue()
        self.client = admin.Admin(self._events.put)

    def answer(self, request):
        if request["do"] == "status":
            return self.status
        self.asked.append(request)
        return self.replies.get(request["do"], {"ok": True})

    def until(self, condition):
        def turn():
            for request in self.table.engine.requests:
                if not isinstance(request, Request):
                    self.client.ask(request)
            self.table.engine.requests.clear()
            while not self._events.empty():
                self.table.send(self._events.get())
            return condition()

        until(turn)

    def offers(self, label):
        self.until(lambda: any(row.text == label and row.action for row in self.table.host.rows))
        return self.table.choose(label)


@pytest.fixture
def box(tmp_path, monkeypatch):
    box = Box()

    class Helper(socketserver.StreamRequestHandler):
        def handle(self):
            self.wfile.write(json.dumps(box.answer(json.loads(self.rfile.readline()))).encode() + b"\n")

    (tmp_path / "countries").write_text("# note\nGB\tBritain (UK)\nDE\tGermany\nBR\tBrazil\n")
    monkeypatch.setattr(admin, "_COUNTRIES", tmp_path / "countries")
    monkeypatch.setattr(admin, "SOCKET", tmp_path / "s")
    monkeypatch.setattr(admin, "POLL_EVERY", 0.02)
    with socketserver.UnixStreamServer(str(admin.SOCKET), Helper) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        box.client.start()
        box.table.choose("Set up the box")
        yield box
        box.client.close()
        server.shutdown()


def test_a_country_and_the_hotspot(box):
    box.offers("Wi-Fi").choose("Country", "B", "Britain (UK)", "Start the hotspot")
    assert Request.PHONES_ON in box.table.engine.requests
    box.until(lambda: len(box.asked) == 2)
    assert box.asked == [{"do": "country", "country": "GB"}, {"do": "hotspot", "country": ""}]


def test_a_password_goes_exactly_as_typed_and_never_to_the_tv(box):
    password = "  two  Spaces, " + "x" * 48
    box.offers("Wi-Fi").choose("Join a network")
    table = box.offers("Home <b>").press("PUSH", "PUSH")
    assert (table.host.entry, table.host.password) == ("aa", True) and "'aa'" not in table.on_tv
    box.replies["join"] = {"ok": False, "error": "The password is wrong."}
    table.send(Command(Action("enter", text=password)))
    box.until(lambda: table.screen.notices == ("The password is wrong.",))
    assert box.asked[-1] == {"do": "join", "ssid": "Home\n<b>", "password": password}


@pytest.mark.parametrize(
    ("label", "plugged", "asked"),
    [
        ("Flash the pad", {"pad": "circuitpython"}, {"do": "flash"}),
        ("Back up", {"stick": True}, {"do": "backup"}),
        ("Upgrade", {"upgrades": [{"id": "u", "label": "1.1.0"}]}, {"do": "upgrade", "id": "u"}),
        ("Restore", {"backups": [{"id": "b", "label": "Monday"}]}, {"do": "restore", "id": "b"}),
    ],
)
def test_a_chore_needs_its_thing_plugged_in_and_a_yes(box, label, plugged, asked):
    box.until(lambda: label in [row.text for row in box.table.host.rows])
    assert "Plug" in box.table.choose(label).host.text
    box.status = box.status | plugged
    table = box.offers(label).press("PUSH")
    assert table.engine.requests == [] == box.asked
    table.choose(label, "Yes")
    box.until(lambda: box.asked == [asked])


def test_a_helper_that_has_gone_is_named(box):
    box.offers("Wi-Fi")
    admin.SOCKET.unlink()
    box.table.choose("Start the hotspot")
    box.until(lambda: "did not answer" in box.table.host.notice)


def test_the_tv_warns_near_the_hotspots_limit():
    table = Table()
    for phones, warned in ((16, False), (17, True), (3, False)):
        table.send(BoxChanged(BoxStatus(hotspot=Hotspot("Buzzbox", "pw", phones, 19))))
        assert any("use a router" in text for text in table.screen.notices) == warned


def test_sound_and_edges_are_remembered():
    table = Table().send(BoxChanged(BoxStatus())).choose("Set up the box", "Sound", "USB", "Picture edges")
    table = table.choose("Pull in", "Pull in", "Pull in", "Push out").restarted()
    assert (table.screen.edges, table.storage.history.choices.sound) == (2, "usb")

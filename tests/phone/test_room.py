"""Ask the room over real sockets, and by touch in Chromium."""

from kiosk.engine import room
from kiosk.model.events import DecksChanged, Replied
from kiosk.model.room import MAX_TEXT
from tests.phone.test_browser import browser, caught_up, expect, pytestmark, shoot, visit  # noqa: F401
from tests.waiting import until
from ui.phone import limits

QUESTION = "Which <b>snack</b> would you bring to a very long film?"


def test_what_the_box_refuses(box):
    box.engine.room = room.ask(room.add(room.add(box.engine.room, "One?"), "Two?"), True)
    box.post(DecksChanged())
    phone = box.player()
    for poll, text, cause in [
        (9, "Tea", "closed"),
        (1, " ", "1 to 40"),
        (1, "x" * (MAX_TEXT + 1), "1 to 40"),
    ]:
        phone.send(type="reply", poll=poll, text=text)
        assert cause in phone.expect("note")["text"]
    for _ in range(limits.MAX_REPLIES_PER_PHONE + 1):
        phone.send(type="reply", poll=1, text="Tea")
    assert "often enough" in phone.expect("note")["text"]
    assert box.posted(Replied) == [Replied(1, "Tea")] * limits.MAX_REPLIES_PER_PHONE
    assert phone.guest not in repr(box.engine.room)


def test_a_flood_of_replies_is_slowed(make_box, monkeypatch):
    monkeypatch.setattr(limits, "REPLIES", limits.Rate(2, 0))
    box = make_box()
    box.engine.room = room.ask(room.add(box.engine.room, "One?"), True)
    box.post(DecksChanged())
    phone = box.player()
    for _ in range(3):
        phone.send(type="reply", poll=1, text="Tea")
    assert "Wait" in phone.expect("note")["text"]
    assert box.engine.room.count == 2


def test_all_of_it_by_touch(box, visit):  # noqa: F811
    host = visit(box.invitation.host_url)

    def tap(*labels):
        for label in labels:
            before = caught_up(box, host).id
            host.locator("#rows button").nth([row.text for row in box.view.rows].index(label)).tap()
            until(lambda before=before: box.view.id != before)
        caught_up(box, host)

    def enter(text):
        host.fill("#name", text)
        host.tap("#entry button")
        until(lambda: box.view.entry is None)

    tap("Ask the room", "Add questions")
    shoot(host, "room-add")
    tap("Type your own")
    enter(QUESTION)
    tap("Start asking")
    guest = visit(box.url)
    expect(guest.locator("#room-question")).to_have_text(QUESTION)
    shoot(guest, "room-guest")
    for n, text in enumerate(["Popcorn", "pop corn", "<img src=x>", "Crisps", "Nachos", "popcorn"]):
        if n:
            guest.tap("#room-pass")
        guest.fill("#room-reply", text)
        guest.tap("#room-form .go")
        expect(guest.locator("#room-thanks")).to_be_visible()
    shoot(guest, "room-thanks")
    guest.reload()
    expect(guest.locator("#room-again")).to_be_visible()
    expect(guest.locator("#room")).to_be_hidden()
    shoot(guest, "room-answered")
    tap("Done")
    shoot(host, "room-root")
    tap(QUESTION)
    expect(host.locator("#rows")).to_contain_text("<img src=x>")
    shoot(host, "room-check")
    tap("<img src=x>", "Drop", "Nachos", "Join to another", "Crisps", "Crisps", "Rename")
    enter("Something salty out of a packet")
    tap("Pass the answers above", "Play these boards")
    host.tap("#buttons .go")
    until(lambda: box.view.text == QUESTION)
    answers = [(row.text, row.value) for row in box.view.rows]
    assert answers == [("Popcorn", "50"), ("Something salty out of a packet", "33")]
    expect(guest.locator("#room-again")).to_be_hidden()

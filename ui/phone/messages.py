"""What goes over the socket: JSON objects, each with a `type`."""

import json
from typing import Any, TypeAlias, TypeVar

from kiosk.model.actions import BACK, MENU, NEXT, WAKE, WRONG, Key, Offer
from kiosk.model.views import HostView, Row
from ui.phone.limits import MAX_MESSAGE

T = TypeVar("T")
Message: TypeAlias = dict[str, Any]


class BadMessage(Exception):
    """No page of ours would have sent it. The text goes in the close frame."""


def encode(kind: str, **fields: object) -> str:
    return json.dumps({"type": kind, **fields}, separators=(",", ":"))


def decode(data: str | bytes) -> Message:
    if not isinstance(data, str) or len(data) > MAX_MESSAGE:
        raise BadMessage(f"expected text of at most {MAX_MESSAGE} characters")
    try:
        message = json.loads(data)
    except (ValueError, RecursionError):
        raise BadMessage("expected JSON") from None
    if not isinstance(message, dict):
        raise BadMessage("expected an object")
    return message


def field(message: Message, name: str, kind: type[T]) -> T:
    """A missing field reads as empty."""
    value = message.get(name, kind())
    if not isinstance(value, kind) or type(value) is not kind:
        raise BadMessage(f"expected {name} to be {kind.__name__}")
    return value


def host_view(view: HostView) -> str:
    typing = view.entry is not None
    labels = {offer.action: offer.label for offer in view.offers}
    clock = view.clock
    return encode(
        "view",
        id=view.id,
        title=view.title,
        text=view.text,
        prompt=view.prompt,
        notice=view.notice,
        entry=view.entry,
        longest=view.longest,
        password=view.password,
        cursor=view.cursor,
        clock=clock and {"left": clock.left, "running": clock.running},
        rows=[] if typing else [_row(row) for row in view.rows],
        buttons=[] if typing else [_button(offer) for offer in _buttons(view)],
        back=labels.get(BACK),
        menu=labels.get(MENU),
    )


def _row(row: Row) -> dict[str, object]:
    return {
        "text": row.text,
        "value": row.value,
        "number": row.number,
        "action": row.action and str(row.action),
        "also": row.also,
        "found": row.found,
        "starred": row.starred,
    }


def _buttons(view: HostView) -> list[Offer]:
    """The offers that have no other place on the page. A finger needs no dial."""
    placed = {BACK, MENU, *(row.action for row in view.rows)}
    if view.cursor is not None:
        placed.add(NEXT)
    dial = ((Key.UP,), (Key.DOWN,))
    return [offer for offer in view.offers if offer.action not in placed and offer.keys not in dial]


def _button(offer: Offer) -> dict[str, str]:
    tones = {WRONG.name: "wrong", "right": "right", NEXT.name: "go", WAKE.name: "go"}
    return {"label": offer.label, "action": str(offer.action), "tone": tones.get(offer.action.name, "plain")}

"""Menus: a stack of pages, each built afresh from the present state whenever it is looked at."""

import string
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVar

from kiosk.model.actions import BACK, GO, NEXT, Action, Key, Offer, act
from kiosk.model.appliance import MAX_PASSWORD
from kiosk.model.text import one_line, tr
from kiosk.model.views import MAX_NAME, HostView, Row

T = TypeVar("T")

_UP, _DOWN, _ERASE, _DONE = act("up"), act("down"), act("erase"), act("done")
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ '-&0123456789ÄÅÇÉÈÑÖØÜ"
_PASSWORD_LETTERS = string.ascii_letters + string.digits + string.punctuation + " "


@dataclass(frozen=True, slots=True)
class Item:
    label: str
    choose: Callable[[], object] | None = None
    value: str = ""
    help: str = ""


@dataclass(frozen=True, slots=True)
class Page:
    title: str
    items: list[Item]
    text: str = ""  # shown under any item that has no help of its own
    private: bool = False  # the TV gets the title only
    framed: bool = False  # the TV marks the picture's edges
    scene: str = ""  # the TV shows this, with `data`, in place of the menu
    data: Mapping[str, Any] = field(default_factory=dict)


Builder: TypeAlias = Callable[[], Page]


@dataclass(slots=True)
class _Frame:
    build: Builder
    cursor: int = 0
    entry: str | None = None
    on_entered: Callable[[str], object] = str
    labels: list[str] = field(default_factory=list)  # when last looked at


class Menus:
    def __init__(self) -> None:
        self._stack: list[_Frame] = []
        self._floor = 0  # pages that BACK cannot close

    @property
    def depth(self) -> int:
        return len(self._stack)

    def reset(self, root: Builder | None = None, cursor: int = 0) -> None:
        self._stack = [_Frame(root, cursor)] if root else []
        self._floor = len(self._stack)

    def open(self, build: Builder, cursor: int = 0) -> None:
        self._stack.append(_Frame(build, cursor))

    def close(self) -> None:
        if self.depth > self._floor:
            self._stack.pop()

    def link(self, label: str, build: Builder, value: str = "", help: str = "") -> Item:
        return Item(label, lambda: self.open(build), value, help)

    def done(self) -> Item:
        return Item(tr("Done"), self.close)

    def choice(
        self, label: str, options: Mapping[T, str], now: T, choose: Callable[[T], object], help: str = ""
    ) -> Item:
        """A setting: two options swap at a push, and more open a list."""
        values = list(options)
        shown = options.get(now, str(now))
        if len(values) == 2 and now in values:
            return Item(label, lambda: choose(values[1 - values.index(now)]), shown, help)
        page = Page(label, [Item(options[v], self._closing(choose, v)) for v in values], help)
        return Item(
            label, lambda: self.open(lambda: page, values.index(now) if now in values else 0), shown, help
        )

    def confirmed(self, label: str, question: str, proceed: Callable[[], object]) -> Item:
        """The cursor starts on No, so that a double press does no harm."""
        items = [Item(tr("No"), self.close), Item(tr("Yes"), self._closing(proceed))]
        return self.link(label, lambda: Page(label, items, question))

    def ask_name(self, title: str, name: str, on_entered: Callable[[str], object]) -> None:
        page = Page(title, [Item(letter) for letter in _LETTERS])
        self._stack.append(_Frame(lambda: page, 0, name, on_entered))

    def ask_password(self, title: str, on_entered: Callable[[str], object]) -> None:
        page = Page(title, [Item(letter) for letter in _PASSWORD_LETTERS], private=True)
        self._stack.append(_Frame(lambda: page, 0, "", on_entered))

    def _closing(self, then: Callable[..., object], *args: object) -> Callable[[], None]:
        def choose() -> None:
            self.close()
            then(*args)

        return choose

    def page(self) -> Page:
        frame = self._stack[-1]
        page = frame.build()
        labels = [item.label for item in page.items]
        if len(labels) != len(frame.labels) and frame.labels and frame.labels[frame.cursor] in labels:
            # A line has come or gone, such as a stick's deck: the cursor stays on the one it was on.
            frame.cursor = labels.index(frame.labels[frame.cursor])
        frame.cursor, frame.labels = min(frame.cursor, len(labels) - 1), labels
        return page

    def perform(self, action: Action) -> str | None:
        """The cue, or None if the action is not allowed."""
        frame, page = self._stack[-1], self.page()
        if action in (_UP, _DOWN):
            frame.cursor = (frame.cursor + (1 if action == _DOWN else -1)) % len(page.items)
            return "move"
        if action == BACK and self.depth > self._floor:
            self.close()
            return "back"
        picked = (
            frame.cursor
            if action == NEXT
            else action.args[0]
            if action.name == "pick" and action.args
            else -1
        )
        item = page.items[picked] if 0 <= picked < len(page.items) else None
        if frame.entry is not None:
            return self._type(frame, frame.entry, action, item)
        if item is None or item.choose is None:
            return None
        frame.cursor = picked
        item.choose()
        return "select"

    def _type(self, frame: _Frame, name: str, action: Action, letter: Item | None) -> str | None:
        secret = frame.build().private
        longest = MAX_PASSWORD if secret else MAX_NAME
        if letter:
            name += letter.label.lower() if name[-1:].isalpha() and not secret else letter.label
        elif action.name == "type":
            name += one_line(action.text) or " "
        elif action == _ERASE:
            name = name[:-1]
        elif action == _DONE or action.name == "enter":
            self.close()
            text = name if action == _DONE else action.text
            frame.on_entered(text[:longest] if secret else one_line(text)[:longest].strip())
        else:
            return None
        frame.entry = name[:longest]
        return "select"

    def host(self) -> HostView:
        frame, page = self._stack[-1], self.page()
        item = page.items[frame.cursor]
        rows = tuple(
            Row(each.label, each.value, action=act("pick", n) if each.choose else None)
            for n, each in enumerate(page.items)
        )
        offers = [Offer(row.action, row.text) for row in rows if row.action]
        if frame.entry is not None:
            offers += [
                Offer(NEXT, tr("Add"), (Key.PUSH,)),
                Offer(_DONE, tr("Done"), GO),
                Offer(_ERASE, tr("Rub out"), (Key.WRONG,)),
            ]
        elif item.choose:
            offers.append(Offer(NEXT, tr("Choose"), (*GO, Key.PUSH)))
        if len(rows) > 1:
            offers += [Offer(_UP, tr("Up"), (Key.UP,)), Offer(_DOWN, tr("Down"), (Key.DOWN,))]
        if self.depth > self._floor:
            offers.append(Offer(BACK, tr("Back"), (Key.BACK,)))
        text = item.help or page.text
        return HostView(
            page.title,
            text,
            "",
            rows,
            tuple(offers),
            cursor=frame.cursor,
            entry=frame.entry,
            secret=page.private and frame.entry is not None,
        )

    def public(self, page: Page) -> dict[str, Any]:
        frame = self._stack[-1]
        if page.private:
            return {"title": page.title, "items": [], "cursor": 0, "help": tr("For the host's eyes only.")}
        shown = {
            "title": page.title,
            "items": [{"label": item.label, "value": item.value} for item in page.items],
            "cursor": frame.cursor,
            "framed": page.framed,
            "help": page.items[frame.cursor].help or page.text,
        }
        return shown if frame.entry is None else shown | {"entry": frame.entry}

"""Moving, choosing and typing on the top page, and how that page looks to the host and to the room."""

import string
from dataclasses import dataclass, replace

from kiosk.engine.facts import Facts
from kiosk.engine.menus.page import Effects, Frame, Go, Line, Page, Typing
from kiosk.engine.scenes import Title
from kiosk.model.actions import BACK, GO, NEXT, Action, Key, Offer, act
from kiosk.model.text import one_line, tr
from kiosk.model.views import HostView, MenuView, Row, Scene

_UP, _DOWN, _ERASE, _DONE = act("up"), act("down"), act("erase"), act("done")
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ '-&0123456789ÄÅÇÉÈÑÖØÜ"
_PASSWORD_LETTERS = string.ascii_letters + string.digits + string.punctuation + " "


@dataclass(frozen=True, slots=True)
class Outcome:
    frame: Frame
    cue: str
    effects: Effects = ()


@dataclass(frozen=True, slots=True)
class OpenPage:
    frame: Frame
    page: Page
    closable: bool

    @classmethod
    def of(cls, frame: Frame, facts: Facts, closable: bool) -> "OpenPage":
        page = frame.build(facts, *frame.args)
        if typing := page.typing:
            page = replace(page, lines=list(map(Line, _PASSWORD_LETTERS if typing.secret else _LETTERS)))
            frame = replace(frame, typed=typing.start if frame.typed is None else frame.typed)
        labels, (label, count) = [line.label for line in page.lines], frame.under
        # When a line has come or gone, such as a stick's deck, the cursor stays on the one it was on.
        cursor = labels.index(label) if count != len(labels) and label in labels else frame.cursor
        return cls(replace(frame, cursor=min(cursor, len(labels) - 1)), page, closable)

    @property
    def line(self) -> Line:
        return self.page.lines[self.frame.cursor]

    def perform(self, action: Action) -> Outcome | None:
        """None if the action is not allowed."""
        cursor, lines = self.frame.cursor, self.page.lines
        if action in (_UP, _DOWN):
            return Outcome(self._at((cursor + (1 if action == _DOWN else -1)) % len(lines)), "move")
        if action == BACK and self.closable:
            return Outcome(self.frame, "back", (Go.CLOSE,))
        if action.name == "pick" and action.args:
            cursor = action.args[0]
        line = lines[cursor] if action.name in (NEXT.name, "pick") and cursor < len(lines) else None
        if self.page.typing:
            return self._type(self.page.typing, action, line)
        return Outcome(self._at(cursor), "select", line.effects) if line and line.effects else None

    def _at(self, cursor: int) -> Frame:
        return replace(
            self.frame, cursor=cursor, heard="", under=(self.page.lines[cursor].label, len(self.page.lines))
        )

    def _type(self, typing: Typing, action: Action, letter: Line | None) -> Outcome | None:
        text, longest = self.frame.typed or "", typing.longest
        if letter:
            text += letter.label.lower() if text[-1:].isalpha() and not typing.secret else letter.label
        elif action.name == "type":
            text += one_line(action.text) or " "
        elif action == _ERASE:
            text = text[:-1]
        elif action == _DONE or action.name == "enter":
            text = text if action == _DONE else action.text
            text = text[:longest] if typing.secret else one_line(text)[:longest].strip()
            return Outcome(self.frame, "select", (Go.CLOSE, *typing.done(text)))
        else:
            return None
        return Outcome(replace(self.frame, typed=text[:longest]), "select")

    def host(self) -> HostView:
        frame, page = self.frame, self.page
        line = self.line
        rows = tuple(
            Row(each.label, each.value, action=act("pick", n) if each.effects else None, also=each.also)
            for n, each in enumerate(page.lines)
        )
        offers = [Offer(row.action, row.text) for row in rows if row.action]
        if page.typing:
            offers += [
                Offer(NEXT, tr("Add"), (Key.PUSH,)),
                Offer(_DONE, tr("Done"), GO),
                Offer(_ERASE, tr("Rub out"), (Key.WRONG,)),
            ]
        elif line.effects:
            offers.append(Offer(NEXT, tr("Choose"), (*GO, Key.PUSH)))
        if len(rows) > 1:
            offers += [Offer(_UP, tr("Up"), (Key.UP,)), Offer(_DOWN, tr("Down"), (Key.DOWN,))]
        if self.closable:
            offers.append(Offer(BACK, tr("Back"), (Key.BACK,)))
        view = HostView(page.title, line.help or page.text, "", rows, tuple(offers))
        return replace(
            view,
            cursor=frame.cursor,
            across=page.across,
            lobby=page.lobby,
            entry=frame.typed,
            password=self._secret,
            longest=page.typing.longest if page.typing else 0,
        )

    @property
    def _secret(self) -> bool:
        return bool(self.page.typing and self.page.typing.secret)

    def scene(self) -> Scene | None:
        scene = self.page.scene
        return replace(scene, cursor=self.frame.cursor) if isinstance(scene, Title) else scene

    def public(self) -> MenuView | None:
        frame, page = self.frame, self.page
        if page.scene and (page.private or page.across or len(page.lines) == 1):
            return None
        if page.private or self._secret:
            return MenuView(page.title, tr("For the host's eyes only."))
        lines = tuple((line.label, line.value) for line in page.lines)
        text = self.line.help or page.text
        return MenuView(
            page.title, text, lines, frame.cursor, frame.typed, page.framed, page.scene is not None
        )

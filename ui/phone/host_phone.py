"""The host's phone.

- `_pages` holds only links that have shown the present token. Nothing private goes anywhere else.
- A link that loses the role is taken out of `_pages` at once, and what it sends afterwards is not heard.
- A hand-over's code goes to `_pages` only; the TV gets a code only while nobody is the host.
"""

import time
from collections.abc import Callable

from kiosk.model.actions import Action
from kiosk.model.events import Command, Notice, Post
from kiosk.model.text import one_line, tr
from kiosk.model.views import HostView
from ui.phone import limits, messages
from ui.phone.host_key import HostKey, TooManyGuesses
from ui.phone.link import Link, tell
from ui.phone.messages import BadMessage, Message, encode, field


class HostPhone:
    def __init__(self, post: Post, code_changed: Callable[[], None]) -> None:
        self.url = ""  # of the host's page
        self._welcomed_at = ""
        self._post = post
        self._code_changed = code_changed
        self._key = HostKey()
        self._pages: list[Link] = []
        self._view = HostView("")

    def accepts(self, token: str) -> bool:
        return self._key.accepts(token)

    def invitation(self) -> tuple[str, str]:
        """The link and the code for the TV."""
        return ("", "") if self._key.claimed else self._link_and_code()

    def _link_and_code(self) -> tuple[str, str]:
        return f"{self.url}#{self._key.code}", self._key.typed_code

    def show(self, view: HostView) -> None:
        before, self._view = self._view, view
        if self._pages and view != before:
            self._tell(messages.host_view(view))

    def free_if_stranded(self) -> None:
        """A page keeps its token under the box's address, so on another network the host has none."""
        if self._key.claimed and not self._pages and self.url != self._welcomed_at:
            self.revoke()

    def revoke(self) -> None:
        self._key.revoke()
        self._dismiss(tr("This phone is no longer the host. The TV shows a new code."))
        self._code_changed()

    def _tell(self, message: str) -> None:
        tell(self._pages, message)

    def _dismiss(self, why: str) -> None:
        self._tell(encode("refused", text=why))
        for link in self._pages:
            link.trusted = False
            link.transport.close()
        self._pages = []

    async def serve(self, link: Link, hello: Message) -> None:
        token, code = field(hello, "token", str), field(hello, "code", str)
        if not self._key.accepts(token) and (refusal := self._claim(link, code)):
            link.tell(encode("refused", text=refusal))
            return
        link.admit()
        link.trusted = True
        self._welcomed_at = self.url
        self._pages.append(link)
        if len(self._pages) > limits.MAX_HOST_PAGES:
            self._pages.pop(0).drop()
        try:
            link.tell(encode("welcome"))
            link.tell(messages.host_view(self._view))
            link.tell(self._hand_over())
            async for data in link:
                if link not in self._pages:
                    break
                if link.within_rate():
                    self._hear(link, messages.decode(data))
        finally:
            if link in self._pages:
                self._pages.remove(link)

    def _claim(self, link: Link, code: str) -> str:
        """Makes this phone the host, or says why not."""
        if not code:
            return tr("This phone is no longer the host.")
        handed_over = self._key.claimed
        try:
            token = self._key.claim(code, link.address, time.monotonic())
        except TooManyGuesses:
            return tr("Too many tries. Wait ten seconds, or scan the code.")
        if token is None:
            return tr("That code is wrong, or has been used.")
        self._dismiss(tr("Another phone is now the host."))
        link.tell(encode("token", token=token))
        news = tr("Another phone is now the host.") if handed_over else tr("A phone has joined as the host.")
        self._post(Notice(news, on_tv=True))
        self._code_changed()
        return ""

    def _hear(self, link: Link, message: Message) -> None:
        match message.get("type"):
            case "do":
                wanted = field(message, "action", str)
                offered = (offer.action for offer in self._view.offers if str(offer.action) == wanted)
                self._command(link, next(offered, None), message)
            case "enter":
                text = field(message, "text", str)
                action = Action(
                    "enter", text=text if self._view.password else one_line(text)[: self._view.longest]
                )
                self._command(link, None if self._view.entry is None else action, message)
            case "hand_over":
                self._key.new_code()
                self._tell(self._hand_over())
            case "keep_role":
                self._key.withdraw_code()
                self._tell(self._hand_over())
            case _:
                raise BadMessage("unknown type")

    def _command(self, link: Link, action: Action | None, message: Message) -> None:
        if action:
            self._post(Command(action, field(message, "view", int)))
        else:
            link.tell(encode("note", text=tr("Too late: look again")))

    def _hand_over(self) -> str:
        if not self._key.code:
            return encode("hand_over", code="")
        import segno

        url, code = self._link_and_code()
        squares = ["".join(map(str, row)) for row in segno.make_qr(url).matrix]
        return encode("hand_over", code=code, address=self.url, squares=squares)

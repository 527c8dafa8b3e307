"""Menu pages about the box itself, the same in the lobby and in play."""

from collections.abc import Callable
from functools import partial

from kiosk.engine.menu import Item, Menus, Page
from kiosk.engine.notices import Notices
from kiosk.engine.plan import Plan
from kiosk.model.appliance import BoxStatus
from kiosk.model.events import Notice
from kiosk.model.memory import MAX_VOLUME
from kiosk.model.options import Options, Request
from kiosk.model.text import one_line, tr
from kiosk.model.views import Invitation

_NEARLY_FULL = 2  # phones short of the limit


class BoxPages:
    def __init__(
        self, menus: Menus, plan: Plan, notices: Notices, options: Options, request: Callable[[Request], None]
    ) -> None:
        self._menus = menus
        self._plan = plan
        self._notices = notices
        self._options = options
        self._request = request
        self.invitation: Invitation | None = None
        self.status: BoxStatus | None = None

    def follow(self, status: BoxStatus) -> None:
        self.status, hotspot, warning = status, status.hotspot, ""
        if hotspot and hotspot.phones >= hotspot.limit - _NEARLY_FULL:
            text = tr("The box's Wi-Fi has {n} phones, and takes about {most}. For more, use a router.")
            warning = text.format(n=hotspot.phones, most=hotspot.limit)
        self._notices.post(Notice(warning, "hotspot", on_tv=True))
        self._notices.post(Notice(one_line(status.news), "news", on_tv=True))

    @property
    def volume(self) -> int:
        chosen = self._plan.choices.volume
        return self._options.volume if chosen is None else chosen

    def items(self) -> list[Item]:
        items = [self._menus.link(tr("Volume"), self._volume, str(self.volume))]
        if self._options.phones_allowed:
            about = tr("Use phones as the host pad and as buzzers.")
            items.append(
                self._menus.link(
                    tr("Phones"), self._phones, tr("On") if self.invitation else tr("Off"), about
                )
            )
        if standing := self._notices.standing():
            items.append(self._menus.link(tr("Messages"), self._messages, str(len(standing)), standing[0]))
        return items

    def phone_hint(self) -> str:
        off = self._options.phones_allowed and self.invitation is None
        return tr("To use phones, hold a buzzer for 3 seconds and let go.") if off else ""

    def leave(self) -> Item:
        label, request = (
            (tr("Power off"), Request.POWER_OFF) if self._options.appliance else (tr("Quit"), Request.QUIT)
        )
        question = tr("Stop now? A game in progress is kept.")
        return self._menus.confirmed(label, question, partial(self._request, request))

    def switch_phones(self, on: bool) -> None:
        if self._options.phones_allowed:
            self._plan.choose(phones=on)
            self._request(Request.PHONES_ON if on else Request.PHONES_OFF)

    def _volume(self) -> Page:
        def turn(by: int) -> None:
            self._plan.choose(volume=min(MAX_VOLUME, max(0, self.volume + by)))

        items = [
            Item(tr("Louder"), partial(turn, 1)),
            Item(tr("Quieter"), partial(turn, -1)),
            self._menus.done(),
        ]
        return Page(tr("Volume {n} of {most}").format(n=self.volume, most=MAX_VOLUME), items)

    def _phones(self) -> Page:
        if self.invitation is None:
            items = [Item(tr("Turn phones on"), partial(self.switch_phones, True))]
            return Page(tr("Phones"), [*items, self._menus.done()], tr("Phones must be on the same network."))
        about = tr("The present host phone loses the role, and the TV shows a new code.")
        items = [
            self._menus.done(),
            Item(tr("New host code"), partial(self._request, Request.NEW_HOST_CODE), help=about),
            Item(tr("Turn phones off"), partial(self.switch_phones, False)),
        ]
        return Page(tr("Phones"), items, tr("Scan a code on the TV."))

    def _messages(self) -> Page:
        return Page(
            tr("Messages"),
            [*(Item(text, help=text) for text in self._notices.standing()), self._menus.done()],
        )

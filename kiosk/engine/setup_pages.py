"""The pages that set the box up with no login: Wi-Fi, sound, the picture's edges, the pad and sticks."""

from collections.abc import Callable
from functools import partial

from kiosk.engine.box_pages import BoxPages
from kiosk.engine.menu import Item, Menus, Page
from kiosk.engine.plan import Plan
from kiosk.model.appliance import MAX_EDGES, BoxStatus, Chore, Network
from kiosk.model.text import one_line, tr


class SetupPages:
    def __init__(self, menus: Menus, plan: Plan, box: BoxPages, ask: Callable[[Chore], None]) -> None:
        self._menus = menus
        self._plan = plan
        self._box = box
        self._ask = ask

    @property
    def _status(self) -> BoxStatus:
        return self._box.status or BoxStatus()

    def link(self) -> Item:
        wanted = tr("Choose a country") if self._status.hotspot and not self._status.country else ""
        return self._menus.link(tr("Set up the box"), self._root, wanted)

    def _root(self) -> Page:
        menus, status, choices = self._menus, self._status, self._plan.choices
        items = [menus.link(tr("Picture edges"), self._edges, f"{choices.edges}%")]
        if self._box.status is None:
            return Page(tr("Set up the box"), [*items, menus.done()])
        outputs = {"": tr("Automatic"), "hdmi": "HDMI", "headphones": tr("Headphone jack"), "usb": "USB"}
        network = tr("Hotspot") if status.hotspot else one_line(status.joined) or tr("Off")
        items[:0] = [
            menus.link(tr("Wi-Fi"), self._wifi, network)
            if status.wifi
            else Item(tr("Wi-Fi"), help=tr("This box has no Wi-Fi. Plug it into a router.")),
            menus.choice(tr("Sound"), outputs, choices.sound, lambda sound: self._plan.choose(sound=sound)),
        ]
        flash = {
            "circuitpython": "",
            "bootloader": tr("This pad needs CircuitPython first: see the manual."),
        }.get(status.pad, tr("Plug the MacroPad into the box first."))
        items += [
            self._chore(tr("Flash the pad"), tr("Replace the program on the pad?"), Chore("flash"), flash),
            self._upgrades(),
            self._chore(
                tr("Back up"),
                tr("Copy the decks, settings and history to the stick?"),
                Chore("backup"),
                "" if status.stick else tr("Plug in a USB stick first."),
            ),
            self._backups(),
        ]
        return Page(tr("Set up the box"), [*items, menus.done()])

    def _chore(self, label: str, question: str, chore: Chore, why_not: str = "") -> Item:
        if why_not:
            return Item(label, help=why_not)
        return self._menus.confirmed(label, question, partial(self._ask, chore))

    def _upgrades(self) -> Item:
        question = tr("Install {name}? It gets full control of the box: use only a package that you trust.")
        offers = [(one_line(f.label), Chore("upgrade", id=f.id)) for f in self._status.upgrades]
        return self._one_of(tr("Upgrade"), question, offers, tr("Plug in a stick with an upgrade on it."))

    def _backups(self) -> Item:
        question = tr("Replace the decks, settings and history with those of {name}?")
        offers = [(one_line(f.label), Chore("restore", id=f.id)) for f in self._status.backups]
        return self._one_of(tr("Restore"), question, offers, tr("Plug in a stick with a backup on it."))

    def _one_of(self, label: str, question: str, offers: list[tuple[str, Chore]], why_not: str) -> Item:
        if not offers:
            return Item(label, help=why_not)
        if len(offers) == 1:
            return self._chore(label, question.format(name=offers[0][0]), offers[0][1])
        items = [self._chore(name, question.format(name=name), chore) for name, chore in offers]
        return self._menus.link(label, lambda: Page(label, [*items, self._menus.done()]))

    def _edges(self) -> Page:
        edges = self._plan.choices.edges
        items = [
            Item(tr("Pull in"), partial(self._plan.choose, edges=min(MAX_EDGES, edges + 1)), f"{edges}%"),
            Item(tr("Push out"), partial(self._plan.choose, edges=max(0, edges - 1))),
            self._menus.done(),
        ]
        text = tr("Pull the picture in until the TV shows all four sides of the frame.")
        return Page(tr("Picture edges"), items, text, framed=True)

    def _wifi(self) -> Page:
        menus, status = self._menus, self._status
        country = dict(status.countries).get(status.country, status.country) or tr("None")
        items = [
            menus.link(tr("Country"), self._initials, country, tr("It decides which channels are legal."))
        ]
        if status.hotspot:
            question = tr("Phones on the hotspot will lose the box. Stop it?")
            items.append(self._chore(tr("Stop the hotspot"), question, Chore("hotspot_off")))
        else:
            about = tr("The box's own Wi-Fi, for a family. A class or a hall needs a router.")
            items.append(Item(tr("Start the hotspot"), self._start_hotspot, help=about))
        items.append(Item(tr("Join a network"), self._scan, one_line(status.joined)))
        return Page(tr("Wi-Fi"), [*items, menus.done()])

    def _start_hotspot(self) -> None:
        self._ask(Chore("hotspot", self._status.country))
        self._box.switch_phones(True)

    def _initials(self) -> Page:
        letters = dict.fromkeys(name[0] for _, name in self._status.countries)
        items = [self._menus.link(letter, partial(self._countries, letter)) for letter in letters]
        return Page(tr("Country"), [*items, self._menus.done()], tr("Its first letter, in English."))

    def _countries(self, letter: str) -> Page:
        def choose(code: str) -> None:
            self._menus.close()
            self._menus.close()
            self._ask(Chore("country", code))

        items = [
            Item(name, partial(choose, code), code)
            for code, name in self._status.countries
            if name[0] == letter
        ]
        return Page(tr("Country"), [*items, self._menus.done()])

    def _scan(self) -> None:
        self._ask(Chore("scan"))
        self._menus.open(self._networks)

    def _networks(self) -> Page:
        networks = self._status.networks
        items = [Item(one_line(each.ssid), partial(self._join, each)) for each in networks or ()]
        text = tr("Afterwards, put the phones on that network and scan the TV again.")
        if not networks:
            text = tr("Looking for networks…") if networks is None else tr("No network was found.")
        return Page(tr("Join a network"), [*items, self._menus.done()], text)

    def _join(self, network: Network) -> None:
        def join(password: str) -> None:
            self._ask(Chore("join", ssid=network.ssid, password=password))

        self._menus.close()
        if network.secured:
            self._menus.ask_password(tr("Password for {name}").format(name=one_line(network.ssid)), join)
        else:
            join("")

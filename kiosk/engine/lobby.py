"""The lobby: what is played, by whom and by which rules."""

from collections.abc import Callable
from functools import partial
from typing import Any

from kiosk.engine.box_pages import BoxPages
from kiosk.engine.deck_pages import DeckPages
from kiosk.engine.evening import Evening
from kiosk.engine.menu import Item, Menus, Page
from kiosk.engine.setup_pages import SetupPages
from kiosk.engine.side_pages import SidePages
from kiosk.model.game import Game, Side
from kiosk.model.text import tr


def how_to_play(game: Game[Any]) -> dict[str, Any]:
    billing = game.billing()
    return {
        "title": billing.title,
        "steps": [{"heading": heading, "text": text} for heading, text in billing.how_to_play],
    }


def how_to_play_link(menus: Menus, game: Game[Any]) -> Item:
    page = Page(
        tr("How to play"),
        [menus.done()],
        tr("The rules are on the TV."),
        scene="HowTo",
        data=how_to_play(game),
    )
    return menus.link(tr("How to play"), lambda: page)


class Lobby:
    def __init__(
        self, menus: Menus, evening: Evening, box: BoxPages, setup: SetupPages, self_test: Callable[[], None]
    ) -> None:
        self._menus = menus
        self._evening = evening
        self._plan = evening.plan
        self._box = box
        self._setup = setup
        self._self_test = self_test
        self._decks = DeckPages(menus, self._plan)
        self._sides = SidePages(menus, self._plan)

    def open(self) -> None:
        self._menus.reset(self._root)

    def offer_to_resume(self) -> None:
        to_start = partial(self._menus.reset, self._root, cursor=1)
        items = [Item(tr("Carry on"), self._evening.carry_on), Item(tr("New game"), to_start)]
        self._menus.reset(lambda: Page(tr("A game was in progress"), items, self._evening.summary()))

    def _root(self) -> Page:
        menus, plan, evening = self._menus, self._plan, self._evening
        names = ", ".join(side.name for side in plan.sides())
        about = tr("{game}, with {names}.").format(game=plan.game.billing().title, names=names)
        start = Item(tr("Start"), evening.start, help=about)
        items = [start]
        if evening.unfinished:
            items = [
                Item(tr("Carry on"), evening.carry_on, help=evening.summary()),
                menus.confirmed(start.label, tr("Give up the game in progress?"), evening.start),
            ]
        titles = {key: game.billing().title for key, game in plan.games.items()}
        items += [
            menus.choice(tr("Game"), titles, plan.game.key, lambda key: plan.choose(game=key)),
            self._decks.link(),
            self._sides.link(),
            menus.link(tr("House rules"), self._rules, help=tr("Shorter games, clocks, and who hosts.")),
            how_to_play_link(menus, plan.game),
        ]
        if evening.results():
            items.append(menus.link(tr("Tonight's results"), self._results))
        if evening.match and not evening.unfinished:
            items.append(Item(tr("Back to the last game"), evening.carry_on))
        self_test = Item(tr("Self-test"), self._self_test, help=tr("Try each button, lamp, key and sound."))
        return Page(
            tr("Lobby"), [*items, *self._box.items(), self._setup.link(), self_test, self._box.leave()]
        )

    def _rules(self) -> Page:
        chosen = self._plan.rules()
        items = [
            self._menus.choice(
                r.label, r.choices, chosen[r.name], partial(self._plan.set_rule, r.name), r.about
            )
            for r in self._plan.game.house_rules()
        ]
        return Page(tr("House rules"), [*items, self._menus.done()])

    def _results(self) -> Page:
        data = {"results": self._evening.results()}
        text = tr("The results are on the TV.")
        return Page(tr("Tonight's results"), [self._menus.done()], text, scene="Results", data=data)

    def screen(self) -> dict[str, Any]:
        plan, match = self._plan, self._evening.match
        billing = plan.game.billing()
        if match and self._evening.offered:
            sides = match.score_cards()
            return {
                "title": match.game.billing().title,
                "tagline": tr("Your game is safe."),
                "sides": sides,
                "teams": match.game.teams,
                "deck": "",
            }
        return {
            "title": billing.title,
            "teams": plan.game.teams,
            "tagline": billing.tagline if plan.game.teams else tr("Press your buzzer to join."),
            "sides": [self._seat_card(side) for side in plan.sides()],
            "deck": f"{self._decks.names()} · {self._decks.reach()}\n{self._box.phone_hint()}".strip(),
        }

    def _seat_card(self, side: Side) -> dict[str, Any]:
        if self._plan.open_seat(side.buzzer):
            return {"seat": side.buzzer, "name": tr("Open seat"), "note": ""}
        return {"seat": side.buzzer, "name": side.name, "note": ", ".join(side.members)}

    def attract(self) -> dict[str, Any]:
        return {
            "games": [
                {"title": b.title, "tagline": b.tagline}
                for b in (g.billing() for g in self._plan.games.values())
            ]
        }

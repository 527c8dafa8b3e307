"""The lobby's pages for choosing, mixing, previewing and keeping decks."""

from functools import partial

from kiosk.engine.menu import Item, Menus, Page
from kiosk.engine.plan import Plan
from kiosk.model.decks import DeckInfo
from kiosk.model.text import tr


class DeckPages:
    def __init__(self, menus: Menus, plan: Plan) -> None:
        self._menus = menus
        self._plan = plan

    def link(self) -> Item:
        return self._menus.link(tr("Questions"), self._decks, self.names(), self.reach())

    def names(self) -> str:
        names = " + ".join(entry.name for entry in self._plan.decks()) or tr("None")
        return tr("{decks} (junior)").format(decks=names) if self._plan.choices.junior else names

    def reach(self) -> str:
        return self._plan.game.reach(self._plan.question_count(), self._plan.rules())

    def _decks(self) -> Page:
        plan, menus = self._plan, self._menus
        chosen = plan.decks()
        items = [self._deck_link(entry, entry in chosen) for entry in plan.playable(plan.game.deck)]
        orders = {True: tr("Shuffled"), False: tr("In order")}
        levels = {False: tr("All"), True: tr("Junior")}
        items += [
            menus.choice(
                tr("Order"),
                orders,
                plan.choices.shuffle,
                lambda shuffle: plan.choose(shuffle=shuffle),
                tr("Shuffled, questions from earlier nights come last."),
            ),
            menus.choice(
                tr("Level"), levels, plan.choices.junior, lambda on: plan.choose(junior=on), self.reach()
            ),
            *(
                self._deck_link(entry, False)
                for entry in plan.shelf.entries()
                if entry.game != plan.game.deck
            ),
        ]
        return Page(tr("Questions"), [*items, menus.done()], self.reach())

    def _deck_link(self, entry: DeckInfo, chosen: bool) -> Item:
        notes = [entry.about]
        if entry.origin == "stick":
            notes.append(tr("On a USB stick."))
        if entry.warnings:
            notes.append(tr("Warnings: {n}.").format(n=len(entry.warnings)))
        if entry.game is None:
            value = tr("Unreadable")
        elif entry.game != self._plan.game.deck:
            value = tr("Other game")
        else:
            value = tr("{n}, in use").format(n=entry.count) if chosen else str(entry.count)
        return self._menus.link(
            entry.name, partial(self._deck, entry.key), value, " ".join(filter(None, notes))
        )

    def _deck(self, key: str) -> Page:
        menus, shelf = self._menus, self._plan.shelf
        entry = next((entry for entry in shelf.entries() if entry.key == key), None)
        if entry is None:
            return Page(tr("Questions"), [menus.done()], tr("This deck is no longer here."))
        items = self._uses(entry)
        if entry.preview:
            items.append(self._lines(tr("Preview"), entry.preview))
        if entry.warnings:
            items.append(self._lines(tr("Warnings") if entry.game else tr("What is wrong"), entry.warnings))
        if entry.origin == "stick" and entry.game:
            items.append(Item(tr("Keep on the box"), partial(shelf.keep, key)))
        if entry.origin == "own":
            question = tr("Take {deck} off the box?").format(deck=entry.name)
            items.append(menus.confirmed(tr("Remove"), question, partial(shelf.remove, key)))
        return Page(entry.name, [*items, menus.done()], entry.about)

    def _uses(self, entry: DeckInfo) -> list[Item]:
        plan = self._plan

        def use(keys: list[str], game: str) -> None:
            plan.choose(game=game)
            plan.use_decks(keys)
            self._menus.close()

        games = [game for game in (plan.game, *plan.games.values()) if game.deck == entry.game]
        if not games:
            return []
        game, chosen = games[0], [each.key for each in plan.decks()]
        items = [Item(tr("Play this deck"), partial(use, [entry.key], game.key), help=game.billing().title)]
        if game is plan.game and entry.key not in chosen:
            items.append(Item(tr("Add to the mix"), partial(use, [*chosen, entry.key], game.key)))
        elif game is plan.game and len(chosen) > 1:
            rest = [key for key in chosen if key != entry.key]
            items.append(Item(tr("Take out of the mix"), partial(use, rest, game.key)))
        return items

    def _lines(self, title: str, lines: tuple[str, ...]) -> Item:
        # Warnings quote the file, so like the preview they can give answers away.
        page = Page(title, [*(Item(line, help=line) for line in lines), self._menus.done()], private=True)
        return self._menus.link(title, lambda: page, str(len(lines)))

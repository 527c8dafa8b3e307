"""The next game as the lobby's choices describe it. Each `with_` gives the choices after a change."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from kiosk.model.decks import DeckInfo, Marked, carrying_on
from kiosk.model.evening import FEWEST_IN_KNOCK_OUT, Slot
from kiosk.model.game import Game, Setup
from kiosk.model.inputs import ON_A_CONTROLLER, ON_A_PHONE, Source
from kiosk.model.memory import Choices
from kiosk.model.names import clean_name, distinct
from kiosk.model.questions import Item
from kiosk.model.roster import MAX_SIDES, Member, Roster, Side
from kiosk.model.rules import RuleError, Value, read_rule, with_lobby_defaults
from kiosk.model.text import tr

_MAX_BINDINGS = 200


@dataclass(frozen=True)
class Plan:
    games: Mapping[str, Game[Any]]
    all_decks: tuple[DeckInfo, ...]
    defaults: Mapping[str, Mapping[str, Value]]  # house rules from the settings
    choices: Choices
    contents: Callable[[str, bool], Sequence[Marked[Item]]]
    places: Mapping[str, str]

    @cached_property
    def game(self) -> Game[Any]:
        """In a knock-out it takes all the teams, though each tie has two."""
        game = self.games.get(self.choices.game) or next(iter(self.games.values()))
        if self.choices.knock_out and game.for_two_teams:
            return replace(game, sides=range(FEWEST_IN_KNOCK_OUT, MAX_SIDES + 1))
        return game

    @property
    def knock_out(self) -> bool:
        return self.choices.knock_out and self.games[self.game.key].for_two_teams

    def final(self) -> "Plan":
        """The plan for a knock-out's final, whose house rules lie over the others."""
        rules, key = self.choices.rules, self.game.key
        merged = {**rules.get(key, {}), **rules.get(f"{key} final", {})}
        return self.after(replace(self.choices, rules={**rules, key: merged}))

    def slot(self) -> Slot:
        choices, decks = self.choices, tuple(deck.key for deck in self.decks())
        return Slot(self.game.key, decks, choices.shuffle, choices.junior, self.rules(), self.knock_out)

    def with_slot(self, slot: Slot) -> Choices:
        choices = self.with_decks(self.games.get(slot.game, self.game), list(slot.decks))
        rules = {**choices.rules, slot.game: slot.rules}
        return replace(
            choices, shuffle=slot.shuffle, junior=slot.junior, rules=rules, knock_out=slot.knock_out
        )

    def after(self, choices: Choices) -> "Plan":
        return replace(self, choices=choices)

    def with_game(self, key: str) -> Choices:
        """Guests who were on teams get a side each, while there is room."""
        plan = self.after(replace(self.choices, game=key))
        for guest in (guest for team in self.choices.teams.sides for guest in team.guests):
            free = [n for n in range(1, plan.game.sides[-1] + 1) if n not in plan.roster.joined]
            if self.game.teams and not plan.game.teams and free and guest.guest not in plan.roster.guests():
                plan = plan.after(plan.with_guest(free[0], guest))
        return plan.choices

    def rules(self) -> dict[str, Value]:
        rules = self.game.house_rules()
        chosen = dict(self.defaults.get(self.game.key, {}))
        for name, value in self.choices.rules.get(self.game.key, {}).items():
            with suppress(RuleError):
                chosen[name] = read_rule(rules, name, str(value))
        return with_lobby_defaults(rules, chosen)

    def with_rule(self, name: str, value: Value, final: bool = False) -> Choices:
        rules, key = self.choices.rules, f"{self.game.key} final" if final else self.game.key
        return replace(self.choices, rules={**rules, key: {**rules.get(key, {}), name: value}})

    # Sides

    @property
    def roster(self) -> Roster:
        return self.choices.teams if self.game.teams else self.choices.players

    def with_roster(self, roster: Roster) -> Choices:
        return (
            replace(self.choices, teams=roster) if self.game.teams else replace(self.choices, players=roster)
        )

    @property
    def open(self) -> bool:
        """Sides join, where otherwise the game has just so many."""
        return len(self.game.sides) > 1

    def joined(self) -> tuple[int, ...]:
        joined = {*self.roster.joined, *self.roster.guests().values()}
        return tuple(n for n in sorted(joined) if self.open and n <= self.game.sides[-1])

    def seated(self) -> tuple[int, ...]:
        """The sides that have joined, made up to the fewest that the game needs."""
        joined = self.joined()
        spare = [n for n in range(1, self.game.sides[-1] + 1) if n not in joined]
        return tuple(sorted([*joined, *spare[: max(0, self.game.sides[0] - len(joined))]]))

    def with_joined(self, side: int) -> Choices:
        fits = self.open and 1 <= side <= self.game.sides[-1]
        return self.with_roster(self.roster.with_joined(side)) if fits else self.choices

    def with_name(self, side: int, name: str) -> Choices:
        """No two sides have one name. A side that is not in use gives its name up."""
        roster = self.after(self.with_joined(side)).roster
        rivals = {*self.seated(), *roster.joined, *roster.guests().values()} - {side}
        name = distinct(clean_name(name), (self.side(id).name for id in rivals))
        for other in roster.sides:
            if name and other.name.casefold() == name.casefold():
                roster = roster.with_side(replace(other, name=""))
        return self.with_roster(roster.with_side(replace(roster.side(side), name=name)))

    def with_guest(self, side: int, guest: Member) -> Choices:
        """A single player's side takes the guest's name, and is free again when they move."""
        plan, before = self, self.roster.guests().get(guest.guest)
        if not self.game.teams:
            roster = self.roster.without_player(side)
            plan = self.after(self.with_roster(roster.without_player(before) if before else roster))
            plan = plan.after(plan.with_name(side, guest.name or plan.roster.side(side).name))
        plan = plan.after(plan.with_joined(side))
        return plan.with_roster(plan.roster.with_guest(side, guest))

    def with_source(self, side: int, source: Source) -> Choices:
        if source.kind != "phone":
            bindings = dict(list((dict(self.choices.bindings) | {source.key: side}).items())[-_MAX_BINDINGS:])
            return replace(self.with_joined(side), bindings=bindings)
        guests = (
            guest for each in self.roster.sides for guest in each.guests if guest.guest == source.device
        )
        return self.with_guest(side, next(guests, Member("", source.device)))

    def side(self, id: int) -> Side:
        side = self.roster.side(id)
        return replace(side, name=side.name or self.game.default_name(id))

    def sides(self) -> tuple[Side, ...]:
        return tuple(map(self.side, self.seated()))

    def first(self) -> int:
        return min(self.choices.first, len(self.seated()))

    # Questions

    def playable(self, game: Game[Any]) -> list[DeckInfo]:
        return [deck for deck in self.all_decks if game.deck and deck.game == game.deck]

    def decks(self) -> list[DeckInfo]:
        playable = self.playable(self.game)
        by_key = {deck.key: deck for deck in playable}
        return [by_key[key] for key in self.choices.decks if key in by_key] or playable[:1]

    def with_decks(self, game: Game[Any], keys: list[str]) -> Choices:
        other_kinds = {deck.key for deck in self.all_decks if deck.game != game.deck}
        kept = (key for key in self.choices.decks if key in other_kinds)
        return replace(self.with_game(game.key), decks=(*kept, *keys))

    def game_for(self, deck: DeckInfo) -> Game[Any] | None:
        return next(
            (game for game in (self.game, *self.games.values()) if deck.game and game.deck == deck.game), None
        )

    def deck_names(self) -> str:
        names = " + ".join(deck.name for deck in self.decks()) or tr("None")
        return tr("{decks} (junior)").format(decks=names) if self.choices.junior else names

    @property
    def place(self) -> str:
        """Names the decks, while they are played in order."""
        keys = [deck.key for deck in self.decks()]
        return "" if self.choices.shuffle else " + ".join([*keys, "singly"] if self.game.singly else keys)

    def still_to_come(self) -> int | None:
        """How many questions are left of decks that are being played in order."""
        if not (after := self.places.get(self.place, "")):
            return None
        left: list[Marked[Item]] = []
        for deck in self.decks():
            every = self.contents(deck.key, self.game.singly)
            left += (self.choices.junior and [each for each in every if each.item.junior]) or every
        return len(carrying_on(left, after))

    def count(self, deck: DeckInfo) -> int:
        return deck.questions if self.game.singly and deck.game == self.game.deck else deck.count

    def available(self) -> int:
        """The boards, cards or questions that the next game can be dealt."""
        shares = ((deck, deck.share(self.choices.junior, self.choices.british)) for deck in self.decks())
        return self.still_to_come() or sum(round(self.count(deck) * share) for deck, share in shares)

    def _options_at_hand(self, side: Side, choosers: tuple[Source, ...]) -> int:
        if side.guests:
            return ON_A_PHONE
        return ON_A_CONTROLLER * any(source.side(self.choices.bindings) == side.id for source in choosers)

    def setup(self, choosers: tuple[Source, ...] = ()) -> Setup:
        at_hand = min(self._options_at_hand(side, choosers) for side in self.sides())
        sides = tuple(side.without_guests() for side in self.sides())
        shuffle, junior = self.choices.shuffle, self.choices.junior
        return Setup(
            self.game.key,
            sides,
            self.rules(),
            self.first(),
            shuffle,
            junior,
            options_at_hand=at_hand,
            british=self.choices.british,
        )

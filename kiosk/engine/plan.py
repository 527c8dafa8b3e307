"""The next game as the lobby's choices describe it, and what the box remembers of earlier ones."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import Any

from kiosk.model.decks import Deal, DeckInfo, Decks
from kiosk.model.game import Game, Setup, Side
from kiosk.model.memory import MAX_RESULTS, MAX_SEEN, Choices, History, Result
from kiosk.model.questions import DeckKind, Item
from kiosk.model.rules import RuleError, Value, read_rule, with_defaults
from kiosk.model.views import MAX_BUZZERS


# These two are asked the same at every pause in the lobby, of up to MAX_SEEN marks.
@lru_cache(maxsize=1)
def _with_latest(seen: tuple[str, ...], marks: tuple[str, ...]) -> tuple[str, ...]:
    latest = set(marks)
    return (*(mark for mark in seen if mark not in latest), *marks)[-MAX_SEEN:]


@lru_cache(maxsize=1)
def _ranks(seen: tuple[str, ...]) -> Mapping[str, int]:
    return {mark: rank for rank, mark in enumerate(seen, 1)}


def _deal(
    setup: Setup, keys: list[str], seen: tuple[str, ...], without: frozenset[str] = frozenset()
) -> Deal:
    return Deal(tuple(keys), setup.shuffled, setup.seed, setup.junior, _ranks(seen), without)


class Plan:
    def __init__(
        self,
        games: Mapping[str, Game[Any]],
        shelf: Decks,
        defaults: Mapping[str, Mapping[str, Value]],
        history: History,
        remember: Callable[[History], None],
        random: Random,
    ) -> None:
        self.games = games
        self.shelf = shelf
        self.history = history
        self._defaults = defaults
        self._remember = remember
        self._random = random
        self.reseed()
        given = [entry for entry in shelf.entries() if entry.origin == "given"]
        if given:
            fitting = [game for game in (self.game, *games.values()) if game.deck == given[0].game]
            choices = replace(self.choices, game=fitting[0].key, decks=tuple(entry.key for entry in given))
            self.history = replace(history, choices=choices)

    @property
    def choices(self) -> Choices:
        return self.history.choices

    @property
    def game(self) -> Game[Any]:
        return self.games.get(self.choices.game) or next(iter(self.games.values()))

    def choose(self, **changes: Any) -> None:
        self._store(replace(self.history, choices=replace(self.choices, **changes)))

    def _store(self, history: History) -> None:
        if history != self.history:
            self.history = history
            self._remember(history)

    def rules(self) -> dict[str, Value]:
        rules = self.game.house_rules()
        chosen = dict(self._defaults.get(self.game.key, {}))
        for name, value in self.choices.rules.get(self.game.key, {}).items():
            with suppress(RuleError):
                chosen[name] = read_rule(rules, name, str(value))
        return with_defaults(rules, chosen)

    def set_rule(self, name: str, value: Value) -> None:
        rules = self.choices.rules
        self.choose(rules={**rules, self.game.key: {**rules.get(self.game.key, {}), name: value}})

    def seated(self) -> tuple[int, ...]:
        """The buzzers in play: those that joined, made up to the fewest that the game needs."""
        joined = () if self.game.teams else self.choices.joined
        spare = [n for n in range(1, MAX_BUZZERS + 1) if n not in joined]
        return tuple(sorted([*joined, *spare[: max(0, self.game.seats[0] - len(joined))]]))

    def join(self, buzzer: int) -> None:
        if not self.game.teams and len(self.choices.joined) < self.game.seats[-1]:
            self.choose(joined=tuple(sorted({*self.choices.joined, buzzer})))

    def open_seat(self, buzzer: int) -> bool:
        """It only makes up the numbers, and goes when somebody else joins."""
        return not self.game.teams and buzzer not in self.choices.joined

    def rename(self, buzzer: int, name: str) -> None:
        self.join(buzzer)
        field = "teams" if self.game.teams else "players"
        names = getattr(self.choices, field)
        self.choose(**{field: (*names[: buzzer - 1], name, *names[buzzer:])})

    def given_name(self, buzzer: int) -> str:
        return (self.choices.teams if self.game.teams else self.choices.players)[buzzer - 1]

    def sides(self) -> tuple[Side, ...]:
        return tuple(
            Side(
                self.given_name(n) or self.game.default_name(n),
                n,
                self.choices.members[n - 1] if self.game.teams else (),
            )
            for n in self.seated()
        )

    def first(self) -> int:
        return min(self.choices.first, len(self.seated()))

    def playable(self, kind: DeckKind) -> list[DeckInfo]:
        return [entry for entry in self.shelf.entries() if entry.game == kind]

    def decks(self) -> list[DeckInfo]:
        playable = self.playable(self.game.deck)
        by_key = {entry.key: entry for entry in playable}
        return [by_key[key] for key in self.choices.decks if key in by_key] or playable[:1]

    def use_decks(self, keys: list[str]) -> None:
        other_kinds = {entry.key for entry in self.shelf.entries() if entry.game != self.game.deck}
        self.choose(decks=(*(key for key in self.choices.decks if key in other_kinds), *keys))

    def question_count(self) -> int:
        return sum((entry.juniors if self.choices.junior else 0) or entry.count for entry in self.decks())

    def setup(self) -> Setup:
        shuffle, junior = self.choices.shuffle, self.choices.junior
        return Setup(self.game.key, self.sides(), self.rules(), self.first(), shuffle, junior, self.seed)

    def reseed(self) -> None:
        self.seed = self._random.getrandbits(32)

    def deal(self, setup: Setup, keys: list[str], without: frozenset[str] = frozenset()) -> tuple[Item, ...]:
        return self.shelf.deal(_deal(setup, keys, self.history.seen, without))

    def note_seen(self, marks: list[str]) -> None:
        self._store(replace(self.history, seen=_with_latest(self.history.seen, tuple(marks))))

    def note_results(self, results: tuple[Result, ...]) -> None:
        self._store(replace(self.history, results=results[-MAX_RESULTS:]))

"""`buzzbox script`: the kiosk's own engine on a virtual clock, an action in and a JSON line out."""

import json
import math
import re
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import fields
from typing import Any

from decks.reading import DeckError, read_deck
from kiosk.cli import export
from kiosk.cli.errors import CommandError, warn
from kiosk.engine import players, views
from kiosk.engine.engine import Engine
from kiosk.engine.menus.page import Go
from kiosk.engine.modes import Asleep
from kiosk.games import GAMES
from kiosk.model.actions import Action
from kiosk.model.decks import Deal, DeckInfo, Marked
from kiosk.model.events import Event, Notice, PlayerInput
from kiosk.model.game import Setup
from kiosk.model.inputs import ON_A_PHONE, Source
from kiosk.model.memory import History, Move, SavedGame
from kiosk.model.options import Options
from kiosk.model.questions import DeckKind, Item
from kiosk.model.room import Room
from kiosk.model.roster import Side
from kiosk.model.rules import RuleError, read_rule, with_defaults
from kiosk.model.text import one_line
from kiosk.storage.folder import StateFolder
from kiosk.storage.store import Store

MAX_LINE = 1000
_MAX_WAIT = 10**7


class Unsaved:
    """A Storage that keeps nothing."""

    def begin(self, saved: SavedGame) -> None: ...

    def record(self, move: Move) -> None: ...

    def remember(self, history: History) -> None: ...

    def keep_room(self, room: Room) -> None: ...


class _Deals:
    """A Decks that hands out the given deals in turn, and then the first again, for a rematch."""

    def __init__(self, kind: DeckKind | None, deals: list[tuple[Item, ...]]) -> None:
        self._entry = DeckInfo("script", "Script", kind, "bundled", len(deals[0]))
        self._first, *self._later = deals

    def entries(self) -> tuple[DeckInfo, ...]:
        return (self._entry,)

    def deal(self, deal: Deal) -> tuple[Item, ...]:
        if not deal.without:
            return self._first
        return self._later.pop(0) if self._later else ()

    def contents(self, key: str, singly: bool) -> tuple[Marked[Item], ...]:
        return ()

    def keep(self, key: str) -> None: ...

    def remove(self, key: str) -> None: ...


def run(args: Namespace) -> int:
    if args.replay:
        exported = export.read(args.replay)
        setup, deals = exported.setup, exported.deals
        lines: Iterable[str] = exported.actions
    else:
        setup, deals, lines = _setup(args), [_items(args)], _typed_lines()
    with ExitStack() as stack:
        store = None
        if args.state:
            folder = StateFolder(args.state)
            if lock := folder.lock():
                stack.enter_context(lock)
            store = Store(folder, _tell)
            stack.callback(store.close)
        engine = _engine(setup, deals, store)
        _reply(engine, store, True)
        for number, line in enumerate(lines, 1):
            if line.strip() and not line.lstrip().startswith("#"):
                _reply(engine, store, **_perform(engine, number, line))
    return 0


def _tell(event: Event) -> None:
    if isinstance(event, Notice) and event.text and event.topic != "disk":
        warn(event.text)


def _typed_lines() -> Iterator[str]:
    while line := sys.stdin.buffer.readline(MAX_LINE):
        rest = line
        while len(rest) == MAX_LINE and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(MAX_LINE)
        yield line.decode("utf-8-sig", "replace")


def _setup(args: Namespace) -> Setup:
    game = GAMES[args.game]
    count = game.sides[0] if args.players is None else args.players
    if count not in game.sides:
        seats = " to ".join(map(str, sorted({game.sides[0], game.sides[-1]})))
        raise CommandError(f"--players must be {seats} for {game.key}, not {count}")
    chosen = {}
    for setting in args.set:
        name, equals, value = (part.strip() for part in setting.partition("="))
        if not equals:
            raise CommandError(f"--set takes NAME=VALUE, not {setting!r}")
        try:
            chosen[name] = read_rule(game.house_rules(), name, value)
        except RuleError as error:
            raise CommandError(error) from None
    sides = tuple(Side(seat, game.default_name(seat), seat) for seat in range(1, count + 1))
    return Setup(game.key, sides, with_defaults(game.house_rules(), chosen), options_at_hand=ON_A_PHONE)


def _items(args: Namespace) -> tuple[Item, ...]:
    if GAMES[args.game].deck is None:
        return ()
    try:
        deck = read_deck(args.file)
        if GAMES[args.game].deck == "survey" and deck.questions and all(q.points for q in deck.questions):
            deck = read_deck(args.file, "survey")  # boards of one answer look just like a quiz with points
    except DeckError as error:
        raise CommandError(error) from None
    for warning in deck.warnings:
        warn(warning)
    if deck.game != GAMES[args.game].deck:
        raise CommandError(f"{args.file} holds {deck.game} questions, which {args.game} cannot play")
    return deck.questions if GAMES[args.game].singly else deck.items


def _engine(setup: Setup, deals: list[tuple[Item, ...]], store: Store | None) -> Engine:
    shelf = _Deals(GAMES[setup.game].deck, deals)
    if store:
        engine = Engine(GAMES, shelf, store, Options(), store.history, store.saved, seed=0)
    else:
        engine = Engine(GAMES, shelf, Unsaved(), Options(), History(), seed=0)
    for text in engine.notices.standing().values():
        warn(text)
    match = engine.matches.latest
    if match is None:
        engine.begin(setup, deals[0])
    elif match.setup.game != setup.game:
        warn(f"carrying on with the saved game, which is {match.setup.game}")
    if match and match.over:
        engine.carry_out(Go.TO_GAME)
    return engine


def _perform(engine: Engine, number: int, line: str) -> dict[str, Any]:
    if said := re.fullmatch(r"(?is)\s*say\s(.*)", line):
        verdict = engine.say(said[1])
        return {"ok": verdict is not None, "verdict": verdict}
    if heard := re.fullmatch(r"heard ([0-9]) ([0-9]) (.*)", line.strip()):  # from an export: judged already
        return {"ok": engine.perform(Action("heard", (int(heard[1]), int(heard[2])), one_line(heard[3])))}
    return {"ok": _act(engine, number, line)}


def _act(engine: Engine, number: int, line: str) -> bool:
    name, *words = line.partition("#")[0].lower().split()
    if name == "wait" and len(words) == 1 and (seconds := _seconds(words[0])) is not None:
        engine.advance_to(engine.now + seconds)
        return True
    if name == "wait" or not all(re.fullmatch(r"[0-9]{1,9}", word) for word in words):
        warn(f"line {number}: cannot read {line.strip()[:40]!r}")
        return False
    action = Action(name, tuple(map(int, words)))
    return _buzz(engine, action.args[0]) if name == "buzz" and len(words) == 1 else engine.perform(action)


def _seconds(word: str) -> float | None:
    top, slash, bottom = word.partition("/")
    try:
        seconds = float(top) / float(bottom if slash else 1)
    except (ValueError, ZeroDivisionError):
        return None
    return min(seconds, _MAX_WAIT) if math.isfinite(seconds) and seconds >= 0 else None


def _buzz(engine: Engine, seat: int) -> bool:
    match = engine.matches.latest
    if match is None or not 1 <= seat <= len(match.setup.sides):
        return False
    side = match.setup.side(seat).id
    # A refused action must change nothing, not even the margin on the TV; only a lock-out may follow one.
    heard = side in engine.race.open or isinstance(engine.mode, Asleep) or match.setup.rules.get("lockout")
    return bool(heard) and players.press(engine, PlayerInput(Source("key", side, "script"), engine.now))


def _reply(engine: Engine, store: Store | None, ok: bool, **more: object) -> None:
    if store:
        store.wait()
        if store.error:
            raise CommandError(f"the game cannot be saved: {store.error}")
    cues, engine.cues = engine.cues, []
    screen, standing = views.screen(engine), views.standing(engine)
    reply = {
        "ok": ok,
        **{name: getattr(standing, name) for name in ("phase", "scores", "turn", "winner")},
        "cues": cues,
        **more,
        "screen": {"scene": screen.scene, **_plain(screen), "lamps": views.buzzers(engine).lamps},
        "host": views.host(engine),
    }
    print(json.dumps(reply, default=_plain), flush=True)


def _plain(value: Any) -> Any:
    if isinstance(value, Action):
        return str(value)
    # `id` only tells one showing of a view from the next, and BACK must give the same view.
    return {field.name: getattr(value, field.name) for field in fields(value) if field.name != "id"}

"""A table to play at: the real engine on virtual time, with made-up answers that are easy to spot."""

import json
from dataclasses import replace
from itertools import count

import msgspec

from kiosk.engine import views
from kiosk.engine.engine import Engine
from kiosk.engine.menus import lobby
from kiosk.engine.menus.page import Frame
from kiosk.engine.players import press
from kiosk.engine.router import InputRouter
from kiosk.games import GAMES
from kiosk.model.actions import Action, Key
from kiosk.model.decks import DeckInfo, Marked, carrying_on
from kiosk.model.events import Command, Joined, KeyPress, PlayerInput
from kiosk.model.game import Setup
from kiosk.model.inputs import pin
from kiosk.model.memory import History, SavedGame
from kiosk.model.options import Options
from kiosk.model.questions import Answer, Board, Card, Question, fingerprint, questions_on
from kiosk.model.room import Room
from kiosk.model.roster import Member, Side
from kiosk.model.rules import with_defaults
from kiosk.model.text import tr

A, B = 1, 2
_SEEDS = count(1)
DECISIONS = {
    "buzz",
    "face_off",
    "play",
    "steal",
    "play_or_pass",
    "big_money",
    "card",
    "question",
    "over",
    "answer",
    "choose",
}


def board(number, points=(40, 30, 20, 10), bonus=None):
    answers = (Answer(f"secret-{number}-{n}!", p, (bonus or {}).get(n, 0)) for n, p in enumerate(points, 1))
    return Board(f"Board {number}?", tuple(answers))


def boards(count, points=(40, 30, 20, 10), start=1):
    return tuple(board(number, points) for number in range(start, start + count))


def cards(count, start=1):
    return tuple(
        Card(
            ("theme", "pot_luck", "picture")[number % 3],
            f"Card {number}",
            tuple(Question(f"Question {number}.{n}?", f"secret-{number}-{n}!") for n in range(1, 5)),
        )
        for number in range(start, start + count)
    )


class Notebook:
    """A Storage in memory."""

    def __init__(self):
        self.saved = None
        self.history = History()
        self.room = Room()

    def begin(self, saved):
        self.saved = saved

    def record(self, entry):
        self.saved = SavedGame(self.saved.setup, (*self.saved.moves, entry))

    def remember(self, history):
        self.history = history

    def keep_room(self, room):
        self.room = room


def _marked(items):
    return [Marked(fingerprint(item), item) for item in items]


class Rack:
    """A Decks in memory, which deals in order with the seen questions last."""

    def __init__(self, **decks):
        self.decks = decks or {"boards": boards(60), "more": boards(20, start=101), "cards": cards(60)}
        self.details = {}
        self.asked = []
        self._counts = {}

    def _count(self, items):
        """Once for each deck, as the library does: every view asks."""
        if id(items) not in self._counts:
            self._counts[id(items)] = items, len(questions_on(items))
        return self._counts[id(items)][1]

    def entries(self):
        return tuple(
            replace(
                DeckInfo(
                    key,
                    key,
                    "survey" if isinstance(items[0], Board) else "trail",
                    "bundled",
                    len(items),
                    questions=self._count(items),
                ),
                **self.details.get(key, {}),
            )
            for key, items in self.decks.items()
        )

    def deal(self, deal):
        self.asked.append(deal)
        marked = [
            each
            for key in deal.keys
            for each in self.contents(key, deal.singly)
            if each.mark not in deal.without
        ]
        items = [each.item for each in carrying_on(marked, "" if deal.shuffle else deal.after)]
        return tuple(sorted(items, key=lambda item: deal.seen.get(fingerprint(item), 0) * deal.shuffle))

    def contents(self, key, singly):
        return _marked((questions_on if singly else tuple)(self.decks.get(key, ())))

    def keep(self, key):
        self.asked.append(("keep", key))

    def remove(self, key):
        self.asked.append(("remove", key))


def past_the_title(engine):
    if engine.menus[-1].build is lobby.title:
        engine.carry_out(Frame(lobby.root))
        engine.changed()


class Table:
    def __init__(self, decks=None, storage=None, games=GAMES, at_title=False, **options):
        self.decks = decks or Rack()
        self.storage = storage or Notebook()
        self.games = games
        self.options = options
        self.engine = Engine(
            games,
            self.decks,
            self.storage,
            Options(**options),
            self.storage.history,
            self.storage.saved,
            seed=next(_SEEDS),
        )
        self.engine.room = self.storage.room
        self.router = InputRouter(self.engine)
        if not at_title:
            past_the_title(self.engine)

    def begin(
        self,
        game,
        items,
        players=2,
        members=((), ()),
        names=None,
        first=1,
        shuffled=False,
        at_hand=0,
        **rules,
    ):
        names = names or [self.games[game].default_name(seat) for seat in range(1, players + 1)]
        sides = tuple(
            Side(seat, name, seat, tuple(map(Member, members[seat - 1])) if seat <= 2 else ())
            for seat, name in enumerate(names, 1)
        )
        known = with_defaults(self.games[game].house_rules(), rules)
        assert set(rules) <= set(known)
        self.engine.begin(
            Setup(game, sides, known, first, shuffled, seed=next(_SEEDS), options_at_hand=at_hand), items
        )
        return self

    def restarted(self):
        return Table(self.decks, self.storage, self.games, **self.options)

    # Playing

    def tries(self, line):
        """One action as `buzzbox script` reads it. True if it was allowed."""
        self.engine.cues.clear()
        name, *args = line.split()
        if name == "wait":
            self.engine.advance_to(self.engine.now + float(args[0]))
            self.router.release()
            return True
        if name == "say":
            self.verdict = self.engine.say(" ".join(args))
            return self.verdict is not None
        if name == "buzz":
            return press(
                self.engine, PlayerInput(pin(self.match.setup.side(int(args[0])).id), self.engine.now)
            )
        return self.engine.perform(Action(name, tuple(map(int, args))))

    def do(self, actions):
        """Exactly these actions."""
        for line in actions.split(";"):
            assert self.tries(line), f"{line} was refused in {self.phase}"
        return self

    def on(self):
        """Go on through banners and reveals to the next decision."""
        while self.phase not in DECISIONS:
            self.do("next")
        return self

    def play(self, actions):
        """These actions, going on to a decision before each."""
        for line in actions.split(";"):
            self.on().do(line)
        return self

    def send(self, event):
        self.engine.cues.clear()
        self.router.handle(event)
        self.router.release()
        return self

    def press(self, *keys, gap=0.5):
        for key in keys:
            self.engine.advance_to(self.engine.now + gap)
            self.send(KeyPress(Key(key), self.host.id))
        return self

    def choose(self, *labels):
        """Turn the dial to each line in turn, and push it."""
        for label in map(tr, labels):
            texts = [row.text for row in self.host.rows]
            assert label in texts, f"no {label!r} in {texts}"
            while self.host.rows[self.host.cursor].text != label:
                self.press("DOWN", gap=0)
            self.press("PUSH", gap=0)
        return self

    def menu(self, *labels):
        return self.press("PUSH", gap=0.34).choose(*labels)

    def type(self, *texts):
        for text in texts:
            self.do("wait 0.5").send(Command(Action("enter", text=text)))
        return self

    def join(self, guest, side, name="", replaces=""):
        return self.send(Joined(Member(name, guest), side, replaces))

    def plan(self, **choices):
        self.engine.matches.choose(replace(self.engine.matches.history.choices, **choices))
        return self

    # Looking

    @property
    def match(self):
        return self.engine.matches.latest

    @property
    def phase(self):
        return views.standing(self.engine).phase

    @property
    def turn(self):
        return views.standing(self.engine).turn

    @property
    def scores(self):
        return list(views.standing(self.engine).scores)

    @property
    def winner(self):
        return views.standing(self.engine).winner

    @property
    def cues(self):
        return self.engine.cues

    @property
    def host(self):
        return views.host(self.engine)

    @property
    def screen(self):
        return views.screen(self.engine)

    @property
    def data(self):
        return json.loads(msgspec.json.encode(self.screen.data))

    @property
    def lamps(self):
        return [views.buzzers(self.engine).lamp(pin(n)).value for n in range(1, 7)]

    @property
    def on_tv(self):
        return repr(self.screen)

    @property
    def on_pad(self):
        return repr(self.host)


def survey(items=None, **setup):
    return Table().begin("survey", boards(40) if items is None else items, **setup)


def teams(path="OPBGOPBGOPBGOPBG", items=None, **setup):
    return Table().begin("trail-teams", items or cards(30), path=path, **setup)


def individuals(players, path="OPBGOPBGOPBGOPBG", items=None, **setup):
    return Table().begin("trail-individual", items or cards(30), players, path=path, **setup)


def trivia(count, **fields):
    return tuple(Question(f"Question {n}?", f"secret-{n}!", **fields) for n in range(1, count + 1))


def quiz(items=None, players=3, **setup):
    return Table().begin("quiz", trivia(30) if items is None else items, players, **setup)


def take(team, pot="answer 1"):
    """Actions by which a team wins the face-off and keeps a pot of the top answer."""
    return f"buzz {team}; {pot}; team {team}; wrong; wrong; wrong; wrong"

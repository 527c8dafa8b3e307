"""The box as host: any game, wrapped so that a judge and a clock do what a person with the pad would.

The result is itself a game, so it is undone, saved and resumed like one.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from kiosk.engine.box_host import views
from kiosk.engine.box_host.rules import Rules, Step
from kiosk.engine.box_host.state import Hosted
from kiosk.model.actions import TIME_UP, Action
from kiosk.model.game import Game
from kiosk.model.questions import Item

_PASSED_THROUGH = ("pile", "standing", "screen", "lamps", "last_word", "race", "clip")


def _inner(function: Callable[[Any], Any]) -> Any:
    return lambda state: function(state.game)


def hosted(rules: Rules) -> Game[Hosted]:
    game = rules.game

    def refill(state: Hosted, items: tuple[Item, ...]) -> Step:
        after, cues = game.refill(state.game, items)
        return rules.with_game(state, after), cues

    def undo_point(before: Hosted, now: Hosted, action: Action) -> Hosted | None:
        if action == TIME_UP and rules.answering(before):
            return replace(before)
        if before.game is now.game:
            return None if action.name in ("heard", TIME_UP.name) else before
        point = game.undo_point(before.game, now.game, action)
        return before if point is before.game else point and replace(before, game=point)

    return replace(
        game,
        start=lambda setup, items: Hosted(game.start(setup, items)),
        step=rules.step,
        accepts=rules.accepts,
        timer=rules.timer,
        refill=refill,
        undo_point=undo_point,
        may_undo=lambda before, now: game.may_undo(before.game, now.game),
        offers=partial(views.offers, rules),
        host=partial(views.host, rules),
        side_view=partial(views.side_view, rules),
        caption=partial(views.caption, rules),
        **{name: _inner(getattr(game, name)) for name in _PASSED_THROUGH},
    )

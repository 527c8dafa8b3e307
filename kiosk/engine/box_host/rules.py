"""Keys the game's actions as a host would (H2 to H6). It knows the game by its host's view and offers."""

from dataclasses import replace
from typing import Any

from kiosk.engine.box_host.state import VERDICTS, Claim, Hosted, Said
from kiosk.judge import judge_board, judge_question
from kiosk.model.actions import NEXT, TIME_UP, WRONG, Action, Offer, act
from kiosk.model.game import Cues, Game, Setup, Timer
from kiosk.model.questions import Board, Question
from kiosk.model.views import HostView

Step = tuple[Hosted, Cues]

RIGHT = act("right")
_PACE = 4  # seconds, where the game's offer names none
_TO_TYPE, _TO_SPEAK, _TO_CLAIM = 30, 15, 20
_SLOWER = 2  # than speech, for the game's own clocks
_FOR_MISSES = 6  # seconds more to read them, and to object


def _option_named(question: Question, text: str) -> int:
    """Counted from 1; 0 if the words are none of them."""
    as_answers = (replace(question, answer=option, also=()) for option in question.options)
    return next((n for n, each in enumerate(as_answers, 1) if judge_question(each, text).kind == "match"), 0)


class Rules:
    def __init__(self, game: Game[Any], setup: Setup) -> None:
        self.game = game
        self.setup = setup
        self.aloud = setup.rules["host"] == "aloud"

    def view(self, state: Hosted) -> HostView:
        return self.game.host(state.game)

    def answering(self, state: Hosted) -> int | None:
        """The seat whose answer is awaited."""
        waits = self.view(state).asking and any(o.action == WRONG for o in self.game.offers(state.game))
        return self.game.standing(state.game).turn if waits else None

    def judged(self, state: Hosted, text: str, asked: Board | Question) -> Action:
        """The action that records what was said and the verdict. Only this calls the judge."""
        verdict = judge_board(asked, text) if isinstance(asked, Board) else judge_question(asked, text)
        kind: str = verdict.kind
        if kind == "match" and self._key(state, verdict.answer or 1) is None:
            kind = "showing"
        elif kind == "again" and state.doubted:
            kind = "miss"
        option = _option_named(asked, text) if kind == "miss" and isinstance(asked, Question) else 0
        return Action("heard", (VERDICTS.index(kind), option or verdict.answer or 0), text)

    def _key(self, state: Hosted, position: int) -> Action | None:
        offered = (offer.action for offer in self.game.offers(state.game))
        return next((action for action in offered if action in (RIGHT, act("answer", position))), None)

    def accepts(self, state: Hosted, action: Action) -> bool:
        match action.name, action.args:
            case "heard", (verdict, position) if verdict < len(VERDICTS) and self.answering(state):
                return VERDICTS[verdict] != "match" or self._key(state, position) is not None
        return False

    def by_itself(self, state: Hosted) -> Offer | None:
        offers = [o for o in self.game.offers(state.game) if o.after or o.action == NEXT]
        return min(offers, key=lambda offer: offer.after or _PACE, default=None)

    def timer(self, state: Hosted) -> Timer | None:
        own, offer = self.game.timer(state.game), self.by_itself(state)
        if state.claim:
            return Timer(state.claim, _TO_CLAIM, shown=False)
        if self.answering(state) and not (own and self.view(state).covert):
            if self.aloud:
                return None if state.showing else Timer(state.steps, own.seconds if own else _TO_SPEAK)
            return Timer((state.steps, state.doubted), max(_TO_TYPE, _SLOWER * own.seconds if own else 0))
        if own:
            return replace(own, seconds=own.seconds * _SLOWER) if self.answering(state) else own
        extra = _FOR_MISSES if self.claims(state) else 0
        return Timer(state.steps, (offer.after or _PACE) + extra, shown=False) if offer else None

    def claims(self, state: Hosted) -> tuple[Said, ...]:
        """The misses that may be claimed now."""
        return state.misses if state.asked and self.view(state).shown == state.asked else ()

    def step(self, state: Hosted, action: Action) -> Step:
        if action.name.startswith("side_"):
            action = replace(action, name=action.name.removeprefix("side_"), args=action.args[1:])
        match action.name, action.args:
            case "heard", (verdict, position):
                return self._heard(state, action, VERDICTS[verdict], position)
            case "time_up", ():
                return self._time_up(state)
            case "show", ():
                return replace(state, showing=True), ("reveal",)
            case "wrong", () if self.aloud:
                return self._not_passed_on(state)
            case "claim" | "meant" | "agree" | "refuse", args:
                return self._claim(state, action.name, args)
        return self.key(state, action)

    def key(self, state: Hosted, action: Action) -> Step:
        after, cues = self.game.step(state.game, action)
        return self.with_game(state, after), cues

    def with_game(self, state: Hosted, after: Any) -> Hosted:
        if after is state.game:
            return state
        state = Hosted(
            after, state.steps + 1, state.tries + 1, asked=state.asked, misses=state.misses, found=state.found
        )
        asking = self.view(state).asking
        return (
            replace(state, asked=asking, misses=(), found=()) if asking and asking != state.asked else state
        )

    def _heard(self, state: Hosted, action: Action, verdict: str, position: int) -> Step:
        seat, covert = self.answering(state), self.view(state).covert
        assert seat
        said = Said(seat, action.text, verdict)
        if verdict in ("again", "showing"):
            doubted = state.doubted or verdict == "again"
            return replace(state, tries=state.tries + 1, doubted=doubted, last=said), ("locked",)
        named = (o.action for o in self.game.offers(state.game) if o.action == act("wrong", position))
        keyed = (self._key(state, position) if verdict == "match" else next(named, None)) or WRONG
        if not covert:
            found, misses = ((position,), ()) if verdict == "match" else ((), (said,))
            state = replace(state, found=state.found + found, misses=state.misses + misses)
        after, cues = self.key(state, keyed)
        return replace(after, tries=state.tries + 1, last=None if covert else said), cues

    def _time_up(self, state: Hosted) -> Step:
        if state.claim:
            return self._claim(state, "refuse", ())
        own, offer = self.game.timer(state.game), self.by_itself(state)
        if self.answering(state) and not (own and self.view(state).covert):
            after, cues = (replace(state, showing=True), ()) if self.aloud else self.key(state, WRONG)
            return after, ("time_up", *cues)
        return self.key(state, offer.action if offer and not own else TIME_UP)

    def _not_passed_on(self, state: Hosted) -> Step:
        """Everyone has seen the answer, so nobody else may have the question."""
        state, _ = self.key(state, WRONG)
        while self.view(state).asking:
            offered = {offer.action for offer in self.game.offers(state.game)}
            state, _ = self.key(state, next(each for each in (act("reveal"), WRONG, NEXT) if each in offered))
        return state, ("wrong",)

    def _claim(self, state: Hosted, name: str, args: tuple[int, ...]) -> Step:
        if name == "claim":
            return replace(
                state, claim=Claim(state.misses[args[0] - 1], int(not isinstance(state.asked, Board)))
            ), ("select",)
        claim = state.claim
        assert claim
        if name == "meant":
            return replace(state, claim=replace(claim, position=args[0])), ("select",)
        misses = tuple(miss for miss in state.misses if miss != claim.miss)
        state = replace(state, claim=None, misses=misses, last=None)
        if name == "refuse":
            return state, ("back",)
        seat = claim.miss.seat
        state, _ = self.key(state, act("score", seat, self.game.award(state.game, seat, claim.position)))
        if not isinstance(state.asked, Board):
            state = replace(state, misses=tuple(miss for miss in misses if miss.seat != seat))
        return replace(
            state, learned=(claim.position, claim.miss.text), found=(*state.found, claim.position)
        ), ("right",)

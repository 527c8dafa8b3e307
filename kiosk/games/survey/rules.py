"""The course of a Survey game: rounds, sets and the win (S1, S2, S18), and where each action goes."""

from dataclasses import replace

from kiosk.games.survey import big_money, question
from kiosk.games.survey.question import Step
from kiosk.games.survey.state import (
    BIG_MONEY_QUESTIONS,
    MISSED,
    QUESTIONS_IN_SET,
    TEAMS,
    Banner,
    BigBanner,
    BigPlay,
    BigReady,
    BigReveal,
    BigStored,
    Buzzing,
    DeckOut,
    FaceOff,
    Over,
    Play,
    PlayOrPass,
    Reading,
    Settled,
    Steal,
    Survey,
)
from kiosk.model.actions import Action
from kiosk.model.game import Setup, Standing, Timer, leader
from kiosk.model.questions import Board, Item


def start(setup: Setup, items: tuple[Item, ...]) -> Survey:
    return refill(Survey(setup, ()), items)[0]


def refill(state: Survey, items: tuple[Item, ...]) -> Step:
    boards = tuple(item for item in items if isinstance(item, Board))
    return _begin_round(replace(state, pile=state.pile + boards))


def step(state: Survey, action: Action) -> Step:
    match action.name, action.args:
        case "next", ():
            return _go_on(state)
        case "finish", ():
            return _end(state, leader(state.scores, TEAMS))
        case "score", (team, score):
            return _correct(state, team, score), ()
    return _play(state, action)


def _play(state: Survey, action: Action) -> Step:
    match state.phase, action.name, action.args:
        case Buzzing(wall), "buzz", (team,):
            return replace(state, phase=FaceOff(wall, team, team)), ("buzz",)
        case ((FaceOff() | Play() | Steal()) as phase, "answer", (position,)):
            return question.find(state, phase, position)
        case ((FaceOff() | Play() | Steal()) as phase, "wrong", ()):
            return question.miss(state, phase)
        case FaceOff(), "time_up", ():
            return state, ("time_up",)
        case PlayOrPass(wall), "team", (team,):
            return replace(state, phase=Play(wall, team)), ("select",)
        case Settled() as settled, "answer", (position,):
            return replace(state, phase=replace(settled, shown=(*settled.shown, position))), ("reveal",)
        case Settled() as settled, "show_rest", ():
            return replace(state, phase=replace(settled, shown=settled.wall.missing)), ("reveal",)
        case BigPlay(big), "answer" | "wrong", args:
            return big_money.store(state, big, args[0] if args else MISSED)
        case BigPlay(big), "time_up", ():
            return big_money.run_out(state, big)
        case ((BigReady() | BigPlay()) as asking, "skip_question", ()):
            return big_money.swap_question(state, asking)
        case _, "skip_question", ():
            return question.draw(state)
    raise ValueError(f"{action} is not allowed in {state.phase.name}")


def _go_on(state: Survey) -> Step:
    match state.phase:
        case Banner():
            return question.draw(state)
        case Reading(wall):
            return replace(state, phase=Buzzing(wall)), ("question",)
        case Settled():
            return _win_on_target(state) or _begin_round(replace(state, round=state.round + 1))
        case BigBanner(big):
            return replace(state, phase=BigReady(big)), ()
        case BigReady(big):
            return replace(state, phase=BigPlay(big)), ("start_clock",)
        case BigStored(big):
            return big_money.reveal(state, big, 0)
        case BigReveal(listed=False) as phase:
            return replace(state, phase=replace(phase, listed=True)), ()
        case BigReveal(big, index) if index + 1 < BIG_MONEY_QUESTIONS:
            return big_money.reveal(state, big, index + 1)
        case BigReveal(big) if not big.second:
            return big_money.call_second(state, big)
        case BigReveal(big) if big.all_top:
            return replace(state, phase=Over(big.team, all_top=True)), ("win",)
        case BigReveal():
            return _win_on_target(state) or _next_set(state)
    raise ValueError(f"next is not allowed in {state.phase.name}")


def _begin_round(state: Survey) -> Step:
    if state.round > QUESTIONS_IN_SET:
        return big_money.begin(state)
    if not state.pile:
        return replace(state, phase=DeckOut()), ()
    return replace(state, phase=Banner()), ("round",)


def _next_set(state: Survey) -> Step:
    if state.setup.rules["quick"]:
        return _end(state, leader(state.scores, TEAMS))
    return _begin_round(replace(state, round=1, sets_done=state.sets_done + 1, set_scores=(0, 0)))


def _win_on_target(state: Survey) -> Step | None:
    """Corrections can put both teams past the target: the higher wins, and level scores play on."""
    winner = leader(state.scores, TEAMS)
    if winner and state.scores[winner - 1] >= int(state.setup.rules["target"]):
        return _end(state, winner)
    return None


def _end(state: Survey, winner: int | None) -> Step:
    return replace(state, phase=Over(winner)), ("win" if winner else "draw",)


def _correct(state: Survey, team: int, score: int) -> Survey:
    state = question.add_score(state, team, score - state.scores[team - 1])
    match state.phase:
        case BigBanner(big) if not big.second:
            # Nobody has played yet, so the corrected set decides who does.
            return replace(state, phase=BigBanner(replace(big, team=big_money.qualifier(state))))
    return state


def timer(state: Survey) -> Timer | None:
    match state.phase:
        case FaceOff(to_beat=int()):
            rule = "face_off_clock"
        case BigPlay(big):
            rule = "second_clock" if big.second else "first_clock"
        case _:
            return None
    return Timer(rule, int(state.setup.rules[rule]))


def standing(state: Survey) -> Standing:
    phase = state.phase
    match phase:
        case FaceOff(team=team) | PlayOrPass(team=team) | Play(team=team) | Steal(team=team):
            return Standing(phase.name, state.scores, team)
        case BigPlay(big):
            return Standing(phase.name, state.scores, big.team)
        case Over(winner):
            return Standing(phase.name, state.scores, winner=winner)
    return Standing(phase.name, state.scores)


def may_undo(before: Survey, now: Survey) -> bool:
    if now.setup.rules["back"] != "classic":
        return True
    return isinstance(before.phase, Play | Steal) and isinstance(now.phase, Play | Steal)


def award(state: Survey, team: int, position: int) -> int:
    assert isinstance(state.phase, Settled)
    return state.scores[team - 1] + state.phase.wall.answer(position).worth * state.multiplier

"""Whose go it is, by name where names were given (S1, S2, S7)."""

from kiosk.games.survey.state import QUESTIONS_IN_SET, BigPhase, Play, Survey
from kiosk.model.game import other
from kiosk.model.text import tr


def hosting_team(state: Survey) -> int | None:
    if state.setup.dedicated_host:
        return None
    if isinstance(state.phase, BigPhase):
        return other(state.phase.big.team)
    return 1 if state.round % 2 else 2


def _questions_before(state: Survey) -> int:
    return state.sets_done * QUESTIONS_IN_SET + state.round - 1


def _line_up(state: Survey, team: int) -> tuple[str, ...]:
    """The team, starting with this question's face-off player."""
    members = state.setup.side(team).rota
    start = _questions_before(state) % max(1, len(members))
    return members[start:] + members[:start]


def _host_member(state: Survey, team: int) -> int | None:
    """The host's place in the line-up. Never the face-off player, and each member in turn."""
    size = len(state.setup.side(team).rota)
    if hosting_team(state) != team or size < 2:
        return None
    hosted = state.sets_done * (3 if team == 1 else 2) + (state.round - 1) // 2
    return (size - 1 + hosted - _questions_before(state)) % size or size - 1


def host(state: Survey) -> str:
    team = hosting_team(state)
    if team is None:
        return ""
    place = _host_member(state, team)
    if place is None:
        return tr("someone from {team}").format(team=state.setup.name(team))
    return _line_up(state, team)[place]


def _players(state: Survey, team: int) -> list[str]:
    away = _host_member(state, team)
    return [name for place, name in enumerate(_line_up(state, team)) if place != away]


def at_buzzer(state: Survey, team: int) -> str:
    return next(iter(_players(state, team)), "")


def answering(state: Survey, phase: Play) -> str:
    players = _players(state, phase.team)
    return players[(phase.tries + 1) % len(players)] if players else ""

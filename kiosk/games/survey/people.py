"""Whose go it is, by name where names were given (S1, S2, S7)."""

from collections.abc import Iterator

from kiosk.games.survey.state import BigPhase, Play, Survey
from kiosk.model.game import other
from kiosk.model.survey_sets import QUESTIONS_IN_SET


def _turns(state: Survey) -> Iterator[tuple[int, bool]]:
    """Each question and Big Money so far, the present one last: who hosts it, and if it has a face-off."""
    big = state.phase.big if isinstance(state.phase, BigPhase) else None
    for done in range(state.sets_done + 1):
        questions = QUESTIONS_IN_SET if done < state.sets_done else state.round - bool(big)
        # With no Big Money between the sets, the teams simply go on alternating.
        before = done * QUESTIONS_IN_SET if state.has_finale else 0
        yield from ((1 + (before + n) % 2, True) for n in range(questions))
        yield from ((team, False) for team in state.big_hosts[done : done + 1])
    if big:
        yield other(big.team), False


def hosting_team(state: Survey) -> int | None:
    return None if state.setup.dedicated_host else list(_turns(state))[-1][0]


def _roles(state: Survey, team: int) -> tuple[int | None, int]:
    """The member who hosts now, if any, and the one at the buzzer: whoever else has waited longest."""
    size = max(1, len(state.setup.side(team).rota))
    waiting, hosted, host = list(range(size)), 0, None
    for hosting, face_off in _turns(state):
        host = None
        if hosting == team and size > 1 and not state.setup.dedicated_host:
            host, hosted = (hosted - 1) % size, hosted + 1
        if face_off:
            player = next(member for member in waiting if member != host)
            waiting.remove(player)
            waiting.append(player)
    return host, waiting[-1]


def host(state: Survey) -> str:
    """Empty where the team must pick one itself, or nobody from a team hosts."""
    team = hosting_team(state)
    member = team and _roles(state, team)[0]
    return "" if team is None or member is None else state.setup.side(team).rota[member]


def _players(state: Survey, team: int) -> list[str]:
    """The team without its host, starting with this question's face-off player."""
    members, (away, first) = list(enumerate(state.setup.side(team).rota)), _roles(state, team)
    return [name for member, name in members[first:] + members[:first] if member != away]


def at_buzzer(state: Survey, team: int) -> str:
    return next(iter(_players(state, team)), "")


def answering(state: Survey, phase: Play) -> str:
    players = _players(state, phase.team)
    return players[(phase.tries + 1) % len(players)] if players else ""

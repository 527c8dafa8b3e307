"""The question that the host will read next."""

from kiosk.games.survey.state import BigBanner, BigPhase, BigPlay, BigReady, Survey


def ahead(state: Survey) -> str:
    match state.phase:
        case BigBanner(big):
            return big.boards[0].question
        case BigReady(big) | BigPlay(big):
            return "" if big.next_open is None else big.boards[big.next_open].question
    # A host who takes turns may be playing the next board.
    known = state.pile and state.setup.dedicated_host and not isinstance(state.phase, BigPhase)
    return state.pile[0].question if known else ""

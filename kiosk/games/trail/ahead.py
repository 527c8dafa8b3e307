"""The question that the host will read next."""

from kiosk.games.trail.state import Answered, Asking, CardUp, Open, Trail


def ahead(state: Trail) -> str:
    match state.phase:
        case CardUp(card):
            return card.questions[0].spoken
        case Asking(card, colour) | Open(card, colour) | Answered(card, colour):
            return "".join(question.spoken for question in card.questions[colour + 1 : colour + 2])
    return ""

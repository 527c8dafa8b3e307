"""The menu in play."""

from kiosk.engine import scenes
from kiosk.engine.facts import Facts
from kiosk.engine.match import Match
from kiosk.engine.menus import box, guests
from kiosk.engine.menus.page import Effects, Frame, Go, Line, Page, Refill, Typing, confirmed, done, link
from kiosk.model.actions import FINISH, Offer, act
from kiosk.model.text import tr

_SCORE_STEPS = (1, -1, 10, -10, 100, -100)


def root(facts: Facts, match: Match) -> Page:
    lines = [Line(tr("Back to the game"), (Go.TO_GAME,))]
    if match.over and match.setup.tie is None:
        lines += [Line(tr("Lobby"), (Go.TO_LOBBY,)), Line(tr("Rematch"), (Go.REMATCH,))]
    elif match.over:
        lines.append(Line(tr("Knock-out"), (Go.TO_LOBBY,)))
    else:
        lines += [
            Line(
                tr("Pause"), (Frame(_pause, (match,), awake=True),), help=tr("The TV shows a holding screen.")
            ),
            *(_offered(offer) for offer in match.offers if not offer.keys),
            link(tr("Correct a score"), _scores, match),
        ]
    lines += [box.how_to_play(match.game), *box.lines(facts, match)]
    if not match.over:
        lines.append(confirmed(tr("End game"), tr("End the game now? The leader wins."), FINISH))
    return Page(tr("Menu"), [*lines, box.leave(facts)])


def _offered(offer: Offer) -> Line:
    if offer.action.name == "leave":
        return confirmed(offer.label, tr("Take them out of this game?"), offer.action)
    return Line(offer.label, (offer.action,))


def side(facts: Facts, match: Match, seat: int) -> Page:
    side = match.setup.side(seat)
    score = link(tr("Type a score"), _type_score, match, seat, value=match.score_texts()[seat - 1])
    return Page(side.name, [score, *guests.on_side(facts, match, side.id), done()])


def _type_score(_facts: Facts, match: Match, seat: int, refused: bool = False) -> Page:
    allowed = match.game.score_range(match.setup)

    def typed(text: str) -> Effects:
        if text.removeprefix("-").isdecimal() and int(text) in allowed:
            return (act("score", seat, int(text)),)
        return (Frame(_type_score, (match, seat, True), typed=text),)

    about = (
        tr("That will not do. Type a number from {least} to {most}.")
        if refused
        else tr("From {least} to {most}.")
    )
    typing = Typing(str(match.standing.scores[seat - 1]), typed)
    return Page(match.setup.name(seat), [], about.format(least=allowed[0], most=allowed[-1]), typing=typing)


def _pause(_facts: Facts, match: Match) -> Page:
    scene = scenes.Pause(scenes.score_cards(match), tr("We'll be right back"))
    return Page(tr("Paused"), [Line(tr("Carry on"), (Go.TO_GAME,))], scene=scene)


def _scores(_facts: Facts, match: Match) -> Page:
    lines = [
        Line(match.setup.name(seat), (Frame(_correct, (match, seat, score), 1),), text)
        for seat, (score, text) in enumerate(zip(match.standing.scores, match.score_texts(), strict=True), 1)
    ]
    return Page(tr("Correct a score"), lines)


def _correct(_facts: Facts, match: Match, seat: int, score: int) -> Page:
    allowed, text = match.game.score_range(match.setup), match.game.score_text(match.setup.rules, score)
    lines = [Line(tr("Save"), (act("score", seat, score),), text)]
    for by in (by for by in _SCORE_STEPS if abs(by) < len(allowed)):
        changed = min(allowed[-1], max(allowed[0], score + by))
        lines.append(Line(f"{by:+}", (Go.CLOSE, Frame(_correct, (match, seat, changed), len(lines)))))
    lines.append(link(tr("Type a score"), _type_score, match, seat))
    return Page(f"{match.setup.name(seat)}: {text}", lines, tr("Change it, then choose Save at the top."))


def other_decks(facts: Facts, match: Match) -> Page:
    decks = sorted(facts.plan.playable(match.game), key=lambda deck: deck in facts.plan.decks())
    lines = [Line(deck.name, (Refill(deck.key),), str(deck.count)) for deck in decks]
    return Page(tr("Go on with"), [*lines, Line(tr("Back"), (Go.CLOSE,))])


def nothing_new(_facts: Facts, match: Match) -> Page:
    text = tr("This game has had every question in that deck.")
    if left := len(match.game.pile(match.state)):
        text = tr("Questions left in that deck: {n}. That is too few for this round.").format(n=left)
    return Page(tr("Nothing new"), [done()], text)

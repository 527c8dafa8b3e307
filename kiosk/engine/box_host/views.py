"""What everyone is shown and offered while the box hosts. Built by addition, it has no hidden answer (H1)."""

from dataclasses import replace

from kiosk.engine.box_host.rules import RIGHT, Rules
from kiosk.engine.box_host.state import Hosted
from kiosk.model.actions import GO, NEXT, WRONG, Key, Offer, act, number_key
from kiosk.model.questions import Board, Question
from kiosk.model.text import tr
from kiosk.model.views import HostView, Row, SideView

_MARKING = {"answer", "right", "wrong"}
_EVERYONE = -1


def offers(rules: Rules, state: Hosted) -> tuple[Offer, ...]:
    if state.claim:
        return _claim_offers(rules, state)
    own = [offer for offer in rules.game.offers(state.game) if offer.action.name not in _MARKING]
    if seat := rules.answering(state):
        if state.showing:
            marks = (Offer(RIGHT, tr("Right"), (Key.N1,), seat), Offer(WRONG, tr("No"), (Key.WRONG,), seat))
            return *marks, *(offer for offer in own if not offer.keys)
        own = [replace(offer, keys=(Key.N6,)) if offer.keys == GO else offer for offer in own]
        passes = any(offer.action.name == "pass" for offer in own)
        first = (
            Offer(act("show"), tr("Show the answer"), GO, seat)
            if rules.aloud
            else Offer(WRONG, tr("Give up") if passes else tr("Pass"), (Key.N7,), seat)
        )
        return first, *own
    claims = (
        Offer(act("claim", n), tr("“{words}” was right").format(words=miss.text), seat=miss.seat)
        for n, miss in enumerate(rules.claims(state), 1)
        if _open_positions(state)
    )
    return *(replace(o, label=tr("Go on")) if o.action == NEXT and not o.after else o for o in own), *claims


def _open_positions(state: Hosted) -> list[tuple[int, str]]:
    if isinstance(state.asked, Board):
        return [(n, each.text) for n, each in enumerate(state.asked.answers, 1) if n not in state.found]
    return [(1, state.asked.answer)] if state.asked else []


def _claim_offers(rules: Rules, state: Hosted) -> tuple[Offer, ...]:
    assert state.claim
    seat = state.claim.miss.seat
    if state.claim.position:
        return Offer(act("agree"), tr("Agree"), (Key.N1,), _EVERYONE), Offer(
            act("refuse"), tr("No"), (Key.WRONG,), _EVERYONE
        )
    meant = (Offer(act("meant", n), text, number_key(n), seat) for n, text in _open_positions(state))
    return *meant, Offer(act("refuse"), tr("Never mind"), (Key.WRONG,), seat)


def caption(rules: Rules, state: Hosted) -> str:
    """For the TV, under the game."""
    name, view = rules.setup.name, rules.view(state)
    if claim := state.claim:
        text = (
            tr("{name} says that “{words}” means {answer}. Agreed?")
            if claim.position
            else tr("{name}: which answer is “{words}”?")
        )
        answer = dict(_open_positions(state)).get(claim.position, "")
        return text.format(name=name(claim.miss.seat), words=claim.miss.text, answer=answer)
    if state.showing and isinstance(view.asking, Question):
        return tr("The answer: {answer}. Were they right?").format(answer=view.asking.keyed)
    if misses := rules.claims(state):
        return tr("Missed: {list}").format(list=", ".join(f"“{miss.text}”" for miss in misses[-5:]))
    if state.last is None:
        return ""
    verdicts = {
        "match": tr("“{words}”: yes!"),
        "miss": tr("“{words}”: no."),
        "again": tr("“{words}”? Put it another way."),
        "showing": tr("“{words}” is already up. Try another."),
    }
    return verdicts[state.last.verdict].format(words=state.last.text)


def _ask(rules: Rules, seat: int) -> str:
    text = tr("{name}: say your answer") if rules.aloud else tr("{name}: type your answer")
    return text.format(name=rules.setup.name(seat))


def host(rules: Rules, state: Hosted) -> HostView:
    view, seat = rules.view(state), rules.answering(state)
    choices = [
        offer for offer in offers(rules, state) if offer.seat and offer.keys and offer.keys[0].isdecimal()
    ]
    rows = tuple(Row(offer.label, number=int(offer.keys[0]), action=offer.action) for offer in choices)
    question = view.asking.question if view.asking else ""
    title = _ask(rules, seat) if seat else tr("The box is hosting")
    return HostView(
        title,
        question,
        caption(rules, state),
        () if seat else rows,
        entry="" if seat and not rules.aloud else None,
    )


def side_view(rules: Rules, state: Hosted, seat: int) -> SideView:
    own = rules.game.side_view(state.game, seat)
    if own != SideView():
        return own
    claimant = state.claim.miss.seat if state.claim else 0
    mine = tuple(
        Offer(
            replace(offer.action, name=f"side_{offer.action.name}", args=(seat, *offer.action.args)),
            offer.label,
        )
        for offer in offers(rules, state)
        if offer.seat == seat or (offer.seat == _EVERYONE and seat != claimant)
    )
    asking = rules.view(state).asking
    if asking and seat == rules.answering(state):
        text = " ".join(filter(None, [caption(rules, state), asking.question]))
        return SideView(text, mine, None if rules.aloud else state.tries)
    return SideView(caption(rules, state) if mine else "", mine)

"""Who is on which side, for the host to move, rename and remove. In a match, they are its sides."""

from dataclasses import replace

from kiosk.engine.facts import Facts
from kiosk.engine.match import Match
from kiosk.engine.menus.page import Effects, Go, Line, Page, Typing, confirmed, done, link
from kiosk.engine.plan import Plan
from kiosk.model.memory import Choices
from kiosk.model.names import clean_name
from kiosk.model.roster import Member, Side
from kiosk.model.text import tr


def _plan(facts: Facts, match: Match | None) -> Plan:
    plan = facts.plan
    return plan.after(replace(plan.choices, game=match.game.key)) if match else plan


def _stored(facts: Facts, choices: Choices) -> Choices:
    return replace(choices, game=facts.plan.choices.game)


def _name(guest: Member) -> str:
    return guest.name or tr("Unnamed")


def line(facts: Facts, match: Match | None) -> Line:
    count = len(_plan(facts, match).roster.guests())
    return link(tr("Guests"), _everyone, match, value=str(count), help=tr("Who is on which side."))


def _everyone(facts: Facts, match: Match | None) -> Page:
    choices, sides = facts.plan.choices, sorted(set(_plan(facts, match).roster.guests().values()))
    lock = Line(
        tr("Lock the sides"),
        (replace(choices, locked=not choices.locked),),
        tr("On") if choices.locked else tr("Off"),
        tr("While they are locked, no phone can join or change sides."),
    )
    return Page(
        tr("Guests"), [lock, *(each for side in sides for each in on_side(facts, match, side)), done()]
    )


def on_side(facts: Facts, match: Match | None, id: int) -> list[Line]:
    side = _plan(facts, match).side(id)
    return [link(_name(guest), _guest, match, guest.guest, value=side.name) for guest in side.guests]


def _find(plan: Plan, id: str) -> tuple[Side, Member] | None:
    sides = map(plan.side, {plan.roster.guests().get(id, 0)} - {0})
    return next(((side, guest) for side in sides for guest in side.guests if guest.guest == id), None)


def _placed(facts: Facts, match: Match | None, side: int, guest: Member) -> Choices:
    """A match keeps its sides and their names: only the phone moves."""
    plan = _plan(facts, match)
    moved = plan.with_roster(plan.roster.with_guest(side, guest)) if match else plan.with_guest(side, guest)
    return _stored(facts, moved)


def _guest(facts: Facts, match: Match | None, id: str) -> Page:
    plan = _plan(facts, match)
    if not (found := _find(plan, id)):
        return Page(tr("Guests"), [done()], tr("That guest has left."))
    side, guest = found
    moves = [
        Line(tr("Move to {side}").format(side=to.name), (_placed(facts, match, to.id, guest), Go.CLOSE))
        for to in _destinations(plan, match)
        if to.id != side.id and (plan.game.teams or not plan.side(to.id).guests)
    ]
    whole_seat = not (plan.game.teams or match)
    roster = plan.roster.without_player(side.id) if whole_seat else plan.roster.without_guests({id})
    question = tr("Take {name} off the side? Their phone stops buzzing.").format(name=_name(guest))
    remove = confirmed(tr("Remove"), question, _stored(facts, plan.with_roster(roster)), Go.CLOSE)
    return Page(_name(guest), [*moves, link(tr("Rename"), _rename, match, id), remove, done()], side.name)


def _destinations(plan: Plan, match: Match | None) -> tuple[Side, ...]:
    if match:
        return match.setup.sides
    spare = [n for n in range(1, plan.game.sides[-1] + 1) if n not in plan.seated()][:1]
    return tuple(map(plan.side, sorted([*plan.seated(), *spare])))


def _rename(facts: Facts, match: Match | None, id: str) -> Page:
    found = _find(_plan(facts, match), id)

    def named(name: str) -> Effects:
        return (_placed(facts, match, found[0].id, Member(clean_name(name), id)),) if found else ()

    return Page(tr("Rename"), [], typing=Typing(found[1].name if found else "", named))

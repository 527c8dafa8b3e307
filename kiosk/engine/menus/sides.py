"""The lobby's pages for teams and players."""

from dataclasses import replace

from kiosk.engine.facts import Facts
from kiosk.engine.menus.page import Effects, Go, Line, Page, Typing, confirmed, done, field, link, setting
from kiosk.engine.plan import Plan
from kiosk.model.roster import MAX_NAMED, Side
from kiosk.model.text import tr


def line(plan: Plan) -> Line:
    title = tr("Teams") if plan.game.teams else tr("Players")
    if plan.open:
        count = tr("{n} joined").format(n=len(plan.joined()))
        return link(title, _sides, title, value=count, help=tr("Everyone presses their buzzer to join."))
    names = ", ".join(side.name for side in plan.sides())
    return link(title, _sides, title, value=names, help=tr("Name the teams and, if you like, the players."))


def _sides(facts: Facts, title: str) -> Page:
    plan, seated, teams = facts.plan, facts.plan.seated(), facts.plan.game.teams
    lines = [each for side in plan.sides() for each in (_team if teams else _player)(plan, side)]
    if len(seated) < plan.game.sides[-1]:
        free = min(set(range(1, len(seated) + 2)) - set(seated))
        added = plan.with_roster(plan.roster.with_joined(*seated, free))
        label = tr("Add a team") if teams else tr("Add a player")
        lines.insert(0, Line(label, (added,), help=tr("Or they press their buzzer to join.")))
    if len(seated) > plan.game.sides[0]:
        label = tr("Remove a team") if teams else tr("Remove a player")
        lines.append(link(label, _remove, label))
    if label := plan.game.billing().first_label:
        seats = {seat: side.name for seat, side in enumerate(plan.sides(), 1)}
        lines.append(setting(label, seats, plan.first(), field("first"), plan))
    return Page(title, [*lines, done()])


def _team(plan: Plan, side: Side) -> list[Line]:
    team, names = plan.game.default_name(side.id), ", ".join(side.rota) or tr("Unnamed")
    return [
        link(tr("{team} name").format(team=team), _name, side.id, value=side.name),
        link(tr("{team} players").format(team=team), _rota, side.id, value=names),
    ]


def _player(plan: Plan, side: Side) -> list[Line]:
    label = side.name if side.id in plan.joined() else tr("Open seat")
    return [
        link(label, _name, side.id, value=tr("Buzzer {n}").format(n=side.id), help=tr("Change the name."))
    ]


def _name(facts: Facts, side: int) -> Page:
    plan = facts.plan
    typing = Typing(plan.roster.side(side).name, lambda name: (plan.with_name(side, name),))
    return Page(plan.game.default_name(side), [], typing=typing)


def _rota(facts: Facts, id: int) -> Page:
    side, hint = facts.plan.side(id), tr("Rub out a name to remove it.")
    lines = [link(name, _member, id, place, help=hint) for place, name in enumerate(side.rota)]
    if len(lines) < MAX_NAMED:
        lines.append(link(tr("Add a player"), _member, id, len(lines)))
    return Page(side.name, [*lines, done()], tr("With names, the TV says whose go it is."))


def _member(facts: Facts, id: int, place: int) -> Page:
    plan = facts.plan
    side = plan.roster.side(id)

    def named(name: str) -> Effects:
        rota = tuple(filter(None, (*side.rota[:place], name, *side.rota[place + 1 :])))
        return (plan.with_roster(plan.roster.with_side(side.with_rota(rota))),)

    return Page(tr("Player's name"), [], typing=Typing("".join(side.rota[place : place + 1]), named))


def _remove(facts: Facts, title: str) -> Page:
    plan = facts.plan
    roster = replace(plan.roster, joined=plan.seated())
    return Page(
        title, [Line(s.name, (plan.with_roster(roster.without_player(s.id)), Go.CLOSE)) for s in plan.sides()]
    )


def assign(facts: Facts) -> Page:
    plan, seated = facts.plan, facts.plan.seated()
    spare = [n for n in range(1, plan.game.sides[-1] + 1) if n not in seated][:1]
    lines = [
        Line(
            side.name,
            (Go.STAY,),
            facts.buzzers_of(side.id),
            tr("{name}, press your buzzer").format(name=side.name),
            side.id,
        )
        for side in map(plan.side, sorted([*seated, *spare]))
    ]
    reset = confirmed(
        tr("Start again"),
        tr("Put every buzzer back on the side of its own number?"),
        replace(plan.choices, bindings={}),
    )
    return Page(tr("Assign buzzers"), [*lines, done(), reset])

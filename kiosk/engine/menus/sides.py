"""The lobby's pages for teams and players."""

from dataclasses import replace

from kiosk.engine.facts import Facts
from kiosk.engine.menus.page import (
    Effects,
    Frame,
    Go,
    Line,
    Page,
    Remember,
    Typing,
    confirmed,
    done,
    field,
    link,
    setting,
)
from kiosk.engine.plan import Plan
from kiosk.model.memory import MAX_NAMES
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
    lines = [each for side in plan.sides() for each in (_team if teams else _player)(facts, side)]
    if teams:
        chain = Frame(_name, (seated[0], True))
        about = tr("Each team, then its players. An empty name moves on.")
        lines.insert(0, Line(tr("Type all the names"), (chain,), help=about))
    if plan.open and len(plan.joined()) < plan.game.sides[-1]:
        free = min(set(range(1, len(seated) + 2)) - set(plan.joined()))
        added = (plan.with_joined(free), *_naming(facts, Frame(_name, (free,))))
        label = tr("Add a team") if teams else tr("Add a player")
        lines.insert(0, Line(label, added, help=tr("Or they press their buzzer to join.")))
    if plan.joined():
        label = tr("Remove a team") if teams else tr("Remove a player")
        lines.append(link(label, _remove, label))
    if label := plan.game.billing().first_label:
        seats = {seat: side.name for seat, side in enumerate(plan.sides(), 1)}
        lines.append(setting(label, seats, plan.first(), field("first"), plan))
    return Page(title, [*lines, done()])


def _team(facts: Facts, side: Side) -> list[Line]:
    team, names = facts.plan.game.default_name(side.id), ", ".join(side.rota) or tr("Unnamed")
    return [
        link(tr("{team} name").format(team=team), _name, side.id, value=side.name),
        link(tr("{team} players").format(team=team), _rota, side.id, value=names),
    ]


def _player(facts: Facts, side: Side) -> list[Line]:
    label = side.name if side.id in facts.plan.joined() else tr("Open seat")
    effects = _naming(facts, Frame(_name, (side.id,)))
    return [Line(label, effects, tr("Buzzer {n}").format(n=side.id), tr("Change the name."))]


def _unused_names(facts: Facts) -> list[str]:
    """People's names that were typed for any game, and are not in this one."""
    plan = facts.plan
    used = {
        name
        for id in plan.seated()
        for name in (plan.side(id).rota if plan.game.teams else [plan.side(id).name])
    }
    return [name for name in reversed(facts.history.names) if name not in used]


def _naming(facts: Facts, typing: Frame) -> Effects:
    people = not facts.plan.game.teams or typing.build is _member
    return (Frame(_known, (typing,)) if people and _unused_names(facts) else typing,)


def _known(facts: Facts, frame: Frame) -> Page:
    page = frame.build(facts, *frame.args)
    assert page.typing
    lines = [Line(name, (Go.CLOSE, *page.typing.done(name))) for name in _unused_names(facts)]
    return Page(page.title, [*lines, Line(tr("Type a name"), (Go.CLOSE, frame))])


def _remembered(facts: Facts, name: str) -> Effects:
    names = (*(other for other in facts.history.names if other != name), name)
    return (Remember({"names": names[-MAX_NAMES:]}),) if name else ()


def _name(facts: Facts, id: int, chained: bool = False) -> Page:
    plan = facts.plan

    def named(name: str) -> Effects:
        then = [Frame(_member, (id, 0, True))] if chained else []
        return plan.with_name(id, name), *(then if plan.game.teams else _remembered(facts, name))

    return Page(plan.game.default_name(id), [], typing=Typing(plan.roster.side(id).name, named))


def _rota(facts: Facts, id: int) -> Page:
    side, hint = facts.plan.side(id), tr("Rub out a name to remove it.")
    lines = [link(name, _member, id, place, help=hint) for place, name in enumerate(side.rota)]
    if len(lines) < MAX_NAMED:
        lines.append(Line(tr("Add a player"), _naming(facts, Frame(_member, (id, len(lines))))))
    return Page(side.name, [*lines, done()], tr("With names, the TV says whose go it is."))


def _member(facts: Facts, id: int, place: int, chained: bool = False) -> Page:
    plan = facts.plan
    side = plan.roster.side(id)

    def named(name: str) -> Effects:
        rota = tuple(filter(None, (*side.rota[:place], name, *side.rota[place + 1 :])))
        following = place + bool(name)
        if following < MAX_NAMED and (name or following < len(rota)):
            then = [Frame(_member, (id, following, True))]
        else:
            then = [Frame(_name, (other, True)) for other in plan.seated() if other > id][:1]
        choices = plan.with_roster(plan.roster.with_side(side.with_rota(rota)))
        return choices, *_remembered(facts, name), *(then if chained else ())

    title = tr("{team}: player {n}").format(team=plan.side(id).name, n=place + 1)
    return Page(title, [], typing=Typing("".join(side.rota[place : place + 1]), named))


def _remove(facts: Facts, title: str) -> Page:
    plan = facts.plan
    roster = plan.roster
    return Page(
        title,
        [
            confirmed(
                s.name,
                tr("Take them out of this game?"),
                plan.with_roster(roster.without_player(s.id)),
                Go.CLOSE,
            )
            for s in map(plan.side, plan.joined())
        ]
        + [done()],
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

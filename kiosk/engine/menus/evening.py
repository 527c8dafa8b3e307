"""Planning the night: the running order, intervals and the rehearsal."""

import math
from dataclasses import replace

from kiosk.engine import forecast, scenes
from kiosk.engine.facts import Facts
from kiosk.engine.menus import house_rules, knock_out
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
from kiosk.model.evening import MAX_MESSAGE, MAX_SLOTS, Slot
from kiosk.model.text import tr

_MORE = 5  # minutes


def root(facts: Facts) -> Page:
    plan, history = facts.plan, facts.history
    choices, yes_no = plan.choices, {False: tr("No"), True: tr("Yes")}
    lines = [
        link(
            tr("Running order"),
            _order,
            value=str(len(history.order) or ""),
            help=tr("Games and intervals, one after another."),
        )
    ]
    if plan.games[plan.game.key].for_two_teams:
        about = tr("Three to twelve teams, two at a time.")
        lines.append(setting(tr("Knock-out"), yes_no, choices.knock_out, field("knock_out"), plan, about))
    else:
        lines.append(Line(tr("Knock-out"), help=tr("First choose a game for two teams.")))
    if plan.knock_out:
        lines.append(link(tr("The final's rules"), house_rules.page, True))
    minutes = {
        n: tr("{n} min").format(n=n) if n else tr("No countdown") for n in (0, 5, 10, 15, 20, 30, 45, 60)
    }
    rehearsing = history.before_rehearsal
    switch = (
        {"before_rehearsal": None, "progress": rehearsing}
        if rehearsing
        else {"before_rehearsal": history.progress}
    )
    lines += [
        Line(tr("Interval now"), (_interval_frame(facts, _interval_slot(facts), ()),)),
        setting(tr("Interval length"), minutes, choices.interval, field("interval"), plan),
        link(tr("Interval message"), _message, value=choices.message),
        Line(
            tr("Rehearsal"),
            (Remember(switch),),
            yes_no[bool(rehearsing)],
            tr("Play anything. Nothing is recorded."),
        ),
    ]
    return Page(tr("Plan the evening"), [*lines, done()])


def _message(facts: Facts) -> Page:
    choices = facts.plan.choices
    typing = Typing(choices.message, lambda text: (replace(choices, message=text),), longest=MAX_MESSAGE)
    return Page(tr("Interval message"), [], typing=typing)


def _interval_slot(facts: Facts) -> Slot:
    return Slot(minutes=facts.plan.choices.interval, message=facts.plan.choices.message)


def _interval_frame(facts: Facts, slot: Slot, after: Effects) -> Frame:
    return Frame(_interval, (slot.message, slot.minutes and facts.now + 60 * slot.minutes, after), awake=True)


def _interval(facts: Facts, message: str, ends: float, after: Effects) -> Page:
    left = max(0, math.ceil(ends - facts.now))
    clock = (f"{left // 60}:{left % 60:02}" if left else tr("Any moment now")) if ends else ""
    longer = Frame(_interval, (message, max(ends, facts.now) + 60 * _MORE, after), 1, awake=True)
    lines = [
        Line(tr("End the interval"), (Go.CLOSE, *after)),
        Line(tr("{n} minutes more").format(n=_MORE), (Go.CLOSE, longer)),
    ]
    return Page(
        tr("Interval"), lines, clock, scene=scenes.Interval(message or tr("We'll be right back"), clock)
    )


def _name(facts: Facts, slot: Slot) -> str:
    if slot.game not in facts.plan.games:
        return tr("Interval")
    title = facts.plan.games[slot.game].billing().title
    return tr("{game} knock-out").format(game=title) if slot.knock_out else title


def _detail(facts: Facts, slot: Slot) -> str:
    if not slot.game:
        return tr("{n} min").format(n=slot.minutes) if slot.minutes else ""
    names = {deck.key: deck.name for deck in facts.plan.all_decks}
    return " + ".join(names.get(key, tr("Deck missing")) for key in slot.decks)


def next_line(facts: Facts) -> Line | None:
    """For the top of the lobby, while the running order has more to play."""
    progress = facts.history.progress
    slot = next(iter(facts.history.order[progress.slot :]), None)
    if slot is None:
        return None
    label, detail = tr("Next: {name}").format(name=_name(facts, slot)), _detail(facts, slot)
    if slot.game not in facts.plan.games:
        # It counts as played only once it has ended, so that a power cut does not skip it.
        return Line(label, (_interval_frame(facts, slot, (Go.NEXT_SLOT,)),), detail)
    if set(slot.decks) - {deck.key for deck in facts.plan.all_decks}:
        return Line(label, value=detail, help=tr("Plug its stick in, or change the running order."))
    plan = facts.plan.after(facts.plan.with_slot(slot))
    start = (Go.DRAW, Go.NEXT_SLOT, Frame(knock_out.page)) if plan.knock_out else (Go.NEXT_SLOT, Go.START)
    return Line(label, (plan.choices, *start), detail, forecast.summary(plan))


def _order(facts: Facts) -> Page:
    order, place = facts.history.order, facts.history.progress.slot
    lines = [
        link(f"{'✓' if n < place else n + 1} {_name(facts, slot)}", _slot, n, value=_detail(facts, slot))
        for n, slot in enumerate(order)
    ]
    game, interval = facts.plan.slot(), _interval_slot(facts)
    if len(order) < MAX_SLOTS:
        about = tr("With the questions and house rules that the lobby has now.")
        lines += [
            Line(
                tr("Add {name}").format(name=_name(facts, game)),
                (Remember({"order": (*order, game)}),),
                _detail(facts, game),
                about,
            ),
            Line(tr("Add an interval"), (Remember({"order": (*order, interval)}),), _detail(facts, interval)),
        ]
    if order:
        cleared = Remember({"order": (), "progress": replace(facts.history.progress, slot=0)})
        lines.append(confirmed(tr("Clear"), tr("Clear the running order?"), cleared))
    return Page(tr("Running order"), [*lines, done()], tr("Set a game up in the lobby, then add it here."))


def _slot(facts: Facts, n: int) -> Page:
    order, progress = facts.history.order, facts.history.progress
    rest = (*order[:n], *order[n + 1 :])

    def change(label: str, **changes: object) -> Line:
        return Line(label, (Go.CLOSE, Remember(changes)))

    lines = [change(tr("Play this next"), progress=replace(progress, slot=n))]
    for label, to in ((tr("Move up"), n - 1), (tr("Move down"), n + 1)):
        if 0 <= to < len(order):
            lines.append(change(label, order=(*rest[:to], order[n], *rest[to:])))
    lines.append(
        change(tr("Remove"), order=rest, progress=replace(progress, slot=progress.slot - (n < progress.slot)))
    )
    return Page(_name(facts, order[n]), [*lines, done()], _detail(facts, order[n]))

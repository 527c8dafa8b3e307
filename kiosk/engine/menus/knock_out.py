"""Between a knock-out's ties: the bracket, and what the host may do about it (K2, K3)."""

from dataclasses import replace

from kiosk.engine import bracket, scenes
from kiosk.engine.facts import Facts
from kiosk.engine.menus.page import Decide, Frame, Go, Line, Page, confirmed, done, fixed, link
from kiosk.model.text import tr


def page(facts: Facts) -> Page:
    knock_out = facts.history.progress.knock_out
    if knock_out is None:
        return Page(tr("Knock-out"), [done()])
    plan = facts.plan.after(replace(facts.plan.choices, game=knock_out.game, knock_out=True))
    tie, match, lines = bracket.next_tie(knock_out), facts.match, []
    if tie:
        names = [plan.side(id).name for id in tie.sides]
        text = tr("{tie}: {one} against {two}").format(tie=tie.name, one=names[0], two=names[1])
        mine = (
            match if match and match.setup.seed == knock_out.match and match.setup.tie == tie.number else None
        )
        gives = [
            Line(tr("{name} goes through").format(name=name), (Go.CLOSE, Decide(id)))
            for id, name in zip(tie.sides, names, strict=True)
        ]
        play = Line(tr("Play the tie"), (plan.choices, Go.START))
        if mine and mine.over:
            lines = [link(tr("Decide the draw"), fixed, Page(tr("Decide the draw"), [*gives, done()])), play]
        else:
            if mine:
                play = Line(tr("Carry on"), (Go.TO_GAME,))
            elif facts.unfinished:
                play = confirmed(play.label, tr("Give up the game in progress?"), *play.effects)
            lines = [play, Line(tr("Walkover"), (Frame(fixed, (Page(tr("Walkover"), [done(), *gives]),)),))]
    else:
        text = tr("Champion: {name}").format(name=plan.side(knock_out.winners[-1]).name)
    lines.append(done())
    if knock_out.winners:
        lines.append(
            confirmed(tr("Take back a result"), tr("Take back the last tie's result?"), Decide(None))
        )
    lines.append(
        confirmed(
            tr("Draw again"), tr("Start a new knock-out with the teams in the lobby?"), plan.choices, Go.DRAW
        )
    )
    return Page(tr("Knock-out"), lines, text, scene=scenes.knock_out(plan, knock_out, text))

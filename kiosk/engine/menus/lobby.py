"""The lobby: what is played, by whom and by which rules."""

from functools import partial

from kiosk.engine import scenes
from kiosk.engine.facts import Facts
from kiosk.engine.match import Match
from kiosk.engine.menus import box, decks, room, setup, sides
from kiosk.engine.menus.page import Go, Line, Page, confirmed, done, link, setting
from kiosk.engine.plan import Plan
from kiosk.model.memory import Choices
from kiosk.model.rules import Value
from kiosk.model.text import tr


def _summary(match: Match) -> str:
    return ", ".join(f"{card.name}: {card.note}" for card in scenes.score_cards(match))


def resume(_facts: Facts, match: Match) -> Page:
    lines = [Line(tr("Carry on"), (Go.TO_GAME,)), Line(tr("New game"), (Go.TO_LOBBY,))]
    return Page(tr("A game was in progress"), lines, _summary(match))


def root(facts: Facts) -> Page:
    plan = facts.plan
    if match := facts.unfinished:
        lines = [
            Line(tr("Carry on"), (Go.TO_GAME,), help=_summary(match)),
            confirmed(tr("Start"), tr("Give up the game in progress?"), Go.START),
        ]
    else:
        names = ", ".join(side.name for side in plan.sides())
        about = tr("{game}, with {names}.").format(game=plan.game.billing().title, names=names)
        lines = [Line(tr("Start"), (Go.START,), help=about)]
    titles = {key: game.billing().title for key, game in plan.games.items()}
    questions = link(tr("Questions"), decks.root, value=plan.deck_names(), help=plan.reach())
    lines += [
        setting(tr("Game"), titles, plan.game.key, Plan.with_game, plan),
        *([questions] if plan.game.deck else []),
        sides.line(plan),
        link(tr("Assign buzzers"), sides.assign, help=tr("Each side presses its buzzer, key or controller.")),
        link(tr("House rules"), _rules, help=tr("Shorter games, clocks, and who hosts.")),
        box.how_to_play(plan.game),
        *room.lines(facts),
    ]
    if facts.results:
        lines.append(link(tr("Tonight's results"), _results))
    if facts.match and facts.match.over:
        lines.append(Line(tr("Back to the last game"), (Go.TO_GAME,)))
    if facts.results or plan.choices.teams.guests() or plan.choices.players.guests():
        question = tr("Clear the results and the guests' names?")
        lines.append(confirmed(tr("New evening"), question, Go.NEW_EVENING))
    self_test = Line(tr("Self-test"), (Go.SELF_TEST,), help=tr("Try each button, lamp, key and sound."))
    return Page(tr("Lobby"), [*lines, *box.lines(facts), setup.line(facts), self_test, box.leave(facts)])


def _with_rule(name: str, plan: Plan, value: Value) -> Choices:
    return plan.with_rule(name, value)


def _rules(facts: Facts) -> Page:
    plan, chosen = facts.plan, facts.plan.rules()
    lines = [
        setting(rule.label, rule.choices, chosen[rule.name], partial(_with_rule, rule.name), plan, rule.about)
        for rule in plan.game.house_rules()
    ]
    return Page(tr("House rules"), [*lines, done()])


def _results(facts: Facts) -> Page:
    scene = scenes.Results(tuple(scenes.result_line(facts, result) for result in facts.results))
    return Page(tr("Tonight's results"), [done()], tr("The results are on the TV."), scene=scene)

"""The lobby: what is played, by whom and by which rules."""

from dataclasses import replace

from kiosk.engine import bracket, forecast, scenes
from kiosk.engine.facts import Facts
from kiosk.engine.match import Match
from kiosk.engine.menus import box, decks, evening, house_rules, knock_out, results, room, setup, sides
from kiosk.engine.menus.page import Frame, Go, Line, Page, Stack, confirmed, link, setting
from kiosk.engine.plan import Plan
from kiosk.model.evening import Progress
from kiosk.model.text import tr


def _summary(match: Match) -> str:
    return ", ".join(f"{card.name}: {card.note}" for card in scenes.score_cards(match))


def resume(_facts: Facts, match: Match) -> Page:
    lines = [Line(tr("Carry on"), (Go.TO_GAME,)), Line(tr("New game"), (Go.TO_LOBBY,))]
    return Page(tr("A game was in progress"), lines, _summary(match))


def title(facts: Facts) -> Page:
    plan, tiles = facts.plan, scenes.tiles(facts)
    lines = [
        Line(tile.title, (plan.with_game(key), Frame(root)), tile.players, tile.tagline)
        for key, tile in zip(plan.games, tiles, strict=True)
    ]
    about = tr("Volume, phones, Wi-Fi and the self-test.")
    lines.append(Line(tr("Settings"), (Frame(root, under=(tr("Volume"), 0)),), help=about))
    return Page(tr("Choose a game"), lines, scene=scenes.title(facts, tiles), across=True, lobby=True)


def opened(facts: Facts, cursor: int | None = 0) -> Stack:
    """The title screen, and over it the chosen game's page unless `cursor` is None."""
    first = Frame(title, cursor=list(facts.plan.games).index(facts.plan.game.key))
    return (first,) if cursor is None else (first, Frame(root, cursor=cursor))


def at_start(facts: Facts) -> Stack:
    """Past the title screen if the game is chosen already."""
    history, given = facts.history, any(deck.origin == "given" for deck in facts.plan.all_decks)
    return opened(facts, 0 if given or history.order or history.progress.knock_out else None)


def root(facts: Facts) -> Page:
    plan = facts.plan
    lines = _starts(facts)
    if fit := forecast.fit(plan):
        lines.append(Line(tr("Fit the questions"), (fit.choices,), fit.name, fit.about))
    titles = {key: game.billing().title for key, game in plan.games.items()}
    questions = link(tr("Questions"), decks.root, value=plan.deck_names(), help=forecast.summary(plan))
    lines += [
        setting(tr("Game"), titles, plan.game.key, Plan.with_game, plan),
        *([questions] if plan.game.deck else []),
        sides.line(plan),
        link(tr("Assign buzzers"), sides.assign, help=tr("Each side presses its buzzer, key or controller.")),
        link(tr("House rules"), house_rules.page, help=tr("Shorter games, clocks, and who hosts.")),
        box.how_to_play(plan.game),
        *room.lines(facts),
        link(
            tr("Plan the evening"),
            evening.root,
            help=tr("A running order, a knock-out, an interval, a rehearsal."),
        ),
    ]
    if facts.history.results:
        lines.append(link(tr("Tonight's results"), results.page))
    if facts.match and facts.match.over:
        lines.append(Line(tr("Back to the last game"), (Go.TO_GAME,)))
    if (
        facts.history.results
        or facts.history.progress != Progress()
        or plan.choices.teams.guests()
        or plan.choices.players.guests()
    ):
        question = tr("Clear the results, the knock-out and the guests' names?")
        lines.append(confirmed(tr("New evening"), question, Go.NEW_EVENING))
    self_test = Line(tr("Self-test"), (Go.SELF_TEST,), help=tr("Try each button, lamp, key and sound."))
    lines += [*box.lines(facts), setup.line(facts), self_test, box.leave(facts)]
    return Page(tr("Lobby"), lines, lobby=True)


def _starts(facts: Facts) -> list[Line]:
    plan, drawn = facts.plan, facts.history.progress.knock_out
    bracket_page = link(tr("Knock-out"), knock_out.page)
    going = drawn and bracket.next_tie(drawn)
    names = ", ".join(side.name for side in plan.sides())
    about = tr("{game}, with {names}.").format(game=plan.game.billing().title, names=names)
    start = Line(tr("Rehearse") if facts.history.before_rehearsal else tr("Start"), (Go.START,), help=about)
    if plan.knock_out:
        start = replace(start, effects=(Go.DRAW, *bracket_page.effects))
    lines = [*filter(None, [evening.next_line(facts)]), *([] if going and plan.knock_out else [start])]
    if match := facts.unfinished:
        question = tr("Give up the game in progress?")
        lines = [
            confirmed(line.label, question, *line.effects) if Go.START in line.effects else line
            for line in lines
        ]
    lines = [bracket_page, *lines] if going else [*lines, *([bracket_page] if drawn else [])]
    return [Line(tr("Carry on"), (Go.TO_GAME,), help=_summary(match)), *lines] if match else lines

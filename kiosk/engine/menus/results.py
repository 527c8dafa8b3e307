"""Tonight's results."""

from dataclasses import replace

from kiosk.engine import results, scenes
from kiosk.engine.facts import Facts
from kiosk.engine.menus.page import Line, Page, Remember, done, link
from kiosk.model.options import SaveSheet
from kiosk.model.text import tr


def page(facts: Facts) -> Page:
    scene = scenes.results(facts)
    save = SaveSheet(tuple(results.spreadsheet(facts.history, facts.plan.games)))
    lines = [done(), link(tr("Each game"), _games), Line(tr("Save as a spreadsheet"), (save,))]
    return Page(tr("Tonight's results"), lines, scene.title, scene=scene)


def _games(facts: Facts) -> Page:
    every, lines = facts.history.results, []
    for n, result in enumerate(every):
        toggled = Remember(
            {"results": (*every[:n], replace(result, struck=not result.struck), *every[n + 1 :])}
        )
        line = scenes.result_line(facts, result)
        about = tr("Choose it to count it again.") if result.struck else tr("Choose it to strike it out.")
        lines.append(
            Line(
                f"{n + 1}. {line.game}",
                (toggled,),
                tr("Struck out") if result.struck else line.winner,
                f"{line.scores}. {about}",
            )
        )
    return Page(tr("Each game"), [done(), *lines])

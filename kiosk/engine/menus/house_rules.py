"""The chosen game's house rules."""

from functools import partial

from kiosk.engine.facts import Facts
from kiosk.engine.menus.page import Page, done, setting
from kiosk.engine.plan import Plan
from kiosk.model.memory import Choices
from kiosk.model.rules import Value
from kiosk.model.text import tr


def _with_rule(name: str, final: bool, plan: Plan, value: Value) -> Choices:
    return plan.with_rule(name, value, final)


def page(facts: Facts, final: bool = False) -> Page:
    plan = facts.plan
    chosen = (plan.final() if final else plan).rules()
    lines = [
        setting(
            rule.label,
            rule.choices,
            chosen[rule.name],
            partial(_with_rule, rule.name, final),
            plan,
            rule.about,
        )
        for rule in plan.game.house_rules()
    ]
    return Page(tr("The final's rules") if final else tr("House rules"), [*lines, done()])

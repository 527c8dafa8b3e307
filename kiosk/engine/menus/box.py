"""Lines that are the same in the lobby and in play."""

from dataclasses import replace
from typing import Any

from kiosk.engine import scenes
from kiosk.engine.facts import Facts
from kiosk.engine.menus.page import Line, Page, confirmed, done, field, fixed, link, setting
from kiosk.model.game import Game
from kiosk.model.memory import MAX_VOLUME
from kiosk.model.options import Request
from kiosk.model.text import tr


def lines(facts: Facts) -> list[Line]:
    found = [link(tr("Volume"), _volume, value=str(facts.volume))]
    if facts.options.phones_allowed:
        state = tr("On") if facts.devices.invitation else tr("Off")
        found.append(
            link(tr("Phones"), _phones, value=state, help=tr("Use phones as the host pad and as buzzers."))
        )
    if messages := list(facts.messages.values()):
        found.append(link(tr("Messages"), _messages, value=str(len(messages)), help=messages[0]))
    return found


def how_to_play(game: Game[Any]) -> Line:
    page = Page(tr("How to play"), [done()], tr("The rules are on the TV."), scene=scenes.how_to(game))
    return link(page.title, fixed, page)


def leave(facts: Facts) -> Line:
    label, request = (
        (tr("Power off"), Request.POWER_OFF) if facts.options.appliance else (tr("Quit"), Request.QUIT)
    )
    if "disk" in facts.messages:
        return confirmed(
            label, tr("The disk is not taking the game, so the latest play may be lost. Stop now?"), request
        )
    return confirmed(label, tr("Stop now? A game in progress is kept."), request)


def _volume(facts: Facts) -> Page:
    choices, volume = facts.plan.choices, facts.volume
    turns = [
        Line(tr("Louder"), (replace(choices, volume=min(MAX_VOLUME, volume + 1)),)),
        Line(tr("Quieter"), (replace(choices, volume=max(0, volume - 1)),)),
    ]
    if facts.options.has_voice:
        states, about = {True: tr("On"), False: tr("Off")}, tr("The box speaks when it is the host.")
        turns.append(setting(tr("Voice"), states, choices.voice, field("voice"), facts.plan, about))
    return Page(tr("Volume {n} of {most}").format(n=volume, most=MAX_VOLUME), [*turns, done()])


def _phones(facts: Facts) -> Page:
    if facts.devices.invitation is None:
        switch = Line(tr("Turn phones on"), (Request.PHONES_ON,))
        return Page(tr("Phones"), [switch, done()], tr("Phones must be on the same network."))
    about = tr("The present host phone loses the role, and the TV shows a new code.")
    switches = [
        Line(tr("New host code"), (Request.NEW_HOST_CODE,), help=about),
        Line(tr("Turn phones off"), (Request.PHONES_OFF,)),
    ]
    return Page(tr("Phones"), [done(), *switches], tr("Scan a code on the TV."))


def _messages(facts: Facts) -> Page:
    return Page(tr("Messages"), [*(Line(text, help=text) for text in facts.messages.values()), done()])

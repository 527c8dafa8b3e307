"""Lines that are the same in the lobby and in play."""

from dataclasses import replace
from typing import Any

from kiosk.engine import scenes
from kiosk.engine.facts import Facts
from kiosk.engine.match import Match
from kiosk.engine.menus import guests, phones
from kiosk.engine.menus.page import Line, Page, confirmed, done, field, fixed, link, setting
from kiosk.model.game import Game
from kiosk.model.memory import MAX_VOLUME
from kiosk.model.options import Request
from kiosk.model.text import tr


def lines(facts: Facts, match: Match | None = None) -> list[Line]:
    found = [link(tr("Volume"), _volume, value=str(facts.volume))]
    if facts.options.phones_allowed:
        found.append(phones.line(facts))
    if facts.devices.invitation:
        found.append(guests.line(facts, match))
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


def _messages(facts: Facts) -> Page:
    return Page(tr("Messages"), [*(Line(text, help=text) for text in facts.messages.values()), done()])

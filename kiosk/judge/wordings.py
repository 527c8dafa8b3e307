"""The ways of saying an answer that its author wrote into it: "Sofa/couch", "(Lord) Nelson"."""

import re

_ASIDE = re.compile(r"\(([^()]*)\)")
_SLASH = re.compile(r"(?<!\d)/|/(?!\d)")
_OR = re.compile(r" or | oder ", re.IGNORECASE)


def wordings(text: str, also: tuple[str, ...], either: bool) -> list[str]:
    """The text itself comes first. With `either`, any one of its alternatives will do."""
    found = []
    for each in (text, *also):
        plain = _ASIDE.sub("", each)
        found += [each, plain]
        choices = [choice.strip() for choice in _SLASH.split(plain)]
        if either:
            choices = [part for choice in choices for part in _OR.split(choice)] + _ASIDE.findall(each)
        if either or min(map(len, choices)) > 2:  # not AC/DC
            found += choices
    return [text, *(each for each in dict.fromkeys(found) if each != text and each.strip())]

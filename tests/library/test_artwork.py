import re

from decks.artwork import with_icons


def fills(attributes):
    return set(re.findall(r'fill="(#\w+)"', with_icons(f'<image href="openmoji:1F989" {attributes}/>')))


def test_an_icon_can_be_painted_in_one_colour():
    assert len(fills("")) > 1
    assert fills('fill="#123456"') - {"#000", "#000000"} == {"#123456"}

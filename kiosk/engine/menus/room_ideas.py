"""Questions to ask a room, model-written. Each has a few likely answers of a word or two."""

from kiosk.model.text import tr


def ideas() -> tuple[str, ...]:
    return (
        tr("Name a food that you could eat every day."),
        tr("Name a country that you would love to visit."),
        tr("Which job around the house do you put off longest?"),
        tr("Which animal would you like to be for a day?"),
        tr("Which superpower would you pick?"),
        tr("What would you buy first if you won a fortune?"),
        tr("Name something that you keep losing."),
        tr("Which school subject did you like least?"),
        tr("Name a vegetable that you leave on the plate."),
        tr("Which instrument do you wish you could play?"),
        tr("Name a small thing that scares you."),
        tr("What did you want to be when you were six?"),
        tr("Name a game that always ends in a quarrel."),
        tr("Name a smell that makes you happy."),
        tr("Who in this room is most likely to be late?"),
        tr("Who in this room would you want on a desert island?"),
    )

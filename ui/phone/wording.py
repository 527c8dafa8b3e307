"""All the fixed text on the pages, so that it is translated with the rest."""

from kiosk.model.text import tr


def page_words() -> dict[str, str]:
    return {
        "connecting": tr("Connecting to the box…"),
        # The buzzer page
        "join": tr("Join the game"),
        "yourName": tr("Your name"),
        "pickSeat": tr("Pick your seat"),
        "freeSeat": tr("Free seat"),
        "say": tr("Say it"),
        "change": tr("Change"),
        "iAmHost": tr("I am the host"),
        "off": tr("Wait"),
        "live": tr("Buzz!"),
        "winner": tr("You!"),
        "locked": tr("Locked out"),
        "turn": tr("Your turn"),
        "attract": tr("Ready"),
        # The host's page
        "host": tr("Host"),
        "typeCode": tr("Type the host code"),
        "whereCode": tr("It is on the TV. If it has gone, choose Phones, then New host code, in the menu."),
        "becomeHost": tr("Be the host"),
        "iAmPlayer": tr("I am a player"),
        "back": tr("Back"),
        "menu": tr("Menu"),
        "more": tr("More"),
        "done": tr("Done"),
        "close": tr("Close"),
        "or": tr("or"),
        "addDeck": tr("Add a deck"),
        "deckHelp": tr("A spreadsheet or a deck file from this phone."),
        "chooseFile": tr("Choose a file"),
        "sending": tr("Sending…"),
        "reading": tr("Reading…"),
        "interrupted": tr("The connection dropped. Choose the file again."),
        "unreadable": tr("The file could not be read."),
        "survey": tr("Added. Questions: {count}"),
        "trail": tr("Added. Cards: {count}"),
        "whereDeck": tr("It is under Questions in the lobby."),
        "notAdded": tr("Not added"),
        "preview": tr("Preview"),
        "warnings": tr("Warnings"),
        "handOver": tr("Hand over to another phone"),
        "handOverHelp": tr("Scan this with the next host's phone, or open {address} and type the code."),
        "keepRole": tr("Stay the host"),
    }

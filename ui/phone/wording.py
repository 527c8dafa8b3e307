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
        "room": tr("Ask the room"),
        "roomPlace": tr("Question {n} of {all}"),
        "roomSend": tr("Send"),
        "roomSkip": tr("Skip this one"),
        "roomHelp": tr("A word or two. Your name is not kept with it."),
        "roomThanks": tr("Thank you! Keep your answers to yourself."),
        "roomPass": tr("Let somebody else answer"),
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
        "writeDecks": tr("Decks and results"),
        "handOver": tr("Hand over to another phone"),
        "handOverHelp": tr("Scan this with the next host's phone, or open {address} and type the code."),
        "keepRole": tr("Stay the host"),
    }

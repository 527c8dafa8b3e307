"""The whole kiosk in this process: real window, mock pins, and whatever pad the test plugs in."""

from contextlib import contextmanager

from kiosk.app.kiosk import Kiosk
from kiosk.app.launch import Launch
from kiosk.storage.folder import StateFolder
from kiosk.storage.settings import Settings
from tests.table import past_the_title
from tests.window.studio import no_warnings, spin_until
from ui.application import application
from ui.language import use_language


@contextmanager
def running(folder, settings=None, at_title=False, **launch):
    application()
    exits = []
    with no_warnings():
        launch = {"mock": True, "window": (640, 360)} | launch
        kiosk = Kiosk(Launch(StateFolder(folder), settings or Settings(), **launch), exits.append)
        kiosk.exits = exits
        if not at_title:
            past_the_title(kiosk.engine)
            kiosk.shell.turn()
        try:
            if launch["mock"]:
                spin_until(lambda: kiosk.buttons.factory)
            yield kiosk
        finally:
            kiosk.close()
            use_language("en")

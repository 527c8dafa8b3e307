"""From the command line to Qt's main loop, and back."""

import os
import sys

from kiosk.app import service
from kiosk.app.kiosk import Kiosk
from kiosk.app.launch import Launch, LaunchError
from ui.application import application


def run(launch: Launch) -> int:
    if sys.platform == "linux" and not any(
        map(os.environ.get, ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"))
    ):
        raise LaunchError(
            "there is no display. Run it from a desktop, or set QT_QPA_PLATFORM (eglfs on a Pi)"
        )
    app = application()
    kiosk = Kiosk(launch, app.exit)
    try:
        service.start_log(launch.folder.log)
        service.on_termination(app, app.exit)
        service.feed_watchdog(app)
        return app.exec()
    finally:
        kiosk.close()

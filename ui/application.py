"""The one QGuiApplication, with the show's fonts."""

import os
from importlib.resources import files

from PySide6.QtGui import QFontDatabase, QGuiApplication

_FONTS = (
    ("fontpkg_lilita_one", "LilitaOne-Regular.ttf"),
    ("fontpkg_barlow_semi_condensed", "BarlowSemiCondensed-SemiBold.ttf"),
    ("fontpkg_barlow_semi_condensed", "BarlowSemiCondensed-ExtraBold.ttf"),
)
QT_SETTINGS = {
    # Qt waits 5 ms before drawing, to gather changes; ours come all at once.
    "QT_QPA_UPDATE_IDLE_TIME": "0",
    # With no GPU, letters above this size are drawn from their outlines in every frame.
    "QT_MAX_CACHED_GLYPH_SIZE": "256",
    # With no GPU, sharing each fill among threads costs more than it saves.
    "QT_NO_GUI_THREADPOOL": "1",
}


def application() -> QGuiApplication:
    if isinstance(running := QGuiApplication.instance(), QGuiApplication):
        return running
    for variable, value in QT_SETTINGS.items():
        os.environ.setdefault(variable, value)
    app = QGuiApplication(["Buzzbox"])
    for package, name in _FONTS:
        QFontDatabase.addApplicationFont(str(files(package) / "files" / name))
    return app

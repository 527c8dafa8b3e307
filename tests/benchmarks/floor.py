"""The floor: a small 1080p QML scene, run with Buzzbox's Qt settings. It imports nothing of Buzzbox.

It prints a line at its first frame. Each time.monotonic() on stdin changes the scene, and an empty line
asks for the delays from those times to their frames, as JSON.
"""

import json
import sys
import threading
import time

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickWindow

SCENE = b"""
import QtQuick
Window {
    id: window
    property int count
    width: 1920; height: 1080; visible: true
    Rectangle {
        anchors.fill: parent
        gradient: Gradient {
            GradientStop { position: 0; color: "navy" }
            GradientStop { position: 1; color: "black" }
        }
    }
    Column {
        anchors.centerIn: parent
        spacing: 12
        Repeater {
            model: 8
            Rectangle {
                width: 1100; height: 90; radius: 12
                color: window.count % 8 === index ? "gold" : "royalblue"
                Text {
                    anchors.centerIn: parent; font.pixelSize: 56
                    text: "Answer " + (window.count + index)
                }
            }
        }
    }
}
"""


class Source(QObject):
    fired = Signal(float)


def main():
    app = QGuiApplication([])
    engine = QQmlApplicationEngine()
    engine.loadData(SCENE)
    window, source = engine.rootObjects()[0], Source()
    assert isinstance(window, QQuickWindow)
    waiting, delays, begun = [], [], threading.Event()

    def change(at):
        waiting.append(at)
        window.setProperty("count", len(delays) + 1)

    def swapped():
        if not begun.is_set():
            print("{}", flush=True)
            begun.set()
        delays.extend(time.monotonic() - at for at in waiting)
        waiting.clear()

    def fire():
        while line := sys.stdin.readline().strip():
            source.fired.emit(float(line))
        print(json.dumps(delays), flush=True)

    source.fired.connect(change, Qt.ConnectionType.QueuedConnection)
    window.frameSwapped.connect(swapped)
    threading.Thread(target=fire, daemon=True).start()
    app.exec()


if __name__ == "__main__":
    main()

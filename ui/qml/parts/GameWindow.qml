import QtQuick

// A window that passes the game's keys on.
Window {
    id: window

    signal keyDown(int code, string text, bool repeat)
    signal keyUp(int code)
    signal toggleFullScreen
    signal askToQuit
    signal quit

    onClosing: quit()
    // With no window manager, nothing else would give it the keyboard.
    onVisibleChanged: if (visible) Qt.callLater(requestActivate)

    Item {
        focus: true

        Keys.onPressed: event => {
            if (event.key === Qt.Key_F11)
                window.toggleFullScreen();
            else if (event.key === Qt.Key_Q && event.modifiers & Qt.ControlModifier && !Theme.look.appliance)
                window.askToQuit();
            else
                window.keyDown(event.key, event.text, event.isAutoRepeat);
        }
        Keys.onReleased: event => {
            if (!event.isAutoRepeat)
                window.keyUp(event.key);
        }
    }
}

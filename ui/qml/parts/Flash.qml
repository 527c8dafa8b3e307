import QtQuick

// One burst of light over its parent.
Rectangle {
    id: flash

    function fire() {
        fade.restart();
    }

    anchors.fill: parent
    radius: Theme.radius
    color: Theme.text
    opacity: 0

    NumberAnimation {
        id: fade

        target: flash
        property: "opacity"
        from: 0.9
        to: 0
        duration: Theme.slow * 0.6
    }
}

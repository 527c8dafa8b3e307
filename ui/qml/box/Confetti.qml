pragma ComponentBehavior: Bound
import QtQuick
import "../parts"

// One shower, after which the screen is still again.
Item {
    id: shower

    property real time: 0

    visible: fall.running

    Repeater {
        model: fall.running ? 70 : 0

        Rectangle {
            required property int index
            readonly property real start: Math.random() * Theme.width
            readonly property real delay: Math.random() * 4
            readonly property real speed: 300 + Math.random() * 260

            x: start + 50 * Math.sin(shower.time * 2 + index)
            y: (shower.time - delay) * speed - 40
            visible: y > -30 && y < Theme.height
            width: 22
            height: 6 + 22 * Math.abs(Math.sin(shower.time * 4 + index))
            color: Theme.seat(index % 12 + 1)
        }
    }

    NumberAnimation {
        id: fall

        target: shower
        property: "time"
        to: 8
        duration: 8000
        running: !Theme.still
    }
}

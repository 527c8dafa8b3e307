pragma ComponentBehavior: Bound
import QtQuick

// A sign with rows of bulbs. They chase for a moment when it appears, then rest.
Plate {
    id: sign

    property bool chasing: visible && !Theme.still
    readonly property int bulbs: Math.floor((width - 60) / 48)
    property int beat: 0

    border.color: Theme.accent
    border.width: 6
    radius: 40

    // Each row has all three of its pictures ready: at rest, and the two steps of the chase.
    Repeater {
        model: 6

        Image {
            required property int index
            readonly property int row: index % 2
            readonly property int step: index / 2

            visible: step === (chase.running ? 1 + (sign.beat + row) % 2 : 0)
            x: (sign.width - width) / 2
            y: row ? sign.height - 56 : 8
            width: sign.bulbs * 48
            height: 48
            fillMode: Image.TileHorizontally
            horizontalAlignment: Image.AlignLeft
            source: ["art/bulbs.svg", "art/bulbs-even.svg", "art/bulbs-odd.svg"][step]
        }
    }

    Timer {
        id: chase

        interval: Theme.blink * 1.4
        repeat: true
        running: sign.chasing && sign.beat < 10
        onTriggered: sign.beat++
    }

    onVisibleChanged: beat = 0
}

pragma ComponentBehavior: Bound
import QtQuick
import "../parts"

// What is at stake: the piece, and the next spaces up to the one where a right answer would land.
Item {
    id: ahead

    required property string path
    property var player: null
    property int target: 0
    readonly property int from: player?.position ?? 0

    Token {
        y: (ahead.height - height) / 2
        player: ahead.player
    }

    Repeater {
        model: 7

        Item {
            id: space

            required property int index
            readonly property int position: ahead.from + index + 1
            readonly property bool aim: position === ahead.target || (index === 0 && ahead.from > ahead.path.length)
            readonly property bool zone: position > ahead.path.length

            x: 152 + index * 82
            y: ahead.height / 2
            visible: position <= ahead.path.length + 1 || index === 0
            opacity: position > ahead.target && !aim ? 0.35 : 1

            Rectangle {
                anchors.centerIn: parent
                width: 88
                height: width
                radius: 28
                visible: space.aim
                color: Theme.text
            }

            ColourMark {
                anchors.centerIn: parent
                width: 68
                visible: !space.zone
                colour: Number(ahead.path[space.position - 1] ?? 0)
            }

            Icon {
                anchors.centerIn: parent
                size: 72
                visible: space.zone
                name: "trophy"
            }
        }
    }
}

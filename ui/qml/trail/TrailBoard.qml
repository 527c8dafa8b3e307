pragma ComponentBehavior: Bound
import QtQuick
import "../parts"

// The path winds to and fro from START to the Winning Zone, which has the right-hand end to itself.
Item {
    id: board

    required property var path
    required property var players
    property int target: -1

    readonly property int spaces: path.length
    readonly property int zoneWidth: 230
    readonly property int inset: 26
    // An odd number of rows, so that the last one ends beside the zone.
    readonly property int rows: spaces < 14 ? 1 : spaces < 84 ? 3 : 5
    readonly property int columns: Math.ceil((spaces + 1) / rows)
    readonly property real stepX: (width - zoneWidth - 2 * inset) / columns
    readonly property real stepY: height / rows
    readonly property int cell: Math.min(rows > 1 ? 62 : 90, stepX * 0.82, stepY * 0.6)
    readonly property int road: Math.min(cell + 22, stepY * 0.8)
    readonly property int pieceSize: Math.min(stepY * 0.86, 120)

    function centre(position: int): point {
        if (position > spaces)
            return Qt.point(width - zoneWidth / 2, height * 0.66);
        const row = Math.floor(position / columns);
        const along = position % columns;
        return Qt.point(inset + ((row % 2 ? columns - 1 - along : along) + 0.5) * stepX, (row + 0.5) * stepY);
    }

    Repeater {
        model: board.rows

        Item {
            id: stretch

            required property int index
            readonly property bool last: index === board.rows - 1

            Rectangle {
                x: board.inset + (board.stepX - board.road) / 2
                y: (stretch.index + 0.5) * board.stepY - board.road / 2
                width: stretch.last ? board.width - board.zoneWidth / 2 - x : (board.columns - 1) * board.stepX + board.road
                height: board.road
                radius: board.road / 2
                color: Theme.road
            }

            Rectangle {
                x: board.inset + (stretch.index % 2 ? 0.5 : board.columns - 0.5) * board.stepX - board.road / 2
                y: (stretch.index + 0.5) * board.stepY
                width: board.road
                height: board.stepY
                visible: !stretch.last
                color: Theme.road
            }
        }
    }

    Repeater {
        model: board.rows - 1

        // Which way the road runs.
        Icon {
            required property int index

            x: board.centre((index + 1) * board.columns).x - size / 2
            y: (index + 1) * board.stepY - size / 2
            size: Math.min(40, board.stepY - board.cell)
            name: "down"
        }
    }

    Pill {
        x: board.centre(0).x - width / 2
        y: board.centre(0).y - height / 2
        width: Math.min(board.stepX + 8, board.cell * 1.4)
        height: board.cell
        radius: board.cell * 0.3
        color: Theme.ink
        display: true
        // Two pieces would leave only its ends showing.
        text: board.players.filter(player => player.position === 0).length > 1 ? " " : qsTr("START")
    }

    Repeater {
        model: board.spaces

        ColourMark {
            required property int index

            x: Math.round(board.centre(index + 1).x - width / 2)
            y: Math.round(board.centre(index + 1).y - height / 2)
            width: board.cell
            colour: board.path[index] ?? 0
        }
    }

    Plate {
        x: board.width - width
        width: board.zoneWidth
        height: board.height
        color: Theme.accent
        border.color: Theme.text
        border.width: board.target > board.spaces ? 14 : 0

        Words {
            x: 18
            y: 18
            width: parent.width - 36
            height: 110
            display: true
            size: 48
            color: Theme.over(Theme.accent)
            text: qsTr("WINNING ZONE")
        }

        Icon {
            anchors.horizontalCenter: parent.horizontalCenter
            y: board.height * 0.66 - 70
            size: 140
            name: "trophy"
        }
    }

    // Where a right answer would land.
    Rectangle {
        x: board.centre(board.target).x - width / 2
        y: board.centre(board.target).y - height / 2
        width: board.cell + 26
        height: width
        radius: width * 0.34
        visible: board.target > 0 && board.target <= board.spaces
        color: "transparent"
        border.color: Theme.ink
        border.width: 13

        Rectangle {
            anchors.fill: parent
            anchors.margins: -7
            radius: width * 0.36
            color: "transparent"
            border.color: Theme.accent
            border.width: 11
        }
    }

    Repeater {
        model: board.players.length

        Token {
            id: piece

            required property int index
            readonly property int position: player?.position ?? 0
            readonly property var sharing: board.players.filter(other => other.position === position).map(other => other.side)
            readonly property int place: sharing.indexOf(player?.side)
            readonly property int across: Math.ceil(sharing.length / 2)
            readonly property int down: Math.min(2, sharing.length)
            property real at
            readonly property point from: board.centre(Math.floor(at))
            readonly property point to: board.centre(Math.ceil(at))
            readonly property real part: at % 1

            onPositionChanged: {
                hop.stop();
                hop.duration = Math.min(Theme.slow * 2, Math.abs(position - at) * Theme.quick * 1.5);
                hop.to = position;
                hop.start();
            }
            Component.onCompleted: at = position

            player: board.players[index]
            width: position > board.spaces ? 72 : Math.max(44, board.pieceSize * (sharing.length > 2 ? 0.54 : sharing.length > 1 ? 0.64 : 1))
            x: Math.max(place % across * width, from.x + (to.x - from.x) * part + (place % across - across / 2) * width)
            y: from.y + (to.y - from.y) * part + (Math.floor(place / across) - down / 2) * height - Math.sin(part * Math.PI) * 38
            z: hop.running ? 2 : 1

            NumberAnimation {
                id: hop

                target: piece
                property: "at"
            }
        }
    }
}

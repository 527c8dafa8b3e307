pragma ComponentBehavior: Bound
import QtQuick
import "../parts"

// The evening's latest games, one a line.
Column {
    id: list

    required property var results
    required property int most
    property int lineHeight: 100

    spacing: lineHeight * 0.14

    Repeater {
        model: list.results.slice(-list.most)

        Plate {
            id: line

            required property var modelData

            component Cell: Label {
                y: 4
                height: line.height - 8
                size: line.height * 0.46
                horizontalAlignment: Text.AlignLeft
            }

            width: list.width
            height: list.lineHeight
            radius: height * 0.25

            Cell {
                x: 30
                width: line.width * 0.26
                color: Theme.quiet
                text: line.modelData.game
            }

            Cell {
                x: line.width * 0.29
                width: line.width * 0.25
                display: true
                color: Theme.accent
                text: line.modelData.winner
            }

            Cell {
                x: line.width * 0.55
                width: line.width * 0.45 - 30
                horizontalAlignment: Text.AlignRight
                text: line.modelData.scores
            }
        }
    }
}

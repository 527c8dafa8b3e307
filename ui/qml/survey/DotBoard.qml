pragma ComponentBehavior: Bound
import QtQuick
import "../parts"

// The dot-matrix board: one column of numbered answers, or Big Money's two, above a total.
Rectangle {
    id: board

    required property var columns
    property string totalLabel
    property int total
    // They stay as they were while there are no columns, so that a hidden board is not laid out again.
    property int across: 1
    property int lines: 5
    readonly property int lineHeight: Math.min(108, Math.floor((matrix.height - 108) / lines / 6) * 6)
    readonly property int firstY: Math.floor((matrix.height - 96 - lines * lineHeight) / 12) * 6
    readonly property int columnWidth: (matrix.width - 60 * across) / across

    function arrange() {
        if (columns.length) {
            across = columns.length;
            lines = across > 1 ? 5 : columns[0].length;
        }
    }

    onColumnsChanged: arrange()
    Component.onCompleted: arrange()
    radius: 30
    color: "black"
    border.color: Theme.accent
    border.width: 8

    Rectangle {
        id: matrix

        anchors.fill: parent
        anchors.margins: 20
        color: Theme.ledOff

        Repeater {
            // Always as many as Big Money needs: making them afresh would delay the question.
            model: 10

            Slot {
                required property int index
                readonly property int column: index / board.lines
                readonly property int line: index % board.lines

                visible: index < board.across * board.lines
                x: 30 + column * (board.columnWidth + 60)
                y: board.firstY + line * board.lineHeight + (board.lineHeight - height * scale) / 2
                width: board.columnWidth / scale
                // Scaled, since a new height would have all of its text laid out again.
                scale: Math.min(1, board.lineHeight / height)
                transformOrigin: Item.TopLeft
                label: board.across === 1 ? line + 1 : ""
                cell: board.columns[column]?.[line] ?? {}
            }
        }

        Words {
            x: 30
            y: matrix.height - 96
            width: matrix.width - 300
            height: 90
            display: true
            size: 66
            font.capitalization: Font.AllUppercase
            font.letterSpacing: 2
            horizontalAlignment: Text.AlignRight
            text: board.totalLabel
        }

        Counter {
            x: matrix.width - 250
            y: matrix.height - 96
            width: 220
            height: 90
            size: 78
            horizontalAlignment: Text.AlignRight
            value: board.total
        }

        // The gaps between the dots. Any script can shine through them.
        Image {
            anchors.fill: parent
            fillMode: Image.Tile
            horizontalAlignment: Image.AlignLeft
            verticalAlignment: Image.AlignTop
            source: "../parts/art/dots.svg"
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick

// Tiles in two columns, or a few in one. They only move, never resize, so no press lays them out again.
Item {
    id: board

    required property int lines
    property var cells: []
    property bool numbered: false
    property bool dots: false
    property color blue
    property int current: -1
    readonly property int gap: 10
    readonly property int count: cells.length || 2 * lines
    readonly property int down: count > 3 ? Math.ceil(count / 2) : count

    Repeater {
        model: 2 * board.lines

        Tile {
            required property int index

            x: board.count === board.down ? (board.width - width) / 2 : index < board.down ? 0 : board.width - width
            y: (index % board.down + (board.lines - board.down) / 2) * (height + board.gap)
            width: (board.width - board.gap) / 2
            height: Math.floor((board.height + board.gap) / board.lines) - board.gap
            transformOrigin: index < board.down ? Item.Left : Item.Right
            label: board.numbered ? index + 1 : ""
            cell: board.cells[index] ?? null
            dots: board.dots
            blue: board.blue
            current: index === board.current
            // The answers that nobody found come up from the bottom.
            delay: 300 * board.cells.slice(index + 1).filter(other => other?.found === false).length
        }
    }

    // The gaps between the dots. Any script can shine through them.
    Image {
        anchors.fill: parent
        z: 2
        visible: board.dots
        opacity: 0.8
        fillMode: Image.Tile
        horizontalAlignment: Image.AlignLeft
        verticalAlignment: Image.AlignTop
        source: board.dots ? "../parts/art/dots.svg" : ""
    }
}

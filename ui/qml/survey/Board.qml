pragma ComponentBehavior: Bound
import QtQuick

// Two columns of tiles, filled from the top left. Its size never changes, so no press lays it out again.
Item {
    id: board

    required property int lines
    property var cells: []
    property bool numbered: false
    property bool dots: false
    property color blue
    property int current: -1
    readonly property int gap: 10

    Repeater {
        model: 2 * board.lines

        Tile {
            required property int index

            x: index < board.lines ? 0 : board.width - width
            y: index % board.lines * (height + board.gap)
            width: (board.width - board.gap) / 2
            height: Math.floor((board.height + board.gap) / board.lines) - board.gap
            transformOrigin: index < board.lines ? Item.Left : Item.Right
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

pragma ComponentBehavior: Bound
import QtQuick
import "../parts"

// The show's opening: a tile for each game, and the sides standing ready.
Scene {
    id: page

    readonly property int pitch: (Theme.safeWidth + 22) / view.tiles.length
    readonly property var chosen: view.tiles[view.cursor]

    Logo {
        x: 560
        y: Theme.top
        width: 800
        height: 230
        visible: !page.inviting
    }

    Repeater {
        model: page.view.tiles.length

        Plate {
            id: tile

            required property int index
            readonly property var game: page.view.tiles[index]
            readonly property bool lit: index === page.view.cursor

            x: Theme.left + index * page.pitch
            y: (page.inviting ? 84 : 326) - (lit ? 26 : 0)
            width: page.pitch - 22
            height: 420
            color: lit ? Theme.accent : Theme.panel
            border.color: lit ? Theme.text : Theme.edge
            border.width: lit ? 7 : 3

            Image {
                x: 14
                y: 14
                width: tile.width - 28
                height: 200
                sourceSize: Qt.size(width * Theme.zoom, height * Theme.zoom)
                source: tile.game.emblem ? "../" + tile.game.emblem : ""
            }

            Label {
                x: 12
                y: 222
                width: tile.width - 24
                height: 128
                display: true
                size: 54
                color: Theme.over(tile.color)
                text: tile.game.title
            }

            Label {
                x: 12
                y: 352
                width: tile.width - 24
                height: 54
                color: tile.lit ? Theme.over(tile.color) : Theme.quiet
                text: tile.game.players
            }

            Behavior on y {
                NumberAnimation {
                    duration: Theme.quick
                    easing.type: Easing.OutBack
                }
            }
        }
    }

    Label {
        id: line

        x: Theme.left
        y: page.inviting ? 530 : 764
        width: Theme.safeWidth - 360
        height: 76
        size: 52
        horizontalAlignment: Text.AlignLeft
        text: page.chosen?.tagline ?? page.view.hint
    }

    Pill {
        x: Theme.width - Theme.left - width
        y: line.y
        width: page.pitch - 22
        height: line.height
        size: 44
        color: page.chosen ? Theme.raised : Theme.accent
        text: qsTr("Settings")
    }

    SideCards {
        x: page.inviting ? 1060 : Theme.left + (Theme.safeWidth - width) / 2
        y: page.inviting ? 646 : 862
        width: page.inviting ? 764 : Math.min(Theme.safeWidth, sides.length * 560)
        height: Theme.height - Theme.top - y
        columns: page.inviting ? Math.min(2, Math.ceil(sides.length / 3)) : Math.min(6, sides.length)
        tallest: 140
        sides: page.view.sides
    }
}

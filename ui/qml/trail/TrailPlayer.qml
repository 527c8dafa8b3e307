pragma ComponentBehavior: Bound
import QtQuick
import "../parts"

// A side's piece and name; where there is room, its place and the bonus cards that it can still play.
Plate {
    id: chip

    required property var player
    readonly property bool roomy: height > 100

    radius: 20
    border.color: player.match_point ? Theme.accent : Theme.seat(player.colour)
    border.width: player.match_point || player.turn ? 7 : 2

    Token {
        id: token

        x: chip.roomy ? 10 : 2
        y: (chip.height - height) / 2
        width: chip.roomy ? 80 : 72
        player: chip.player
    }

    Words {
        x: token.x + token.width + 4
        y: chip.roomy ? 12 : 4
        width: chip.width - x - 6
        height: chip.roomy ? 66 : chip.height - 8
        size: 48
        font.letterSpacing: text.length > 20 ? -1 : 0
        horizontalAlignment: Text.AlignLeft
        text: chip.player.name
    }

    Words {
        x: token.x + token.width + 4
        y: 78
        width: chip.width - x - 14 - 70 * chip.player.cards.length
        height: 60
        visible: chip.roomy
        size: 48
        horizontalAlignment: Text.AlignLeft
        color: Theme.quiet
        text: chip.player.place
    }

    Repeater {
        model: ["mute", "change", "skip"]

        Icon {
            required property string modelData
            readonly property int place: chip.player.cards.indexOf(modelData)

            x: chip.width - 12 - 70 * (chip.player.cards.length - place)
            y: 80
            visible: place >= 0
            size: 56
            name: modelData
        }
    }
}

import QtQuick
import "../parts"

// A player's piece: the side's colour and number.
Rectangle {
    id: token

    required property var player

    width: 104
    height: width
    radius: width / 2
    color: Theme.text
    border.color: Theme.ink
    border.width: width * 0.06

    Rectangle {
        anchors.fill: parent
        anchors.margins: token.width * 0.11
        radius: width / 2
        color: Theme.seat(token.player?.colour ?? 1)

        Words {
            anchors.centerIn: parent
            width: token.width * 0.74
            height: token.width * 0.8
            display: true
            size: token.width * 0.64
            color: Theme.over(Theme.seat(token.player?.colour ?? 1))
            text: token.player?.side ?? ""
        }
    }
}

import QtQuick
import "../parts"

// A player's piece: the seat's colour and number.
Rectangle {
    id: token

    required property var player

    height: width
    radius: width / 2
    color: Theme.ink
    border.color: Theme.text
    border.width: Math.max(2, width * 0.04)

    Pill {
        anchors.centerIn: parent
        width: 70
        height: 70
        scale: token.width / 100
        border.width: 0
        size: height * 0.8
        display: true
        color: Theme.seat(token.player?.colour ?? 1)
        text: token.player?.side ?? ""
    }
}

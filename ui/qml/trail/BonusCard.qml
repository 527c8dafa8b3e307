import QtQuick
import "../parts"

// One of the three bonus cards, and where it is.
Plate {
    id: card

    required property var bonus
    readonly property int holders: bonus.holders.length

    radius: 16
    opacity: holders ? 1 : 0.45
    border.color: holders === 1 ? Theme.seat(bonus.holders[0]) : Theme.edge
    border.width: holders === 1 ? 5 : 3
    onHoldersChanged: flash.fire()

    Icon {
        x: 12
        y: (card.height - height) / 2
        size: 52
        name: card.bonus.card
    }

    Words {
        x: 68
        y: 8
        width: card.width - 78
        height: 56
        size: 28
        text: card.bonus.name
    }

    Words {
        x: 68
        y: 64
        width: card.width - 78
        height: 36
        size: 28
        color: card.holders === 1 ? card.border.color : Theme.quiet
        text: card.bonus.where
    }

    Flash {
        id: flash
    }
}

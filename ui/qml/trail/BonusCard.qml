import QtQuick
import "../parts"

// One of the three bonus cards, and where it is.
Plate {
    id: card

    required property var bonus
    required property var players
    readonly property int holders: bonus.holders.length
    readonly property var holder: holders === 1 ? players.find(player => player.cards.includes(bonus.card)) ?? null : null

    radius: 20
    color: holders ? Theme.raised : Theme.stage
    border.color: holder ? Theme.seat(holder.colour) : holders ? Theme.accent : Theme.raised
    border.width: 5
    onHoldersChanged: flash.fire()

    Icon {
        x: 18
        y: (card.height - height) / 2
        size: 72
        opacity: card.holders ? 1 : 0.3
        name: card.bonus.card
    }

    Words {
        x: 102
        y: 6
        width: card.width - 114
        height: 60
        size: 48
        horizontalAlignment: Text.AlignLeft
        font.strikeout: !card.holders
        text: card.bonus.name
    }

    Words {
        x: 102
        y: 62
        width: card.width - 114
        height: 60
        size: 48
        horizontalAlignment: Text.AlignLeft
        color: Theme.quiet
        // A long name gives way to the number on the team's piece.
        text: card.holder && card.bonus.where.length > 22 ? qsTr("Held by team %1").arg(card.holder.side) : card.bonus.where
    }

    Flash {
        id: flash
    }
}

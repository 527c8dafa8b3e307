pragma ComponentBehavior: Bound
import QtQuick

// A card for each team or player, in its seat's colour.
Item {
    id: root

    required property var sides
    property int columns: sides.length > 9 ? 4 : Math.min(3, sides.length)
    property int tallest: height
    readonly property int rows: Math.max(1, Math.ceil(sides.length / columns))
    readonly property int gap: rows > 2 ? 10 : 18
    readonly property int cardHeight: Math.min(tallest, (height - gap * (rows - 1)) / rows)

    Flow {
        anchors.centerIn: parent
        width: root.width
        spacing: root.gap

        Repeater {
            model: root.sides.length

            Plate {
                id: card

                required property int index
                readonly property var side: root.sides[index]

                width: Math.floor((root.width - root.gap * (root.columns - 1)) / root.columns)
                height: root.cardHeight
                color: side?.starred ? border.color : Theme.panel
                border.color: Theme.seat(side?.colour ?? 1)
                border.width: 5

                Words {
                    x: 16
                    y: 8
                    width: card.width - 32
                    height: note.text ? card.height * 0.46 : card.height - 16
                    display: true
                    size: Math.min(66, card.height * (note.text ? 0.39 : 0.5))
                    color: card.side?.starred ? note.color : card.border.color
                    text: card.side?.name ?? ""
                }

                Words {
                    id: note

                    x: 16
                    y: card.height * 0.5
                    width: card.width - 32
                    height: card.height * 0.5 - 10
                    size: card.height * 0.34
                    color: Theme.over(card.color)
                    text: card.side?.note ?? ""
                }

                Pop {
                    target: card
                    running: card.visible
                }
            }
        }
    }
}

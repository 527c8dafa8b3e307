pragma ComponentBehavior: Bound
import QtQuick

// A card for each team or player, in its seat's colour.
Item {
    id: root

    required property var sides
    property int columns: Math.min(3, sides.length)
    property int cardHeight: 150

    Flow {
        anchors.centerIn: parent
        width: root.width
        spacing: 18

        Repeater {
            model: root.sides.length

            Plate {
                id: card

                required property int index
                readonly property var side: root.sides[index]

                width: Math.floor((root.width - 18 * (root.columns - 1)) / root.columns)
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
                    size: card.height * 0.39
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

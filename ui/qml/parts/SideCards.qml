pragma ComponentBehavior: Bound
import QtQuick

// A card for each team or player, with its lamp and number.
Item {
    id: root

    required property var sides
    property int columns: sides.length > 6 && width > 1200 ? 4 : Math.min(width > 1200 ? 3 : sides.length > 8 ? 3 : 2, sides.length)
    property int tallest: height
    readonly property int rows: Math.max(1, Math.ceil(sides.length / columns))
    readonly property int gap: rows > 2 ? 6 : 18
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
                readonly property bool noted: (side?.note ?? "") !== ""
                // A low card has room for a note only beside the name.
                readonly property bool stacked: noted && height >= 100
                readonly property int aside: noted && !stacked && side.note.length <= 6 ? 110 : 0

                width: Math.floor((root.width - root.gap * (root.columns - 1)) / root.columns)
                height: root.cardHeight
                color: side?.starred ? border.color : Theme.panel
                border.color: Theme.seat(side?.colour ?? 1)
                border.width: 5

                Pill {
                    id: lamp

                    x: 10
                    y: (card.height - height) / 2
                    width: height
                    height: Math.max(54, Math.min(96, card.height * 0.55))
                    size: height * 0.6
                    display: true
                    color: card.side?.starred ? Theme.text : card.border.color
                    text: card.side?.side ?? ""
                }

                Label {
                    x: lamp.width + 18
                    y: card.stacked ? 2 : 0
                    width: card.width - x - 12 - card.aside
                    height: card.stacked ? card.height / 2 : card.height
                    size: Math.min(66, card.height * 0.42)
                    color: Theme.over(card.color)
                    text: card.side?.name ?? ""
                }

                Label {
                    x: card.stacked ? lamp.width + 18 : card.width - 118
                    y: card.stacked ? card.height / 2 - 2 : 0
                    width: card.stacked ? card.width - lamp.width - 30 : 110
                    height: card.stacked ? card.height / 2 : card.height
                    visible: card.stacked || card.aside > 0
                    size: Math.min(72, card.height * 0.36)
                    color: card.side?.starred ? Theme.over(card.color) : Theme.accent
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

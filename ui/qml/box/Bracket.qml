pragma ComponentBehavior: Bound
import QtQuick
import "../parts"

// A knock-out's rounds from left to right, with the next tie lit.
Scene {
    id: bracket

    readonly property int pitch: (Theme.safeWidth + 28) / view.rounds.length

    PageTitle {
        height: 110
        text: bracket.view.title
    }

    Repeater {
        model: bracket.view.rounds

        Item {
            id: round

            required property int index
            required property var modelData
            readonly property var ties: modelData[1]

            x: Theme.left + index * bracket.pitch
            y: 170
            width: bracket.pitch - 28

            Words {
                width: round.width
                height: 56
                display: true
                text: round.modelData[0]
            }

            Repeater {
                model: round.ties

                Plate {
                    id: tie

                    required property int index
                    required property var modelData
                    readonly property real share: 660 / round.ties.length

                    y: 60 + index * share + (share - height) / 2
                    width: round.width
                    height: Math.min(230, share - 14)
                    radius: 20
                    border.color: modelData.next ? Theme.accent : Theme.edge
                    border.width: modelData.next ? 9 : 3

                    Repeater {
                        model: tie.modelData.sides

                        Pill {
                            required property int index
                            required property var modelData
                            readonly property bool beaten: !modelData.starred && tie.modelData.sides.some(side => side.starred)

                            x: 13
                            y: 13 + index * (height + 4)
                            width: tie.width - 26
                            height: tie.height / 2 - 15
                            radius: 12
                            size: 56
                            shrinks: false
                            color: modelData.name && !beaten ? Theme.seat(modelData.colour) : Theme.raised
                            text: (modelData.starred ? "★ " : "") + (modelData.name || "?")
                        }
                    }
                }
            }
        }
    }

    Label {
        x: Theme.left
        y: 894
        width: Theme.safeWidth
        height: 62
        text: bracket.view.note
    }
}

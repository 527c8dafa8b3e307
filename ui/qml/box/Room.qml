pragma ComponentBehavior: Bound
import QtQuick
import "../parts"

// Ask the room. It is given numbers alone, so no reply can show.
Scene {
    id: room

    readonly property var counts: view.counts ?? []
    readonly property int column: 940

    Headline {
        x: Theme.left
        y: Theme.top
        width: room.column
        height: 130
        size: 104
        text: qsTr("Ask the room")
    }

    Headline {
        x: Theme.left
        y: 190
        width: room.column
        height: 250
        size: 220
        color: Theme.text
        text: room.counts.reduce((sum, count) => sum + count, 0)
    }

    Words {
        x: Theme.left
        y: 440
        width: room.column
        height: 64
        size: 52
        text: qsTr("Replies so far")
    }

    Words {
        x: Theme.left
        y: 520
        width: room.column
        height: 112
        color: Theme.quiet
        text: room.view.asking ? qsTr("Scan the players' code. No names are kept.") : qsTr("The host is checking the replies.")
    }

    Column {
        x: Theme.width - Theme.left - 740
        y: (Theme.height - height) / 2
        spacing: 12

        Repeater {
            model: room.counts.length

            Plate {
                id: row

                required property int index
                readonly property int count: room.counts[index] ?? 0

                width: 740
                height: 86

                Rectangle {
                    x: 6
                    y: 6
                    width: (row.width - 12) * row.count / Math.max(10, ...room.counts)
                    height: row.height - 12
                    radius: Theme.radius - 6
                    color: Theme.light

                    Behavior on width {
                        NumberAnimation {
                            duration: Theme.steady
                        }
                    }
                }

                Words {
                    x: 32
                    width: 500
                    height: row.height
                    size: 48
                    horizontalAlignment: Text.AlignLeft
                    text: qsTr("Question %1").arg(row.index + 1)
                }

                Words {
                    x: 548
                    width: 160
                    height: row.height
                    display: true
                    size: 58
                    color: Theme.accent
                    horizontalAlignment: Text.AlignRight
                    text: row.count
                }
            }
        }
    }
}

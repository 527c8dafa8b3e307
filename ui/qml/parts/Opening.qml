pragma ComponentBehavior: Bound
import QtQuick

// A game's title, spelled out tile by tile to its sting. Nothing waits for it: any other cue ends it.
Item {
    id: opening

    property string title
    property string sting
    property var colours: [Theme.accent]
    property bool hopping: false
    property real time: 0
    readonly property real step: Math.min(250, (width - 2 * Theme.left) / title.length)

    function hear(cue: string) {
        if (cue === sting && !Theme.still)
            clock.restart();
        else if (cue !== "")
            clock.stop();
    }

    visible: clock.running

    Repeater {
        model: opening.title.length

        Rectangle {
            id: tile

            required property int index
            readonly property real arrived: Math.max(0, Math.min(1, (opening.time - index * 0.75 / opening.title.length) / 0.25))
            readonly property real cheer: Math.sin(Math.PI * Math.max(0, Math.min(1, (opening.time - 1.3 - index * 0.03) / 0.35)))

            x: opening.width / 2 + (index - opening.title.length / 2) * opening.step + 5
            y: (opening.height - height) / 2 - cheer * 44 - (opening.hopping ? Math.sin(arrived * Math.PI) * 130 - Math.sin(index * 0.9) * 60 : 0)
            width: opening.step - 10
            height: opening.hopping ? width : width * 1.3
            visible: arrived > 0 && letter.text !== " "
            radius: opening.hopping ? width / 2 : 24
            color: opening.colours[index % opening.colours.length]
            border.color: Theme.text
            border.width: 7
            transform: Scale {
                origin.y: tile.height / 2
                yScale: opening.hopping ? 1 : tile.arrived
            }

            Words {
                id: letter

                anchors.fill: parent
                display: true
                size: tile.height * 0.72
                color: Theme.ink
                text: opening.title.charAt(tile.index).toUpperCase()
            }
        }
    }

    NumberAnimation {
        id: clock

        target: opening
        property: "time"
        from: 0
        to: 2.1
        duration: 2100
    }
}

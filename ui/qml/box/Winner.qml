import QtQuick
import "../parts"

Scene {
    id: finale

    readonly property bool earlier: view.earlier.length > 0 && view.sides.length <= 4

    Marquee {
        id: sign

        x: 210
        y: finale.earlier || finale.view.sides.length > 4 ? Theme.top : 110
        width: 1500
        height: 440

        Icon {
            x: 60
            y: 100
            size: 240
            name: "trophy"
            visible: finale.view.won
        }

        Icon {
            x: sign.width - 300
            y: 100
            size: 240
            name: "trophy"
            visible: finale.view.won
        }

        Words {
            x: 320
            y: 66
            width: sign.width - 2 * x
            height: 80
            display: true
            size: 64
            text: finale.view.won ? qsTr("The winner") : ""
        }

        Headline {
            x: 320
            y: finale.view.won ? 140 : 105
            width: sign.width - 2 * x
            height: 230
            size: 190
            text: finale.view.title
        }
    }

    Words {
        x: Theme.left
        y: sign.y + sign.height + 12
        width: Theme.safeWidth
        height: 76
        size: 56
        text: finale.view.note
    }

    SideCards {
        x: sides.length > 2 ? Theme.left : 310
        y: sign.y + sign.height + 100
        width: Theme.width - 2 * x
        height: finale.earlier ? 190 : Theme.height - Theme.top - y
        columns: sides.length > 4 && sides.length < 7 ? 3 : Math.min(4, sides.length)
        tallest: 260
        sides: finale.view.sides
    }

    Words {
        x: Theme.left
        y: 830
        width: 260
        height: 180
        display: true
        color: Theme.quiet
        text: finale.earlier ? qsTr("Earlier tonight") : ""
    }

    ResultList {
        x: 380
        y: 826
        width: Theme.width - Theme.left - x
        lineHeight: 90
        visible: finale.earlier
        most: 2
        results: finale.view.earlier
    }

    Loader {
        active: finale.visible && finale.view.won && !entrance.running
        sourceComponent: Confetti {}
    }

    Pop {
        id: entrance

        target: sign
        running: finale.visible
    }
}

import QtQuick
import "../parts"

// One line of the dot-matrix board. It flips when what it holds changes.
Item {
    id: slot

    property string label
    property var cell: ({})
    // What is on the face now; it follows `cell` half-way through the flip.
    property var face: ({})
    readonly property string key: JSON.stringify(cell)
    readonly property int size: 76
    readonly property color lit: face.missed ? Theme.bad : face.found || face.stored ? Theme.ledOn : face.text ? Theme.ledSpare : Theme.ledDim

    height: 90
    onKeyChanged: {
        flip.stop();
        if (cell.text === undefined && !cell.missed) {
            // An answer taken back must leave the screen at once.
            face = cell;
            turn.yScale = 1;
            points.opacity = 1;
        } else {
            turn.yScale = 0.8;
            flip.start();
        }
    }
    Component.onCompleted: face = cell
    transform: Scale {
        id: turn

        origin.y: slot.height / 2
    }

    Words {
        width: slot.size * 0.9
        height: slot.height
        visible: slot.label !== ""
        display: true
        size: slot.size
        color: slot.face.text ? slot.lit : Theme.ledOn
        text: slot.label
    }

    Words {
        x: slot.label ? slot.size * 1.2 : 0
        width: slot.width - x - Math.max(slot.size * 1.5, points.contentWidth) - 24
        height: slot.height
        display: true
        size: slot.size
        font.capitalization: Font.AllUppercase
        font.letterSpacing: 2
        horizontalAlignment: Text.AlignLeft
        color: slot.lit
        text: slot.face.text ?? (slot.face.missed ? "X X X" : "")

        Rectangle {
            y: slot.height / 2 - height / 2
            width: parent.width
            height: slot.face.stored ? 36 : 12
            visible: parent.text === ""
            color: slot.lit
        }
    }

    Words {
        id: points

        x: slot.width - width
        width: slot.size * 3.1
        height: slot.height
        display: true
        size: slot.size
        horizontalAlignment: Text.AlignRight
        color: slot.face.bonus && slot.face.found ? Theme.good : slot.lit
        text: slot.face.text && !slot.face.said ? slot.face.points + (slot.face.bonus ? "+" + slot.face.bonus : "") : slot.face.missed ? "0" : "--"
    }

    SequentialAnimation {
        id: flip

        NumberAnimation {
            target: turn
            property: "yScale"
            to: 0
            duration: Theme.quick * 0.6
        }

        ScriptAction {
            script: slot.face = slot.cell
        }

        NumberAnimation {
            target: turn
            property: "yScale"
            to: 1
            duration: Theme.quick * 1.4
            easing.type: Easing.OutBack
        }

        SequentialAnimation {
            loops: slot.cell.bonus && slot.cell.found && !Theme.still ? 4 : 0

            NumberAnimation {
                target: points
                property: "opacity"
                to: 0.1
                duration: Theme.blink
            }

            NumberAnimation {
                target: points
                property: "opacity"
                to: 1
                duration: Theme.blink
            }
        }
    }
}

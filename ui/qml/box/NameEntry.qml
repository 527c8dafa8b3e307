pragma ComponentBehavior: Bound
import QtQuick
import "../parts"

// The name so far, above the letters on the dial.
Item {
    id: root

    required property string entry
    required property var letters
    required property int cursor

    Pill {
        x: 40
        width: root.width - 80
        height: 110
        radius: 16
        color: Theme.text
        text: root.entry + "_"
    }

    Grid {
        x: 40
        y: 150
        columns: 10

        Repeater {
            model: root.letters.length

            Pill {
                required property int index

                width: 66
                height: 84
                radius: 14
                size: 40
                border.width: 0
                color: index === root.cursor ? Theme.accent : Theme.panel
                text: root.letters[index]?.[0].trim() || "_"
            }
        }
    }
}

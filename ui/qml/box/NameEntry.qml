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
        text: root.entry.slice(-24) + "_"
    }

    Grid {
        x: 40
        y: 130
        columns: 10

        Repeater {
            model: root.letters.length

            Pill {
                required property int index

                width: 66
                height: 66
                radius: 14
                size: 40
                border.width: 0
                color: index === root.cursor ? Theme.accent : Theme.panel
                text: root.letters[index]?.[0].trim() || "_"
            }
        }
    }
}

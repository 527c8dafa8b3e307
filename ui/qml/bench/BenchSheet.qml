pragma ComponentBehavior: Bound
import QtQuick
import "../parts"

// The host's view in large print, above the pad's small screen.
Item {
    id: sheet

    required property var host

    component Line: Words {
        width: sheet.width
        horizontalAlignment: Text.AlignLeft
    }

    Line {
        height: 32
        display: true
        size: 24
        color: Theme.accent
        text: sheet.host.title
    }

    Line {
        y: 32
        height: 76
        size: 21
        verticalAlignment: Text.AlignTop
        text: sheet.host.text
    }

    Repeater {
        model: 8

        Line {
            required property int index
            readonly property var row: sheet.host.rows[index]

            y: 110 + index * height
            height: Math.floor(176 / Math.max(4, Math.min(8, sheet.host.rows.length)))
            size: Math.min(28, height - 3)
            visible: row !== undefined
            color: row?.found ? Theme.good : Theme.text
            font.strikeout: row?.found ?? false
            text: row ? (row.number ? row.number + "   " : "") + (row.starred ? "* " : "") + row.text + (row.also.length ? "  (" + row.also.join(", ") + ")" : "") : ""
        }
    }

    Line {
        y: 287
        height: 23
        size: 18
        color: Theme.quiet
        text: sheet.host.prompt
    }
}

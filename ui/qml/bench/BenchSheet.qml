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
        font.pixelSize: 24
        color: Theme.accent
        text: sheet.host.title
    }

    Line {
        y: 32
        height: 76
        font.pixelSize: 21
        verticalAlignment: Text.AlignTop
        text: sheet.host.text
    }

    Repeater {
        model: 8

        Item {
            id: line

            required property int index
            readonly property var row: sheet.host.rows[index]
            readonly property int size: Math.min(26, height - 3)
            readonly property color ink: row?.found ? Theme.good : Theme.text

            y: 110 + index * height
            width: sheet.width
            height: Math.floor(176 / Math.max(4, Math.min(8, sheet.host.rows.length)))
            visible: row !== undefined

            Line {
                id: answer

                width: sheet.width - (worth.text ? worth.width : 0)
                height: line.height
                font.pixelSize: line.size
                color: line.ink
                font.strikeout: line.row?.found ?? false
                text: line.row ? (line.row.number ? line.row.number + "   " : "") + (line.row.starred ? "* " : "") + line.row.text : ""
            }

            // Other wordings take what room is left, or the top answer, which has the most, would be the smallest.
            Line {
                x: answer.contentWidth + 10
                width: Math.max(0, answer.width - x)
                height: line.height
                font.pixelSize: Math.min(16, line.size)
                minimumPixelSize: 13
                elide: Text.ElideRight
                wrapMode: line.height < 40 ? Text.NoWrap : Text.Wrap
                color: Theme.quiet
                text: line.row?.also.join(", ") ?? ""
            }

            Line {
                id: worth

                x: sheet.width - width
                width: 62
                height: line.height
                font.pixelSize: line.size
                horizontalAlignment: Text.AlignRight
                color: line.row?.bonus ? Theme.accent : Theme.quiet
                text: line.row?.value ?? ""
            }
        }
    }

    Line {
        y: 287
        height: 23
        font.pixelSize: 18
        color: Theme.quiet
        text: sheet.host.prompt
    }
}

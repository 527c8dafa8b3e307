pragma ComponentBehavior: Bound
import QtQuick
import "../parts"

// The golden surround of the board, with its bulbs. It is four strips, which take little memory.
Item {
    id: frame

    property color ground
    readonly property int rim: 26

    function bulbs(length: real, upright: bool): string {
        const count = Math.round(length / 46);
        let svg = "";
        for (let n = 0.5; n < count; n++)
            svg += `<circle ${upright ? "cy" : "cx"}="${n * length / count}" ${upright ? "cx" : "cy"}="${rim / 2}" r="7.5" fill="#fff" stroke="${Qt.darker(Theme.accent, 1.7)}" stroke-width="2.5"/>`;
        return svg;
    }

    Repeater {
        model: 2

        Drawing {
            required property int index

            y: index * (frame.height - height)
            width: frame.width
            height: frame.rim
            svg: `<rect y="${-index * height}" width="${width}" height="${2 * height}" rx="${height}" fill="${Theme.accent}"/>` + frame.bulbs(width, false)
        }
    }

    Repeater {
        model: 2

        Drawing {
            required property int index

            x: index * (frame.width - width)
            y: frame.rim - 1
            width: frame.rim
            height: frame.height - 2 * y
            svg: `<rect width="${width}" height="${height}" fill="${Theme.accent}"/>` + frame.bulbs(height, true)
        }
    }

    // Plain, so that with no GPU nothing behind it is drawn.
    Rectangle {
        anchors.fill: parent
        anchors.margins: frame.rim
        color: frame.ground
    }
}

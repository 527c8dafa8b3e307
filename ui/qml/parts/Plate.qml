import QtQuick

// A panel of the set, lit from above.
Rectangle {
    id: plate

    color: Theme.panel
    radius: Theme.radius
    border.color: Theme.edge
    border.width: 3

    // With no GPU, only a plain rectangle spares the drawing of what lies behind it.
    Rectangle {
        anchors.fill: parent
        anchors.margins: plate.border.width + plate.radius * 0.3
        visible: GraphicsInfo.api === GraphicsInfo.Software && plate.height > 150
        color: plate.color
    }

    Image {
        x: plate.radius
        y: plate.border.width
        width: plate.width - 2 * x
        height: Math.min(plate.height / 2, 96)
        smooth: false
        source: "art/sheen.svg"
    }
}

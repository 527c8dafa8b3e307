import QtQuick

// Display type with depth.
Item {
    id: headline

    property alias text: face.text
    property alias size: face.size
    property alias color: face.color

    Words {
        objectName: "shadow"
        y: Math.max(3, face.fontInfo.pixelSize * 0.055)
        width: headline.width
        height: headline.height
        display: true
        size: face.size
        text: face.text
        color: Qt.darker(face.color, 3.2)
    }

    Words {
        id: face

        anchors.fill: parent
        display: true
        size: 120
        color: Theme.accent
    }
}

import QtQuick
import "../parts"

// The card's picture, as large as the stage allows, over its title.
Item {
    id: frame

    property alias picture: image.picture
    property string title

    Rectangle {
        anchors.fill: parent
        color: Theme.ink
    }

    Picture {
        id: image

        x: 6
        y: 6
        width: frame.width - 12
        height: 760
    }

    Headline {
        anchors.fill: image
        anchors.margins: 60
        visible: image.missing
        size: 90
        text: qsTr("This picture is missing")
    }

    Words {
        x: 20
        y: 768
        width: frame.width - 40
        height: frame.height - y - 2
        size: 48
        text: frame.title
    }
}

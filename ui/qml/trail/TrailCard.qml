import QtQuick
import "../parts"

// The card's face: its picture, its theme, or Pot Luck. With no card, its back.
Plate {
    id: face

    property var card
    property var picture
    readonly property bool pictured: card?.kind === "picture"
    property string taken

    // One picture at a time: Qt never frees a load that was cancelled.
    function follow() {
        if (image.status !== Image.Loading)
            taken = picture ?? "";
    }

    onPictureChanged: follow()
    border.color: Theme.accent
    border.width: 6
    color: Theme.raised

    Image {
        id: image

        anchors.fill: parent
        anchors.margins: 14
        asynchronous: true
        autoTransform: true
        cache: false
        fillMode: Image.PreserveAspectFit
        sourceSize: Qt.size(width * Theme.zoom, height * Theme.zoom)
        source: face.taken
        visible: face.taken === face.picture
        onStatusChanged: Qt.callLater(face.follow)
    }

    Item {
        anchors.fill: parent
        visible: face.picture === "" || (image.visible && image.status === Image.Error)

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            y: 44
            spacing: 22

            Repeater {
                model: 4

                ColourMark {
                    required property int index

                    width: 76
                    colour: index
                }
            }
        }

        Headline {
            x: 40
            y: 140
            width: face.width - 80
            height: face.height - 190
            size: 90
            text: face.pictured ? qsTr("This picture is missing") : face.card ? face.card.title || face.card.label : qsTr("Colour Trail")
        }
    }
}

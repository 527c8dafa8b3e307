pragma ComponentBehavior: Bound
import QtQuick
import "../parts"

// The card's face: its picture, its theme, or Pot Luck. With no card, its back.
Plate {
    id: face

    property var card
    property var picture
    readonly property bool pictured: card?.kind === "picture"

    border.color: Theme.accent
    border.width: 6
    color: Theme.raised

    Picture {
        id: image

        anchors.fill: parent
        anchors.margins: 14
        picture: face.picture
    }

    Item {
        anchors.fill: parent
        visible: image.missing

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            y: 44
            spacing: 22

            Repeater {
                model: 4

                ColourMark {
                    required property int index

                    visible: index < (face.card?.size ?? 4)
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

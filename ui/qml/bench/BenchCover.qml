pragma ComponentBehavior: Bound
import QtQuick
import "../parts"

// Over the answers, while the room can see this screen.
Rectangle {
    id: cover

    required property bool phonesAllowed

    signal usePhone
    signal lift

    component Choice: Rectangle {
        id: choice

        property string label

        signal chosen

        width: cover.width - 40
        height: 72
        radius: 14
        Accessible.role: Accessible.Button
        Accessible.name: label
        Accessible.onPressAction: chosen()

        Words {
            anchors.fill: parent
            anchors.margins: 10
            font.pixelSize: 28
            color: Theme.over(choice.color)
            text: choice.label
        }

        MouseArea {
            anchors.fill: parent
            onClicked: choice.chosen()
        }
    }

    color: Theme.ink

    Column {
        anchors.centerIn: parent
        spacing: 18

        Words {
            width: cover.width - 40
            height: 150
            font.pixelSize: 30
            text: qsTr("The room can see this screen, so the answers are hidden.")
        }

        Choice {
            objectName: "use a phone"
            visible: cover.phonesAllowed
            color: Theme.accent
            label: qsTr("Host from a phone")
            onChosen: cover.usePhone()
        }

        Choice {
            objectName: "show the answers"
            color: Theme.raised
            label: qsTr("Show the answers here")
            onChosen: cover.lift()
        }
    }
}

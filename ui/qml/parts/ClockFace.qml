import QtQuick

Rectangle {
    id: face

    property var clock: null
    readonly property int seconds: clock?.left ?? 0
    readonly property bool urgent: seconds <= 3 || (seconds <= 10 && (clock?.length ?? 0) > 20)

    visible: clock !== null
    height: width
    radius: width / 2
    color: urgent ? Theme.bad : Theme.panel
    border.color: clock?.running ? Theme.text : Theme.quiet
    border.width: width * 0.05

    Words {
        anchors.fill: parent
        anchors.margins: face.width * 0.16
        display: true
        size: face.width * 0.57
        text: face.seconds
    }

    Pill {
        y: face.height - height
        width: face.width
        height: face.height * 0.22
        text: face.clock && !face.clock.running && face.seconds > 0 ? qsTr("Stopped") : ""
    }
}

import QtQuick

Rectangle {
    id: face

    property var clock: null
    readonly property int seconds: clock?.left ?? 0
    readonly property bool urgent: seconds <= 3 || (seconds <= 10 && (clock?.length ?? 0) > 20)

    visible: clock !== null
    height: width
    radius: width / 2
    color: urgent ? Qt.darker(Theme.bad, 1.35) : Theme.panel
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
        x: (face.width - width) / 2
        y: face.height - height / 2
        width: 210
        height: 52
        size: Theme.least
        text: face.clock && !face.clock.running && face.seconds > 0 ? qsTr("Stopped") : ""
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import "../parts"

// A team's name and score. The team in play has a border; above are its strikes, or a warning of its steal.
Item {
    id: pod

    required property var team
    property bool mirrored: false
    property string note
    readonly property color tint: Theme.seat(team.colour)
    readonly property string warning: team.warning

    function buzzed() {
        if (team.lit)
            flash.fire();
    }

    width: 690
    height: 206
    onWarningChanged: if (warning) alarm.restart()

    Item {
        x: pod.mirrored ? pod.width - width : 0
        width: 380
        height: 70

        Pill {
            anchors.fill: parent
            visible: text !== "" && !pod.warning && !pod.team.strikes
            size: 46
            color: Theme.ink
            text: pod.note
        }

        Repeater {
            model: 3

            Icon {
                required property int index

                x: 66 + index * 84
                y: -4
                size: 78
                name: "cross"
                visible: index < pod.team.strikes
            }
        }

        Pill {
            id: tab

            anchors.fill: parent
            size: 46
            color: Theme.text
            text: pod.warning
        }
    }

    Plate {
        id: plate

        y: 78
        width: pod.width
        height: 128
        color: pod.team.lit ? pod.tint : Theme.panel
        border.color: pod.team.in_play ? Theme.accent : pod.tint
        border.width: pod.team.in_play ? 12 : 4

        Words {
            x: pod.mirrored ? 250 : 24
            y: 6
            width: pod.width - 274
            height: 116
            display: true
            size: text.length > 13 ? 48 : 60
            color: Theme.over(plate.color)
            text: pod.team.name
        }

        Rectangle {
            x: pod.mirrored ? 14 : pod.width - width - 14
            y: 14
            width: 224
            height: 100
            radius: 14
            color: pod.tint

            Counter {
                anchors.fill: parent
                anchors.leftMargin: 8
                anchors.rightMargin: 8
                size: 84
                color: Theme.over(pod.tint)
                value: pod.team.score
            }
        }

        Flash {
            id: flash
        }
    }

    Pop {
        id: alarm

        target: tab
    }
}

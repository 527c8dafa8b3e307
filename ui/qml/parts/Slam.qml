pragma ComponentBehavior: Bound
import QtQuick

// Crosses that slam onto the screen, then lift.
Row {
    id: slam

    property int count: 1
    property int size: 340

    function hit(crosses: int) {
        count = crosses;
        motion.restart();
    }

    function lift() {
        motion.stop();
    }

    visible: motion.running

    Repeater {
        model: 5

        Icon {
            required property int index

            visible: index < slam.count
            size: slam.size
            smooth: GraphicsInfo.api !== GraphicsInfo.Software
            name: "cross"
        }
    }

    SequentialAnimation {
        id: motion

        NumberAnimation {
            target: slam
            property: "scale"
            from: 1.35
            to: 1
            duration: Theme.quick
            easing.type: Easing.InQuad
        }

        PauseAnimation {
            duration: 950
        }
    }
}

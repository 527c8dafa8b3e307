pragma ComponentBehavior: Bound
import QtQuick
import "../parts"

Scene {
    id: page

    PageTitle {
        text: page.view.title
    }

    Repeater {
        model: page.view.steps

        Plate {
            id: step

            required property int index
            required property var modelData

            x: Theme.left
            y: 210 + index * (height + 16)
            width: Theme.safeWidth
            height: 830 / page.view.steps.length - 16

            Pill {
                x: 28
                y: (step.height - height) / 2
                width: 100
                height: 100
                display: true
                color: Theme.seat(step.index + 1)
                text: step.index + 1
            }

            Words {
                x: 156
                y: 10
                width: 420
                height: step.height - 20
                display: true
                size: 58
                color: Theme.accent
                horizontalAlignment: Text.AlignLeft
                text: step.modelData.title
            }

            Words {
                x: 600
                y: 10
                width: step.width - 630
                height: step.height - 20
                size: 50
                horizontalAlignment: Text.AlignLeft
                text: step.modelData.text
            }
        }
    }
}

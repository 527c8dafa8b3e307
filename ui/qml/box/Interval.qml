import QtQuick
import "../parts"

Scene {
    id: interval

    Logo {
        x: 410
        y: Theme.top
        width: 1100
        height: 380
    }

    Headline {
        x: Theme.left
        y: 460
        width: Theme.safeWidth
        height: interval.view.clock ? 230 : 440
        color: Theme.text
        text: interval.view.message
    }

    Headline {
        x: Theme.left
        y: 700
        width: Theme.safeWidth
        height: 240
        size: 200
        text: interval.view.clock
    }
}

import QtQuick
import "../parts"

// The holding screen.
Scene {
    id: pause

    Logo {
        x: 460
        y: 80
        width: 1000
        height: 320
    }

    Headline {
        x: Theme.left
        y: 430
        width: Theme.safeWidth
        height: 150
        color: Theme.text
        text: pause.view.title
    }

    Words {
        x: Theme.left
        y: 586
        width: Theme.safeWidth
        height: 70
        size: 54
        text: pause.view.note
    }

    SideCards {
        x: sides.length > 3 ? Theme.left : 260
        y: 670
        width: Theme.width - 2 * x
        height: 350
        tallest: 220
        sides: pause.view.sides
    }
}

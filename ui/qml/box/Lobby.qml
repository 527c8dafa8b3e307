import QtQuick
import "../parts"

// The chosen game and its sides, beside the menu.
Scene {
    id: lobby

    readonly property int column: 940
    readonly property bool crowded: inviting || view.sides.length > 6

    Logo {
        x: Theme.left
        y: Theme.top
        width: lobby.column
        height: 230
        visible: !lobby.crowded
    }

    Headline {
        id: title

        x: Theme.left
        y: lobby.crowded ? Theme.top : 296
        width: lobby.column
        height: 110
        size: 96
        text: lobby.view.title
    }

    Label {
        x: Theme.left
        y: title.y + 108
        width: lobby.column
        height: 56
        text: lobby.view.tagline
    }

    SideCards {
        x: Theme.left
        y: title.y + 176
        width: lobby.column
        height: (lobby.inviting ? 636 : 816) - y
        tallest: 170
        sides: lobby.view.sides
    }

    Label {
        x: Theme.left
        y: 826
        width: lobby.column
        height: 200
        size: 40
        visible: !lobby.inviting
        text: lobby.view.deck
    }
}

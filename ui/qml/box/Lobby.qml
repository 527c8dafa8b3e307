import QtQuick
import "../parts"

Scene {
    id: lobby

    readonly property int column: 940

    Logo {
        x: Theme.left
        y: Theme.top
        width: lobby.column
        height: lobby.inviting ? 224 : 330
    }

    Headline {
        x: Theme.left
        y: lobby.inviting ? 280 : 410
        width: lobby.column
        height: 110
        size: 96
        color: Theme.text
        text: lobby.view.title
    }

    Words {
        x: Theme.left
        y: lobby.inviting ? 382 : 526
        width: lobby.column
        height: 60
        text: lobby.view.tagline
    }

    SideCards {
        x: Theme.left
        y: lobby.inviting ? 444 : 606
        width: lobby.column
        height: lobby.inviting ? 192 : 290
        tallest: 170
        sides: lobby.view.sides
    }

    Words {
        x: Theme.left
        y: 916
        width: lobby.column
        height: 110
        size: 38
        visible: !lobby.inviting
        color: Theme.quiet
        text: lobby.view.deck
    }
}

import QtQuick
import "../parts"

// The idle loop: the sign, and each game in turn.
Scene {
    id: attract

    property int shown: 0
    readonly property var game: view.games[shown % view.games.length]

    Logo {
        id: logo

        x: 310
        y: attract.inviting ? 70 : 150
        width: 1300
        height: attract.inviting ? 320 : 440
    }

    Item {
        id: billing

        x: Theme.left
        y: logo.y + logo.height + 30
        width: Theme.safeWidth
        height: 220

        Headline {
            width: billing.width
            height: 130
            size: 110
            color: Theme.text
            text: attract.game.title
        }

        Words {
            y: 136
            width: billing.width
            height: 76
            size: 58
            text: attract.game.text
        }
    }

    Pill {
        x: attract.inviting ? 1124 : 610
        y: 900
        width: 700
        height: 90
        display: true
        text: qsTr("Press any button to play")
    }

    Pop {
        id: pop

        target: billing
    }

    Timer {
        interval: 7000
        repeat: true
        running: true
        onTriggered: {
            attract.shown++;
            logo.beat = 0;
            pop.restart();
        }
    }
}

import QtQuick
import "../parts"

// A side's name, and the one thing to know about it now.
Plate {
    id: chip

    required property var player

    function buzzed() {
        if (player.asked)
            flash.fire();
    }

    radius: 20
    color: player.asked ? Theme.seat(player.colour) : Theme.panel
    border.color: player.match_point ? Theme.accent : Theme.seat(player.colour)
    border.width: player.match_point ? 9 : player.turn ? 6 : 2

    Token {
        x: 14
        y: (chip.height - height) / 2
        width: 62
        player: chip.player
    }

    Words {
        id: name

        x: 84
        y: 8
        width: chip.width - 98
        height: 54
        display: true
        color: Theme.over(chip.color)
        text: chip.player.name
    }

    Words {
        x: 84
        y: 60
        width: chip.width - 98
        height: 40
        size: 30
        color: chip.player.asked ? name.color : chip.player.match_point || chip.player.muted ? Theme.accent : Theme.quiet
        text: [chip.player.match_point ? qsTr("One from winning!") : "", chip.player.muted].filter(part => part).join(" · ") || (chip.player.master ? qsTr("Question Master") : chip.player.place)
    }

    Flash {
        id: flash
    }
}

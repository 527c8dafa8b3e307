import QtQuick
import "../parts"

// A team's name and score. The team in play has a border.
Plate {
    id: pod

    required property var team
    readonly property color tint: Theme.seat(team.colour)

    function buzzed() {
        if (team.lit)
            flash.fire();
    }

    width: 270
    height: 290
    color: team.lit ? tint : Theme.panel
    border.color: team.in_play ? Theme.accent : tint
    border.width: team.in_play ? 16 : 3

    Words {
        x: 22
        y: 20
        width: pod.width - 44
        height: 104
        display: true
        size: 52
        color: pod.team.lit ? score.color : pod.tint
        text: pod.team.name
    }

    Counter {
        id: score

        x: 22
        y: 120
        width: pod.width - 44
        height: 148
        size: 124
        color: Theme.over(pod.color)
        value: pod.team.score
    }

    Flash {
        id: flash
    }
}

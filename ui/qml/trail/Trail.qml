pragma ComponentBehavior: Bound
import QtQuick
import "../parts"

Scene {
    id: trail

    readonly property var players: view.players
    readonly property bool teams: view.bonus.length > 0
    readonly property int asked: players.find(player => player.asked)?.colour ?? 0
    // As text, so that its spaces are laid out again only when it really changes.
    readonly property string path: view.path.join("")

    onCue: name => {
        if (name === "wrong")
            slam.hit(1);
        else if (name === "card")
            deal.restart();
        else if (name !== "" && name !== "pass_on")
            slam.lift();
        if (name === "buzz") {
            for (let index = 0; index < chips.count; index++)
                (chips.itemAt(index) as TrailPlayer).buzzed();
        }
    }

    TrailCard {
        id: card

        x: Theme.left
        y: Theme.top
        width: 736
        height: 500
        card: trail.view.card
        picture: trail.picture
    }

    TrailQuestion {
        id: question

        x: 852
        y: Theme.top
        width: 972
        height: 408
        view: trail.view
    }

    Pill {
        x: question.x
        y: 474
        width: trail.clock ? 520 : 620
        height: 80
        display: true
        color: trail.asked ? Theme.seat(trail.asked) : trail.view.phase === "open" ? Theme.accent : Theme.raised
        text: trail.view.status + (trail.margin ? "  ·  " + trail.margin : "")
    }

    ClockFace {
        x: 1382
        y: 466
        width: 96
        clock: trail.clock
    }

    Words {
        x: 1490
        y: 474
        width: 334
        height: 80
        size: 32
        color: Theme.quiet
        text: trail.view.master
    }

    TrailBoard {
        x: Theme.left
        y: 578
        width: Theme.safeWidth
        height: 318
        path: [...trail.path].map(Number)
        players: trail.players
        target: trail.view.target ?? -1
    }

    Repeater {
        id: chips

        model: trail.players.length

        TrailPlayer {
            required property int index

            x: Theme.left + (Theme.safeWidth - width) * index / (trail.players.length - 1)
            y: 916
            width: trail.teams ? 450 : Math.min(560, Theme.safeWidth / trail.players.length - 12)
            height: 110
            player: trail.players[index] ?? trail.players[0]
        }
    }

    Repeater {
        model: trail.view.bonus.length

        BonusCard {
            required property int index

            x: 566 + index * 268
            y: 916
            width: 252
            height: 110
            bonus: trail.view.bonus[index] ?? { card: "", name: "", where: "", holders: [] }
        }
    }

    Slam {
        id: slam

        x: card.x + (card.width - width) / 2
        y: 130
    }

    Pop {
        id: deal

        target: card
        from: 0.85
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import "../parts"

// Two shots: the card has the screen while it matters, and the trail between cards and when a piece moves.
Scene {
    id: trail

    readonly property var players: view.players
    readonly property var asked: players.find(player => player.asked) ?? null
    readonly property bool onCard: view.shot === "card"
    readonly property bool pictured: view.picture !== "" || view.card?.kind === "picture"
    readonly property bool offering: view.intro !== null && view.bonus.length > 0
    readonly property bool stopped: clock !== null && !clock.running && clock.left > 0
    // As text, so that its spaces are laid out again only when it really changes.
    readonly property string path: view.path.join("")
    readonly property int cardHeight: 834
    readonly property int besideX: 1264
    readonly property string line: view.phase === "muting" || view.intro === (view.card?.title || view.card?.label) ? view.status : view.intro ?? ""

    onCue: name => {
        opening.hear(name);
        if (name === "wrong") {
            slam.hit(1);
        } else if (name === "card") {
            wideIntro.deal();
            narrowIntro.deal();
        } else if (name !== "" && name !== "pass_on") {
            slam.lift();
        }
        if (name === "buzz")
            flash.fire();
    }

    Item {
        visible: !trail.onCard && !opening.visible

        Plate {
            x: Theme.left
            y: Theme.top
            width: Theme.safeWidth
            height: 186
            color: Theme.ink
        }

        Words {
            x: Theme.left + 20
            y: Theme.top + 4
            width: Theme.safeWidth - 40
            height: 112
            visible: !trail.view.question
            display: true
            size: 84
            color: Theme.accent
            text: visible ? trail.view.status : ""
        }

        Pill {
            x: Theme.left
            y: Theme.top
            width: Theme.safeWidth
            height: 112
            radius: 28
            size: 84
            display: true
            color: Theme.text
            text: trail.onCard ? "" : trail.view.question?.answer ?? ""
        }

        Words {
            x: Theme.left + 20
            y: 166
            width: Theme.safeWidth - 40
            height: 72
            size: text.length > 56 ? 48 : 56
            text: trail.onCard ? "" : trail.view.question ? [trail.view.status, trail.view.note].filter(part => part).join("   ·   ") : trail.view.master
        }

        TrailBoard {
            x: Theme.left
            y: 246
            width: Theme.safeWidth
            height: 612
            path: trail.path
            players: trail.players
        }

        Repeater {
            model: trail.players.length

            TrailPlayer {
                required property int index
                readonly property int across: trail.players.length % 3 === 0 || trail.players.length === 5 ? 3 : 2

                x: Theme.left + index % across * (width + 8)
                y: 870 + Math.floor(index / across) * (height + 4)
                width: (Theme.safeWidth + 8) / across - 8
                height: trail.players.length > 3 ? 76 : 156
                player: trail.players[index] ?? trail.players[0]
            }
        }
    }

    // Beside a picture and without one are separate items, so that no press has to resize one.
    Item {
        y: Theme.top
        visible: trail.onCard

        TrailPicture {
            x: Theme.left
            width: trail.besideX - x - 16
            height: trail.cardHeight
            visible: trail.pictured
            picture: trail.picture
            title: trail.view.question ? trail.view.card.title : ""
        }

        TrailIntro {
            id: narrowIntro

            x: trail.besideX
            width: Theme.width - Theme.left - x
            height: trail.cardHeight
            visible: card !== null
            card: trail.pictured && trail.view.intro !== null ? trail.view.card : null
            line: card ? trail.line : ""
        }

        TrailIntro {
            id: wideIntro

            x: Theme.left
            width: Theme.safeWidth
            height: trail.cardHeight
            visible: card !== null
            card: !trail.pictured && trail.view.intro !== null ? trail.view.card : null
            line: card ? trail.line : ""
        }

        TrailQuestion {
            x: trail.besideX
            width: Theme.width - Theme.left - x
            height: trail.cardHeight
            visible: question !== null
            card: trail.view.card
            question: trail.pictured && trail.onCard ? trail.view.question : null
        }

        TrailQuestion {
            x: Theme.left
            width: Theme.safeWidth
            height: trail.cardHeight
            visible: question !== null
            card: trail.view.card
            question: !trail.pictured && trail.onCard ? trail.view.question : null
        }
    }

    Item {
        y: 900
        visible: trail.onCard

        Repeater {
            model: trail.view.bonus.length

            BonusCard {
                required property int index

                x: Theme.left + index * 580
                width: 568
                height: 126
                visible: trail.offering
                players: trail.players
                bonus: trail.view.bonus[index] ?? { card: "", name: "", where: "", holders: [] }
            }
        }

        Pill {
            x: Theme.left
            width: 880
            height: 126
            radius: 28
            visible: !trail.offering
            size: text.length > 28 ? 48 : 62
            color: trail.asked ? Theme.seat(trail.asked.colour) : trail.view.phase === "open" ? Theme.accent : Theme.raised
            text: !trail.onCard ? "" : trail.stopped ? qsTr("Clock stopped") : (trail.view.intro !== null ? trail.view.master || trail.view.status : trail.view.status) + (trail.margin ? "  ·  " + trail.margin : "") + (trail.view.note ? "\n" + trail.view.note : "")

            Flash {
                id: flash
            }
        }

        RoadAhead {
            x: 992
            height: 126
            visible: !trail.offering && player !== null
            path: trail.path
            player: trail.asked ?? (trail.view.intro !== null ? trail.players.find(player => player.turn) ?? null : null)
            target: trail.view.target ?? trail.path.length + 2
        }

        ClockFace {
            x: Theme.width - Theme.left - width
            width: 126
            // The status says when it is stopped: here there is no room to.
            clock: trail.clock && Object.assign({}, trail.clock, { running: true })
        }
    }

    Slam {
        id: slam

        x: (Theme.width - width) / 2
        y: 300
    }

    Opening {
        id: opening

        anchors.fill: parent
        sting: "trail_opening"
        hopping: true
        colours: Theme.trailColours
        title: qsTr("Colour Trail")
    }
}

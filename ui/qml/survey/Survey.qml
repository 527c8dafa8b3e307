pragma ComponentBehavior: Bound
import QtQuick
import "../parts"

Scene {
    id: survey

    readonly property var wall: view.wall
    readonly property var big: view.big
    readonly property string question: (wall ?? big)?.question ?? ""
    readonly property bool stealing: view.phase === "steal"
    // The seat whose strikes are on show: in a steal, the team that has just lost the board.
    readonly property int struck: view.teams[0].in_play !== stealing ? 1 : 2

    onQuestionChanged: if (question) scroll.restart()
    onCue: name => {
        if (name === "buzz") {
            teamA.buzzed();
            teamB.buzzed();
        } else if (name === "strike") {
            slam.hit(wall.strikes);
        } else if (name === "wrong") {
            slam.hit(big ? 3 : 1);
        } else if (name === "repeat") {
            again.restart();
        } else if (name === "steal" || name === "pot") {
            announce.restart();
        } else if (name !== "" && name !== "question") {
            slam.lift();
            again.stop();
        }
    }

    Plate {
        id: strip

        x: Theme.left
        y: Theme.top
        width: Theme.safeWidth
        height: 160

        Item {
            x: 30
            y: 8
            width: strip.width - 60
            height: strip.height - 16
            clip: scroll.running

            Words {
                id: asking

                width: parent.width
                height: parent.height
                size: 72
                text: (survey.question && survey.wall?.asked ? survey.wall.asked + ": " : "") + survey.question
            }

            Words {
                anchors.fill: parent
                visible: survey.question === ""
                display: true
                size: 72
                color: Theme.accent
                text: survey.view.banner ? Theme.title : survey.view.round
            }
        }
    }

    DotBoard {
        x: 392
        y: 232
        width: 1136
        height: 694
        visible: !survey.view.banner
        columns: survey.big?.columns ?? (survey.wall ? [survey.wall.slots] : [])
        totalLabel: survey.big ? qsTr("Total") : qsTr("Pot")
        total: survey.big?.total ?? survey.wall?.pot ?? 0
    }

    Banner {
        x: 392
        y: 232
        width: 1136
        height: 694
        visible: banner !== null
        title: survey.view.round
        banner: survey.view.banner
    }

    ScorePod {
        id: teamA

        x: Theme.left
        y: 232
        team: survey.view.teams[0]
    }

    ScorePod {
        id: teamB

        x: Theme.width - Theme.left - width
        y: 232
        team: survey.view.teams[1]
    }

    Repeater {
        model: 3

        Icon {
            required property int index

            x: (survey.struck === 1 ? teamA.x : teamB.x) + 71
            y: 540 + index * 130
            size: 128
            name: "cross"
            visible: index < (survey.wall?.strikes ?? 0)
        }
    }

    ClockFace {
        x: (survey.view.teams[0].in_play || survey.view.teams[0].lit ? teamA.x : teamB.x) + 15
        y: 570
        width: 240
        clock: survey.clock
    }

    Words {
        x: Theme.left
        y: 942
        width: 270
        height: 84
        display: true
        size: 40
        color: Theme.accent
        text: survey.view.round
    }

    Words {
        x: teamB.x
        y: 942
        width: 270
        height: 84
        size: 38
        color: Theme.quiet
        text: survey.view.goal
    }

    Pill {
        id: status

        x: 392
        y: 942
        width: 1136
        height: 84
        display: true
        color: survey.stealing || again.running ? Theme.bad : survey.view.teams[0].lit ? teamA.tint : survey.view.teams[1].lit ? teamB.tint : survey.view.phase === "buzz" || survey.view.phase === "settled" ? Theme.accent : Theme.raised
        text: again.running ? qsTr("Try again!") : (survey.big?.top || (survey.view.status ?? "")) + (survey.margin ? "  ·  " + survey.margin : "")
    }

    Slam {
        id: slam

        x: (Theme.width - width) / 2
        y: 400
    }

    NumberAnimation {
        id: scroll

        target: asking
        property: "x"
        from: Theme.still ? 0 : asking.width * 0.8
        to: 0
        duration: Theme.slow
        easing.type: Easing.OutCubic
    }

    Timer {
        id: again

        interval: 1500
    }

    Pop {
        id: announce

        target: status
    }
}

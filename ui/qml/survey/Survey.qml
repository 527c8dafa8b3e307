pragma ComponentBehavior: Bound
import QtQuick
import "../parts"

Scene {
    id: survey

    readonly property var wall: view.wall
    readonly property var big: view.big
    readonly property string question: (wall ?? big)?.question ?? ""
    readonly property bool stopped: clock !== null && !clock.running && clock.left > 0
    // The stage's own light at full strength, so that an event's colours reach the board.
    readonly property color blue: Qt.hsla((Math.max(0, Theme.light.hslHue) + 0.93) % 1, 1, 0.54, 1)

    function column(cells: var): var {
        return [0, 1, 2, 3, 4].map(line => cells[line] ?? {});
    }

    onQuestionChanged: if (question) scroll.restart()
    onCue: name => {
        opening.hear(name);
        if (name === "buzz") {
            teamA.buzzed();
            teamB.buzzed();
        } else if (name === "strike") {
            slam.hit(wall.strikes);
        } else if (name === "wrong") {
            slam.hit(big ? 3 : 1);
        } else if (name === "repeat") {
            again.restart();
        } else if (name === "steal" || name === "pot" || name === "jackpot") {
            announce.restart();
        } else if (name !== "" && name !== "question") {
            slam.lift();
            again.stop();
        }
    }

    Plate {
        x: Theme.left
        y: Theme.top
        width: Theme.safeWidth
        height: 124
        color: Theme.ink
    }

    Item {
        x: Theme.left + 130
        y: Theme.top
        width: Theme.safeWidth - 260
        height: 124
        clip: scroll.running

        Words {
            id: asking

            width: parent.width
            height: parent.height
            size: text.length > 58 ? 50 : text.length > 46 ? 60 : 72
            text: (survey.question && survey.wall?.asked ? survey.wall.asked + ": " : "") + survey.question
        }

        Words {
            anchors.fill: parent
            visible: survey.question === ""
            display: true
            size: text.length > 36 ? 60 : 84
            text: opening.visible ? Theme.title : survey.view.banner?.kicker ?? survey.view.round
        }
    }

    ClockFace {
        x: Theme.width - Theme.left - width
        y: Theme.top
        width: 124
        // The status line says when it is stopped: here there is no room to.
        clock: survey.clock && Object.assign({}, survey.clock, { running: true })
    }

    Frame {
        id: frame

        x: Theme.left
        y: 184
        width: Theme.safeWidth
        height: 628
        ground: survey.view.dots ? "black" : Qt.darker(survey.blue, 5)

        Board {
            anchors.fill: parent
            anchors.margins: frame.rim + 8
            visible: survey.wall !== null
            lines: 4
            numbered: true
            dots: survey.view.dots
            blue: survey.blue
            cells: survey.wall?.slots ?? []
        }

        Board {
            anchors.fill: parent
            anchors.margins: frame.rim + 8
            visible: survey.big !== null
            lines: 5
            dots: survey.view.dots
            blue: survey.blue
            cells: survey.big ? [...survey.column(survey.big.columns[0]), ...survey.column(survey.big.columns[1])] : []
            current: (survey.big?.line ?? -10) + (survey.big?.columns[1].length ? 5 : 0)
        }

        Banner {
            anchors.fill: parent
            anchors.margins: frame.rim
            visible: banner !== null
            worded: !opening.visible
            blue: survey.blue
            title: survey.view.round
            banner: survey.view.banner
        }

        Opening {
            id: opening

            anchors.fill: parent
            sting: "survey_opening"
            title: qsTr("Survey")
        }
    }

    ScorePod {
        id: teamA

        x: Theme.left
        y: 820
        team: survey.view.teams[0]
        note: survey.view.banner ? "" : survey.view.round
    }

    ScorePod {
        id: teamB

        x: Theme.width - Theme.left - width
        y: 820
        mirrored: true
        team: survey.view.teams[1]
        note: survey.view.banner ? "" : survey.view.goal
    }

    Pill {
        id: status

        x: 486
        y: 820
        width: 948
        height: 70
        size: 48
        color: survey.view.phase === "steal" || again.running ? Theme.bad : survey.view.teams[0].lit ? teamA.tint : survey.view.teams[1].lit ? teamB.tint : ["buzz", "settled"].includes(survey.view.phase) || survey.big?.top ? Theme.accent : Theme.raised
        text: again.running ? qsTr("Try again!") : survey.stopped ? qsTr("Clock stopped") : survey.view.banner ? (survey.view.banner.kicker === survey.view.goal ? "" : survey.view.goal) : (survey.big?.top || survey.view.status) + (survey.margin ? "  ·  " + survey.margin : "")
    }

    Plate {
        x: 798
        y: 898
        width: 324
        height: 128
        visible: !survey.view.banner
        color: Theme.ink
        border.color: Theme.accent

        Words {
            x: 8
            y: 8
            width: 142
            height: 112
            size: 46
            text: survey.big ? qsTr("Total") : qsTr("Pot") + (survey.wall?.doubled ? "\n× 2" : "")
        }

        Counter {
            x: 152
            y: 8
            width: 162
            height: 112
            size: 84
            color: Theme.ledOn
            value: survey.big?.total ?? survey.wall?.pot ?? 0
        }
    }

    Slam {
        id: slam

        x: (Theme.width - width) / 2
        y: 328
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

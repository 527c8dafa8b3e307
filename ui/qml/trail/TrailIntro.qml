pragma ComponentBehavior: Bound
import QtQuick
import "../parts"

// A card before its first question: what kind it is, and its questions dealt face down.
TrailPanel {
    id: intro

    property var card: null
    property string line
    property real dealt: 1
    readonly property bool narrow: width < 1000
    readonly property int size: card?.size ?? 0

    function deal() {
        dealing.restart();
    }

    tint: Theme.road
    shade: Theme.raised

    Words {
        x: 30
        y: 10
        width: intro.width - 60
        height: 82
        display: true
        size: 62
        color: Theme.over(intro.tint)
        text: intro.card?.title ? intro.card.label : intro.card ? qsTr("Next card") : ""
    }

    Words {
        x: 36
        y: 112
        width: intro.width - 72
        height: intro.narrow ? 290 : 220
        display: true
        size: intro.narrow ? (text.length > 24 ? 62 : 84) : text.length > 20 ? 84 : 150
        color: Theme.ledOn
        text: (intro.card?.title || intro.card?.label) ?? ""
    }

    Repeater {
        model: 4

        Drawing {
            id: back

            required property int index
            readonly property real spread: (index - (intro.size - 1) / 2) * intro.dealt

            x: (intro.width - width) / 2 + spread * width * 0.92
            y: (intro.narrow ? 420 : 340) + spread * spread * width * 0.035
            width: intro.narrow ? 128 : 300
            height: width
            visible: index < intro.size
            svg: `<g transform="scale(${width / 100}) rotate(${(index - 1.5) * 7} 50 50)"><rect x="16" y="6" width="68" height="88" rx="8" fill="${Theme.trailColours[index]}" stroke="#fff" stroke-width="3"/><path d="${Theme.trailShapes[index]}" fill="#fff"/></g>`
        }
    }

    Words {
        x: 36
        y: intro.narrow ? 570 : 670
        width: intro.width - 72
        height: intro.height - y - 40
        size: intro.narrow ? 48 : 62
        text: intro.line
    }

    NumberAnimation {
        id: dealing

        target: intro
        property: "dealt"
        from: 0
        to: 1
        duration: Theme.slow
        easing.type: Easing.OutBack
    }
}

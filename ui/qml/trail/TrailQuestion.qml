pragma ComponentBehavior: Bound
import QtQuick
import "../parts"

// The question in its colour, then its answer. Before the first, what the card is; before that, whose it is.
Plate {
    id: panel

    required property var view
    readonly property var question: view.question
    readonly property var card: view.card
    readonly property string answer: question?.answer ?? ""
    readonly property string options: question?.options.join("   ·   ") ?? ""

    border.color: question ? Theme.trailColours[question.colour] : Theme.edge
    border.width: 6
    onAnswerChanged: if (answer) pop.restart()

    Repeater {
        model: 4

        ColourMark {
            required property int index

            visible: index < (panel.card?.size ?? 0)
            x: 24 + index * 70
            y: 20
            width: 64
            scale: panel.question?.colour === index ? 1 : 0.7
            opacity: panel.question?.colour === index ? 1 : 0.4
            colour: index
        }
    }

    Words {
        x: 320
        y: 20
        width: panel.width - 350
        height: 64
        size: 38
        color: Theme.quiet
        horizontalAlignment: Text.AlignRight
        text: panel.card ? (panel.card.kind === "picture" && panel.view.intro !== panel.card.title && panel.card.title) || panel.card.label : ""
    }

    Words {
        x: 36
        y: 92
        width: panel.width - 72
        height: 290
        size: 76
        display: true
        text: panel.question ? "" : panel.view.intro ?? (panel.view.master || qsTr("Next card"))
    }

    Words {
        x: 36
        y: panel.answer || panel.options ? 84 : 124
        width: panel.width - 72
        height: 214
        size: 59
        text: panel.question?.text ?? ""
    }

    Words {
        x: 36
        y: 298
        width: panel.width - 72
        height: 90
        size: 42
        color: Theme.accent
        visible: panel.answer === ""
        text: panel.options
    }

    Pill {
        id: reveal

        x: 36
        y: 300
        width: panel.width - 72
        height: 86
        display: true
        color: Theme.text
        text: panel.answer
    }

    Pop {
        id: pop

        target: reveal
    }
}

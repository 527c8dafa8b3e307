import QtQuick
import "../parts"

// Names the round, and who should come forward.
Marquee {
    id: sign

    property string title
    property var banner

    onVisibleChanged: if (visible) pop.restart()

    Words {
        x: 60
        y: 76
        width: sign.width - 120
        height: 80
        display: true
        size: 60
        text: sign.banner?.kicker ?? ""
    }

    Headline {
        id: headline

        x: 60
        y: 160
        width: sign.width - 120
        height: 270
        size: 164
        text: sign.title
    }

    Words {
        x: 60
        y: 450
        width: sign.width - 120
        height: sign.height - 530
        size: 54
        text: sign.banner?.lines.join("\n") ?? ""
    }

    Pop {
        id: pop

        target: headline
    }
}

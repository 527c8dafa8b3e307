import QtQuick

// The show's sign: an event's logo and title, or ours.
Marquee {
    id: sign

    readonly property bool pictured: picture.status === Image.Ready

    Rectangle {
        anchors.centerIn: picture
        width: picture.paintedWidth + 28
        height: picture.paintedHeight + 12
        radius: 14
        visible: sign.pictured && Theme.look.dark_logo
        color: Theme.text
    }

    Image {
        id: picture

        x: 50
        y: 62
        width: Theme.look.title ? sign.width * 0.3 : sign.width - 100
        height: sign.height - 124
        asynchronous: true
        autoTransform: true
        fillMode: Image.PreserveAspectFit
        sourceSize: Qt.size(width * Theme.zoom, height * Theme.zoom)
        source: Theme.logo
    }

    Headline {
        x: sign.pictured ? picture.x + picture.width + 20 : 50
        y: 52
        width: Math.max(1, sign.width - x - 50)
        height: sign.height - 112
        visible: !sign.pictured || Theme.look.title !== ""
        size: height * 0.86
        text: Theme.look.title || "BUZZBOX"
    }
}

import QtQuick
import "../parts"

// One of the trail's four colours, with its shape. It is a single picture because a board has dozens.
Image {
    required property int colour

    height: width
    sourceSize: Qt.size(Math.ceil(width * Theme.zoom), Math.ceil(width * Theme.zoom))
    source: "data:image/svg+xml," + encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><rect width="100" height="100" rx="30" fill="${Theme.trailColours[colour]}"/><path d="${Theme.trailShapes[colour]}" fill="${Theme.text}"/></svg>`)
}

import QtQuick

// An SVG written in place. With no GPU, a picture is far cheaper in each frame than gradients and curves.
Image {
    property string svg
    // With a ground it has no transparent pixel, so with no GPU nothing behind it is drawn.
    property color ground: "transparent"
    // Below 1 for soft artwork, which then takes less memory.
    property real sharpness: 1
    readonly property real dots: Theme.zoom * sharpness
    readonly property string whole: `<svg xmlns="http://www.w3.org/2000/svg" width="${Math.ceil(width * dots)}" height="${Math.ceil(height * dots)}" viewBox="0 0 ${width} ${height}">${ground.a ? `<rect x="-9" y="-9" width="${width + 18}" height="${height + 18}" fill="${ground}"/>` : ""}${svg}</svg>`
    property string drawn

    // Only once its size has settled, and one at a time: Qt never frees a load that was cancelled.
    function follow() {
        if (status !== Image.Loading && width > 0 && height > 0)
            drawn = whole;
    }

    smooth: GraphicsInfo.api !== GraphicsInfo.Software
    source: drawn ? "data:image/svg+xml," + encodeURIComponent(drawn) : ""
    onWholeChanged: Qt.callLater(follow)
    onStatusChanged: Qt.callLater(follow)
}

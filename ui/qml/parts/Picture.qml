import QtQuick

// A question's picture, as large as fits.
Image {
    // Its URL: null until it is ready, and empty if there is none.
    property var picture
    property string taken
    readonly property bool missing: picture === "" || (visible && status === Image.Error)

    // One picture at a time: Qt never frees a load that was cancelled.
    function follow() {
        if (status !== Image.Loading)
            taken = picture ?? "";
    }

    asynchronous: true
    autoTransform: true
    cache: false
    fillMode: Image.PreserveAspectFit
    sourceSize: Qt.size(width * Theme.zoom, height * Theme.zoom)
    source: taken
    visible: taken === picture
    onPictureChanged: follow()
    onStatusChanged: Qt.callLater(follow)
}

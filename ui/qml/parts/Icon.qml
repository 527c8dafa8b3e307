import QtQuick

// One of the drawings in art/, sharp at the screen's own size.
Image {
    property string name
    property int size: 64

    width: size
    height: size
    source: name ? Qt.resolvedUrl("art/" + name + ".svg") : ""
    sourceSize: Qt.size(Math.ceil(size * Theme.zoom), Math.ceil(size * Theme.zoom))
}

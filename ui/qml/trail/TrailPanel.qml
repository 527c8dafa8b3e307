import QtQuick

// A card's blank face: a deep shade of its colour, under a bright band.
Item {
    id: panel

    property color tint
    property color shade

    // Mostly plain rectangles, which with no GPU are filled at once and hide what lies behind.
    Rectangle {
        width: panel.width
        height: 140
        radius: 34
        color: panel.tint
    }

    Rectangle {
        y: panel.height - height
        width: panel.width
        height: 70
        radius: 34
        color: panel.tint
    }

    Rectangle {
        y: 34
        width: panel.width
        height: panel.height - 68
        color: panel.tint
    }

    Rectangle {
        x: 12
        y: 100
        width: panel.width - 24
        height: panel.height - 130
        color: panel.shade
    }
}

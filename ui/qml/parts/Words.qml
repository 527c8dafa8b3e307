import QtQuick

// All text on the TV: never markup, and shrunk until it fits its box.
Text {
    property int size: 44
    property bool display: false

    textFormat: Text.PlainText
    color: Theme.text
    font.family: display ? Theme.displayFace : Theme.textFace
    font.weight: display ? Font.Normal : Font.DemiBold
    font.pixelSize: size
    fontSizeMode: Text.Fit
    minimumPixelSize: 4
    // A word is broken only where keeping it whole would make it tiny.
    wrapMode: text.split(/\s/).some(word => word.length > Math.max(16, width / 14)) ? Text.Wrap : Text.WordWrap
    horizontalAlignment: Text.AlignHCenter
    verticalAlignment: Text.AlignVCenter
}

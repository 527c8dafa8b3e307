import QtQuick

// All text on the TV: never markup, and shrunk until it fits its box.
Text {
    property int size: 44
    property bool display: false
    // The display face has only Western Europe's letters. With any other, the whole label changes face.
    readonly property bool fancy: display && !/[\u0100-\u0130\u0132-\u0140\u0143-\u0151\u0154-\u015f\u0162-\u0177\u0179-\u017c\u017f-\u1fff\u2e80-\ud7ff]/.test(text)

    textFormat: Text.PlainText
    color: Theme.text
    font.family: fancy ? Theme.displayFace : Theme.textFace
    font.weight: fancy ? Font.Normal : display ? Font.ExtraBold : Font.DemiBold
    font.pixelSize: Math.max(size, Theme.least)
    fontSizeMode: Text.Fit
    minimumPixelSize: 4
    // A word is broken only where keeping it whole would make it tiny.
    wrapMode: text.split(/\s/).some(word => word.length > Math.max(16, width / 14)) ? Text.Wrap : Text.WordWrap
    horizontalAlignment: Text.AlignHCenter
    verticalAlignment: Text.AlignVCenter
}

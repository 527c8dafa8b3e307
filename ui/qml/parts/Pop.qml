import QtQuick

// Springs its target into place.
NumberAnimation {
    property: "scale"
    from: 0.6
    to: 1
    duration: Theme.steady
    easing.type: Easing.OutBack
}

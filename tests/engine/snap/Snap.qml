import QtQuick
import "../../../ui/qml/parts"

Scene {
    id: snap

    PageTitle {
        text: snap.view.picked + " have picked"
    }
}

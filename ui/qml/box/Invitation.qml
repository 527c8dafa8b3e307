pragma ComponentBehavior: Bound
import QtQuick
import "../parts"

// QR codes for phones, in the order to scan them. The host's is here only until it is claimed.
Plate {
    id: root

    required property var invitation
    readonly property var wifi: invitation?.wifi ?? null
    readonly property string address: invitation?.player_url ?? ""

    component Code: Item {
        id: code

        property string picture
        property string title
        property string note

        width: 304
        height: 316
        visible: picture !== ""

        Words {
            width: code.width
            height: 46
            display: true
            size: 38
            color: Theme.accent
            text: code.title
        }

        Image {
            x: 34
            y: 46
            width: 236
            height: 236
            smooth: false
            cache: false
            source: code.picture
        }

        Words {
            y: 282
            width: code.width
            height: 36
            size: 28
            text: code.note
        }
    }

    width: 940
    height: 380

    Row {
        x: (root.width - width) / 2
        y: 8

        Code {
            picture: root.wifi?.qr ?? ""
            title: qsTr("1. Wi-Fi")
            note: root.wifi ? root.wifi.ssid + "  ·  " + root.wifi.password : ""
        }

        Code {
            picture: root.invitation?.player_qr ?? ""
            title: root.wifi ? qsTr("2. Players") : qsTr("Players")
            note: qsTr("Phones in: %1").arg(root.invitation?.players ?? 0)
        }

        Code {
            picture: root.invitation?.host_qr ?? ""
            title: root.wifi ? qsTr("2. Host only") : qsTr("Host only")
            note: qsTr("Code %1").arg(root.invitation?.host_code ?? "")
        }
    }

    Words {
        x: 20
        y: 328
        width: root.width - 40
        height: 42
        size: 28
        color: Theme.quiet
        text: root.wifi ? qsTr("%1 will not open? Turn mobile data off, and stay on this Wi-Fi.").arg(root.address) : root.address
    }
}

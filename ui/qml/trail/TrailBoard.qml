pragma ComponentBehavior: Bound
import QtQuick
import "../parts"
import "route.js" as Route

// The trail, winding from START to the Winning Zone, and the pieces that hop along it.
Item {
    id: board

    required property string path
    required property var players
    readonly property int zoneWidth: 330
    readonly property var route: Route.lay(width, height, path.length, zoneWidth)

    function stop(position: int): var {
        return route.stops[Math.min(position, route.stops.length - 1)];
    }

    TrailMap {
        anchors.fill: parent
        route: board.route
        path: board.path
    }

    Pill {
        x: 12
        y: board.stop(0).y - height / 2
        width: 164
        height: 96
        radius: 26
        size: 46
        color: Theme.ink
        display: true
        visible: true
        // A piece would leave only its ends showing.
        text: board.players.some(player => player.position === 0) ? "" : qsTr("START")
    }

    Plate {
        id: zone

        readonly property bool empty: board.players.every(player => player.position <= board.path.length)

        x: board.width - width - 8
        y: 8
        width: board.zoneWidth - 8
        height: 208
        color: Theme.accent
        border.color: Theme.text
        border.width: 6

        Words {
            x: 12
            y: 8
            width: zone.width - 24
            height: 60
            display: true
            size: 46
            color: Theme.over(Theme.accent)
            text: qsTr("Winning Zone")
        }

        Icon {
            x: (zone.width - size) / 2
            y: 68
            size: 130
            visible: zone.empty
            name: "trophy"
        }
    }

    Repeater {
        model: board.players.length

        Token {
            id: piece

            required property int index
            readonly property int position: player?.position ?? 0
            readonly property var sharing: board.players.filter(other => other.position === position).map(other => other.side)
            readonly property int place: sharing.indexOf(player?.side)
            readonly property int down: sharing.length > 2 ? 2 : 1
            readonly property int across: Math.ceil(sharing.length / down)
            property real at
            readonly property var from: board.stop(Math.floor(at))
            readonly property var to: board.stop(Math.ceil(at))
            readonly property real part: at % 1
            // In the zone, it stands below the name.
            readonly property real lower: Math.max(0, at - board.path.length) * 56

            onPositionChanged: {
                hop.stop();
                hop.duration = Math.min(Theme.slow * 2.5, Math.abs(position - at) * Theme.quick * 2.1);
                hop.to = position;
                hop.start();
            }
            Component.onCompleted: at = position

            player: board.players[index]
            width: sharing.length > 1 ? 76 : 100
            x: Math.max(place % across * 70, from.x + (to.x - from.x) * part + (place % across - (across - 1) / 2) * 70 - width / 2)
            y: from.y + (to.y - from.y) * part + lower + (Math.floor(place / across) - (down - 1) / 2) * 64 - height / 2 - Math.sin(part * Math.PI) * 50
            z: hop.running ? 2 : 1

            NumberAnimation {
                id: hop

                target: piece
                property: "at"
            }
        }
    }
}

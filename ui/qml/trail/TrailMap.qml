import QtQuick
import "../parts"

// The hills, the road and its spaces, as one picture.
Drawing {
    id: map

    required property var route
    required property string path

    function land(): string {
        let svg = `<linearGradient id="g" x2="0" y2="1"><stop offset="0" stop-color="#0b3a4a"/><stop offset="1" stop-color="#0d5244"/></linearGradient><rect width="${width}" height="${height}" rx="24" fill="url(#g)"/>`;
        for (const [level, lean] of [[0.3, 1], [0.62, -1]])
            svg += `<path d="M0 ${height * level}q${width / 4} ${lean * 130} ${width / 2} 0t${width / 2} 0V${height - 24}q0 24-24 24H24q-24 0-24-24z" fill="#3fd08a" fill-opacity=".09"/>`;
        // Trees, wherever a fixed scatter leaves one clear of the road.
        for (let n = 0; n < 150; n++) {
            const x = 40 + (n * 0.618034 % 1) * (width - 80), y = 50 + n / 150 * (height - 90);
            if (route.points.every(point => Math.hypot(point.x - x, point.y - y) > route.cell / 2 + 48))
                svg += `<g transform="translate(${x} ${y}) scale(${0.8 + n % 3 * 0.2})"><path d="M-3 12h6v12h-6z" fill="#062a2c"/><path d="M0-28 13-6H7l12 20h-38l12-20h-6z" fill="${n % 2 ? "#1c8a63" : "#14705a"}"/></g>`;
        }
        return svg;
    }

    function road(): string {
        const line = "M" + route.points.map(point => point.x.toFixed(1) + " " + point.y.toFixed(1)).join("L");
        const stroke = (colour, extra, drop) => `<path d="${line}" transform="translate(0 ${drop})" fill="none" stroke="${colour}" stroke-width="${route.cell + extra}" stroke-linecap="round" stroke-linejoin="round"/>`;
        return stroke("#06262c", 26, 12) + stroke("#c9a35e", 24, 4) + stroke("#fff3d6", 20, 0);
    }

    function spaces(): string {
        return [...path].map((colour, n) => {
            const stop = route.stops[n + 1], paint = Theme.trailColours[colour];
            return `<g transform="translate(${stop.x} ${stop.y}) scale(${route.cell / 100}) translate(-50 -50)"><circle cx="50" cy="55" r="49" fill="${Qt.darker(paint, 1.7)}"/><circle cx="50" cy="49" r="49" fill="${paint}"/><path d="${Theme.trailShapes[colour]}" fill="#fff"/></g>`;
        }).join("");
    }

    ground: Theme.panel
    svg: route.stops.length === path.length + 2 ? land() + road() + spaces() : ""
}

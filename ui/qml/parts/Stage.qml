import QtQuick

// The lit stage behind every scene, in the theme's colours. It is all soft light, so it is drawn small.
Image {
    readonly property real horizon: 212 / 270

    function glow(x: real, y: real, width: real, height: real, light: string, opacity: real): string {
        return `<circle r="1" fill="url(#${light})" fill-opacity="${opacity}" transform="translate(${x} ${y}) scale(${width} ${height})"/>`;
    }

    function stops(colour: color): string {
        return `<stop offset="0" stop-color="${colour}"/><stop offset="1" stop-color="${colour}" stop-opacity="0"/>`;
    }

    function drawing(): string {
        const lights = { wash: Theme.light, cool: Qt.lighter(Theme.light, 1.7), warm: Qt.tint(Theme.accent, "#50ffffff") };
        let svg = "";
        for (const name in lights) {
            svg += `<radialGradient id="${name}">${stops(lights[name])}</radialGradient>`;
            svg += `<linearGradient id="${name}-beam" x2="0" y2="1">${stops(lights[name])}</linearGradient>`;
        }
        svg += `<rect width="480" height="270" fill="${Theme.stage}"/>` + glow(240, 125, 340, 210, "wash", 0.85);
        svg += `<rect y="212" width="480" height="58" fill="${Theme.stage}" fill-opacity="0.6"/>`;
        svg += glow(240, 212, 300, 2, "warm", 0.6) + glow(240, 245, 260, 36, "wash", 0.7);
        // Each spotlight: where it hangs, and where its beam meets the floor.
        for (const [top, foot, light] of [[20, 150, "cool"], [110, 30, "warm"], [175, 215, "cool"], [305, 265, "cool"], [370, 450, "warm"], [460, 330, "cool"]]) {
            for (const spread of [22, 34])
                svg += `<path d="M${top} -12L${foot - spread} 245H${foot + spread}z" fill="url(#${light}-beam)" fill-opacity="0.2"/>`;
            svg += glow(top, -2, 22, 16, light, 0.95) + glow(foot, 243, 44, 9, light, 0.28);
        }
        return `<svg xmlns="http://www.w3.org/2000/svg" width="960" height="540" viewBox="0 0 480 270">${svg}</svg>`;
    }

    smooth: GraphicsInfo.api !== GraphicsInfo.Software
    source: "data:image/svg+xml," + encodeURIComponent(drawing())
}

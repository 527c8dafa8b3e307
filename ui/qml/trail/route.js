.pragma library

// The road's middle line: to and fro from the bottom left to the top right, rolling as it goes.
function line(width, height, rows, zoneWidth) {
    const pitch = (height - 180) / Math.max(2, rows - 1);
    const bend = pitch / 2, roll = rows > 3 ? 9 : 26;
    const points = [];
    for (let row = 0; row < rows; row++) {
        const y = height - 94 - row * pitch;
        const left = row ? 62 + bend : 90;
        // With more rows there is no room for one to pass under the zone.
        const right = row === rows - 1 ? width - zoneWidth / 2 : width - 62 - bend - (rows > 3 ? zoneWidth : 0);
        for (let step = 0; step <= 60; step++) {
            const along = row % 2 ? 1 - step / 60 : step / 60;
            const wave = Math.sin(along * Math.PI * 5) * Math.min(1, 7 * along, 7 * (1 - along));
            points.push({ x: left + (right - left) * along, y: y + roll * wave });
        }
        for (let step = 1; step < 16 && row < rows - 1; step++) {
            const out = bend * Math.sin(step * Math.PI / 16);
            points.push({ x: row % 2 ? left - out : right + out, y: y - bend + bend * Math.cos(step * Math.PI / 16) });
        }
    }
    let distance = 0;
    points.forEach((point, n) => {
        distance += n ? Math.hypot(point.x - points[n - 1].x, point.y - points[n - 1].y) : 0;
        point.distance = distance;
    });
    return points;
}

function at(points, distance) {
    const next = Math.max(1, points.findIndex(point => point.distance >= distance));
    const from = points[next - 1], to = points[next];
    const part = (distance - from.distance) / (to.distance - from.distance);
    return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

// The road, and evenly along it START, each space and the Winning Zone.
function lay(width, height, spaces, zoneWidth) {
    const rows = spaces <= 80 ? 3 : 5;
    const points = line(width, height, rows, zoneWidth);
    const end = points[points.length - 1];
    const first = 90, step = (end.distance - zoneWidth / 2 - first) / spaces;
    const stops = [points[0]];
    for (let space = 0; space < spaces; space++)
        stops.push(at(points, first + (space + 0.5) * step));
    return { points, stops: [...stops, end], cell: Math.min(step * 0.88, rows > 3 ? 60 : 88) };
}

// What mesh and animation scripts share. Vectors are [x, y, z], and quaternions [w, x, y, z].

const mostLogLines = 200;
const logged = [];
const standIns = [];

/** @param {string} text */
function noteStandIn(text) {
    if (!standIns.includes(text) && standIns.length < mostLogLines) {
        standIns.push(text);
    }
}

/** Whatever `work` throws comes back as a value, with its line if it is an Error. */
function guarded(work) {
    return (...given) => {
        try {
            return work(...given);
        } catch (thrown) {
            return {failure: thrown instanceof Error ? thrown : new Error(String(thrown))};
        }
    };
}

/** @param {ArrayLike<number>} numbers @param {string} subject @returns {ArrayBuffer} */
function finiteFloats(numbers, subject) {
    const floats = new Float32Array(numbers);
    for (let i = 0; i < floats.length; ++i) {
        if (!(Math.abs(floats[i]) < 1e9)) {
            throw new RangeError(`${subject} holds something that is not a number`);
        }
    }
    return floats.buffer;
}

function log(...things) {
    const textOf = thing => (typeof thing === 'object' ? JSON.stringify(thing) : String(thing));
    if (logged.length < mostLogLines) {
        logged.push(things.map(textOf).join(' ').slice(0, 2000));
    }
}

// The path-and-instance tool spreads its vectors over the arguments, and imported scripts do so.
const inThrees = given => (typeof given[0] === 'number' ? [given.slice(0, 3), given.slice(3)] : given);

function dot(...given) {
    const [a, b] = inThrees(given);
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

function cross(...given) {
    const [a, b] = inThrees(given);
    return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

function norm(vector) {
    const length = Math.hypot(...vector) || 1;
    return vector.map(each => each / length);
}

/** The unit vector, and then the length. */
const norm2 = vector => [...norm(vector), Math.hypot(...vector)];

/** `polar` is from +Z, and `azimuth` from +X toward +Y. */
function sphereToCart(radius, azimuth, polar) {
    return [Math.cos(azimuth) * Math.sin(polar), Math.sin(azimuth) * Math.sin(polar), Math.cos(polar)].map(each => each * radius);
}

const cartToSphere = (x, y, z) => [Math.hypot(x, y, z), Math.atan2(y, x), Math.atan2(Math.hypot(x, y), z)];

function hsvRgb(...given) {
    const [hue, saturation, value] = given.length === 1 ? given[0] : given;
    return [5, 3, 1].map(start => {
        const sector = (start + 6 * (hue - Math.floor(hue))) % 6;
        return value * (1 - saturation * Math.max(0, Math.min(sector, 4 - sector, 1)));
    });
}

function hslRgb(...given) {
    const [hue, saturation, lightness] = given.length === 1 ? given[0] : given;
    const value = lightness + saturation * Math.min(lightness, 1 - lightness);
    return hsvRgb(hue, value === 0 ? 0 : 2 * (1 - lightness / value), value);
}

function rgbHsl(...given) {
    const [r, g, b] = given.length === 1 ? given[0] : given;
    const [low, high] = [Math.min(r, g, b), Math.max(r, g, b)];
    const range = high - low;
    const sector = high === r ? (g - b) / range + 6 : high === g ? (b - r) / range + 2 : (r - g) / range + 4;
    return range === 0 ? [0, 0, low] : [(sector % 6) / 6, range / (1 - Math.abs(high + low - 1)), (high + low) / 2];
}

/** The turn by `angle` radians about `axis`. */
function quaternFromETh(axis, angle) {
    return [Math.cos(angle / 2), ...norm(axis).map(each => each * Math.sin(angle / 2))];
}

/** `b` acts first. */
function quaternMult(a, b) {
    return [
        a[0] * b[0] - a[1] * b[1] - a[2] * b[2] - a[3] * b[3],
        a[0] * b[1] + a[1] * b[0] + a[2] * b[3] - a[3] * b[2],
        a[0] * b[2] - a[1] * b[3] + a[2] * b[0] + a[3] * b[1],
        a[0] * b[3] + a[1] * b[2] - a[2] * b[1] + a[3] * b[0],
    ];
}

const quaternConj = turn => [turn[0], -turn[1], -turn[2], -turn[3]];
const quaternAdd = (...given) => quaternMult(given.slice(0, 4), given.slice(4));

/** Takes (turn, vector), or (x, y, z, w, i, j, k). */
function quaternRotate(...given) {
    const [vector, turn] = typeof given[0] === 'number' ? inThrees(given) : [given[1], given[0]];
    return quaternMult(quaternMult(turn, [0, ...vector]), quaternConj(turn)).slice(1);
}

/** `points` is x, y, z, x, y, z and so on. */
function quaternRotateMult(points, ...turn) {
    const turned = [];
    for (let i = 0; i + 3 <= points.length; i += 3) {
        turned.push(...quaternRotate(turn, [points[i], points[i + 1], points[i + 2]]));
    }
    return turned;
}

/** The shortest turn from one unit vector to another. */
function quaternFromVects(from, to) {
    const isOpposite = dot(from, to) < -0.9999;
    return norm(isOpposite ? [0, ...cross(from, Math.abs(from[0]) < 0.7 ? [1, 0, 0] : [0, 1, 0])] : [1 + dot(from, to), ...cross(from, to)]);
}

const rand = () => natives.draw();

// Noise has a stream of its own, so that it leaves `rand` where an imported plant expects it.
let noiseState = 1;
function noise() {
    noiseState = (noiseState * 48271) % 2147483647;
    return noiseState / 2147483647;
}

function seedNoise(request) {
    noiseState = 1 + ((request.z + request.w) % 2147483646);
}

Math.random = noise;
Object.assign(global, {
    rand, log, elog: log, console: {log}, dot, cross, norm, hsvRgb, hslRgb, rgbHsl,
    quaternFromETh, quaternMult, quaternConj, quaternRotate, quaternAdd, quaternRotateMult, quaternFromVects,
    norm2, sphereToCart, cartToSphere,
    deg_to_rad: Math.PI / 180,
    half_PI: Math.PI / 2,
});

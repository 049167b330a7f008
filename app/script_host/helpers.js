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

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

function norm(vector) {
    const length = Math.hypot(...vector) || 1;
    return vector.map(each => each / length);
}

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
const quaternRotate = (turn, vector) => quaternMult(quaternMult(turn, [0, ...vector]), quaternConj(turn)).slice(1);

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
    quaternFromETh, quaternMult, quaternConj, quaternRotate,
    deg_to_rad: Math.PI / 180,
    half_PI: Math.PI / 2,
});

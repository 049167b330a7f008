// Runs a part's animation script once for each frame, and hands over the poses after each.

const numbersInPose = 13; // Position, rotation with w first, scale and colour.

/** The path-and-instance tool names a vector's axes. */
function withAxes(vector) {
    const [x, y, z] = vector;
    return Object.assign(vector, {x, y, z, _x: x, _y: y, _z: z});
}

/** That tool's keys for ours. */
const toolKeys = {sc: 'scale', q: 'rot', rgb: 'color'};

/** The instances or the petals of the part. */
class Troupe {
    constructor(bytes, name) {
        this.name = name;
        this.rest = new Float32Array(bytes || 0);
        this.now = new Float32Array(this.rest);
        this.count = this.rest.length / numbersInPose;
        this.hasMoved = false;
    }
    startOf(index) {
        if (!Number.isInteger(index) || index < 0 || index >= this.count) {
            throw new RangeError(`there is no ${this.name} ${index}; there are ${this.count}`);
        }
        return index * numbersInPose;
    }
    /** As it stands before any frame. Without an index, all of them. */
    get(index, more = () => ({})) {
        if (index === undefined) {
            return Array.from({length: this.count}, (_, each) => this.get(each, more));
        }
        const own = Array.from(this.rest.subarray(this.startOf(index), this.startOf(index) + numbersInPose));
        const [pos, rot, scale, color] = [withAxes(own.slice(0, 3)), own.slice(3, 7), withAxes(own.slice(7, 10)), own.slice(10)];
        return Object.assign({pos, rot, scale, color, sc: scale, q: rot, rgb: color}, more(index));
    }
    /** A key with an underscore sets its value. One without adds it to the rest pose, or for `rot` turns that. */
    set(index, changes) {
        const {rest, now} = this;
        const start = this.startOf(index);
        const put = (at, value) => {
            if (!(Math.abs(value) < 1e9)) {
                throw new RangeError(`a value for ${this.name} ${index} is not a number`);
            }
            now[start + at] = value;
        };
        const hasAxes = value => typeof value === 'object' && value.length === undefined;
        if (Object.keys(changes).some(key => key.replace('_', '') in toolKeys) || hasAxes(changes.pos)) {
            now.set(rest.subarray(start, start + 10), start); // There, each call begins at the rest pose.
        }
        for (const key in changes) {
            const value = changes[key];
            const adds = key[0] === '_' ? 0 : 1;
            const spelled = adds ? key : key.slice(1);
            const name = toolKeys[spelled] || spelled;
            if (name === 'x' || name === 'y' || name === 'z') {
                const axis = 'xyz'.indexOf(name);
                put(axis, value + adds * rest[start + axis]);
            } else if (name === 'pos' || name === 'scale') {
                for (let axis = 0, at = name === 'pos' ? 0 : 7; axis < 3; ++axis, ++at) {
                    const letter = 'xyz'[axis];
                    if (!hasAxes(value)) {
                        put(at, (typeof value === 'number' ? value : value[axis]) + adds * rest[start + at]);
                    } else if (`_${letter}` in value || letter in value) {
                        put(at, value[`_${letter}`] ?? value[letter] + adds * rest[start + at]);
                    }
                }
            } else if (name === 'rot') {
                const whole = adds ? quaternMult(value, rest.subarray(start + 3, start + 7)) : value;
                [0, 1, 2, 3].forEach(i => put(3 + i, whole[i]));
            } else if (name === 'color') {
                const color = new Color(value);
                [color.r, color.g, color.b].forEach((channel, i) => put(10 + i, channel));
            } else {
                throw new Error(`'${key}' is not one of x, y, z, pos, rot, scale and color`);
            }
        }
        this.hasMoved = true;
    }
}

/** A level as that tool has it: the points of its paths, and the rest poses of its instances and petals. */
function levelOf({points, instances, petals}) {
    const troupes = [new Troupe(instances, 'instance'), new Troupe(petals, 'petal')];
    const lazily = make => {
        let made;
        return {get: () => made = made || make(), enumerable: true};
    };
    const solid = {instmesh: {count: troupes[0].count}, ptlmesh: {count: troupes[1].count}, pdata: {}};
    Object.defineProperty(solid, 'anim', lazily(() => troupes[0].get()));
    Object.defineProperty(solid.pdata, 'anim', lazily(() => troupes[1].get()));
    return Object.defineProperty({solid}, '_v', lazily(() => Array.from(new Float32Array(points || 0))));
}

function animationJob(request) {
    seedNoise(request);
    const instances = new Troupe(request.instances, 'instance');
    const petals = new Troupe(request.petals, 'petal');
    const facts = new Float32Array(request.petalFacts || 0);
    const factOf = (petal, fact) => Array.from(facts.subarray(9 * petal + 3 * fact, 9 * petal + 3 * fact + 3));
    const [trunk, ...branches] = Array.from(request.levels || [], levelOf);
    const self = {trunk, branches};
    const tween = new Tweens();
    Object.assign(global, {
        G: {},
        tween,
        performance: {now: () => tween.now},
        updatePath: () => noteStandIn('its lines stand still, since updatePath does nothing'),
        frames: request.frames,
        imesh: {count: instances.count},
        petals: {count: petals.count},
        getImesh: index => instances.get(index),
        setImesh: (index, changes) => instances.set(index, changes),
        getPetal: index => petals.get(index, petal => ({
            normal: factOf(petal, 0), dir: factOf(petal, 1), nrm: withAxes(factOf(petal, 0)), segDir: factOf(petal, 1),
        })),
        setPetal: (index, changes) => petals.set(index, changes),
        getBloomDirs: () => Array.from({length: petals.count}, (_, petal) => factOf(petal, 2)),
    });
    return {
        run: guarded((script, frame) => {
            Object.assign(global, {frame, time: frame / request.fps});
            tween.now = 1000 * frame / request.fps;
            tween.tick();
            script.call(self);
            return {instances: instances.now.buffer, petals: petals.now.buffer};
        }),
        finish: () => ({movesInstances: instances.hasMoved, movesPetals: petals.hasMoved, log: logged, standIns}),
    };
}

// What mesh scripts call of three.js r146, and of the path-and-instance tool. The shapes whose order of vertices places
// petals are our own. All else is from the three.js that exported pages hold, which is loaded when it is first asked for.

class Color {
    constructor(r, g, b) {
        this.r = this.g = this.b = 1;
        if (g !== undefined) {
            this.setRGB(r, g, b);
        } else if (r !== undefined) {
            this.set(r);
        }
    }
    set(value) {
        if (typeof value === 'object') {
            return Array.isArray(value) ? this.setRGB(...value) : this.setRGB(value.r, value.g, value.b);
        }
        if (typeof value === 'string' && !/^#[0-9a-f]{6}$/i.test(value)) {
            noteStandIn(`the colour '${value}' is white; write it as '#rrggbb'`);
            return this.setRGB(1, 1, 1);
        }
        const hex = typeof value === 'string' ? parseInt(value.slice(1), 16) : value;
        return this.setRGB((hex >> 16 & 255) / 255, (hex >> 8 & 255) / 255, (hex & 255) / 255);
    }
    setRGB(r, g, b) {
        this.r = r;
        this.g = g;
        this.b = b;
        return this;
    }
    setHSL(hue, saturation, lightness) {
        return this.set(hslRgb(hue, saturation, lightness));
    }
    multiplyScalar(by) {
        return this.setRGB(this.r * by, this.g * by, this.b * by);
    }
    lerp(other, share) {
        return this.setRGB(...['r', 'g', 'b'].map(key => this[key] + (other[key] - this[key]) * share));
    }
    clone() {
        return new Color(this);
    }
}

function turn(vector, axis, angle) {
    const [one, other] = [(axis + 1) % 3, (axis + 2) % 3];
    const [a, b] = [vector[one], vector[other]];
    vector[one] = a * Math.cos(angle) - b * Math.sin(angle);
    vector[other] = a * Math.sin(angle) + b * Math.cos(angle);
}

/** A constructor whose arguments are the keys of `defaults`, in order. */
function primitive(kind, defaults) {
    return function (...given) {
        const parameters = {};
        Object.keys(defaults).forEach((key, i) => parameters[key] = given[i] === undefined ? defaults[key] : given[i]);
        return new Geometry(kind, natives.shape(kind, Object.values(parameters).map(Number)), parameters);
    };
}

const wholeTurn = 2 * Math.PI;
const CylinderGeometry = primitive('cylinder', {
    radiusTop: 1, radiusBottom: 1, height: 1, radialSegments: 8, heightSegments: 1, openEnded: false,
    thetaStart: 0, thetaLength: wholeTurn,
});

function Material(settings) {
    Object.assign(this, settings);
    this.color = new Color(this.color);
    this.emissive = new Color(this.emissive || 0);
}

const ownThree = {
    Color, CylinderGeometry, BufferAttribute,
    BufferGeometry: Geometry, Float32BufferAttribute: BufferAttribute, Uint16BufferAttribute: BufferAttribute,
    ConeGeometry: function (radius, ...rest) {
        return new CylinderGeometry(0, radius, ...rest);
    },
    SphereGeometry: primitive('sphere', {
        radius: 1, widthSegments: 32, heightSegments: 16, phiStart: 0, phiLength: wholeTurn,
        thetaStart: 0, thetaLength: Math.PI,
    }),
    TorusGeometry: primitive('torus', {radius: 1, tube: 0.4, radialSegments: 8, tubularSegments: 6, arc: wholeTurn}),
    CircleGeometry: primitive('circle', {radius: 1, segments: 8, thetaStart: 0, thetaLength: wholeTurn}),
    IcosahedronGeometry: primitive('icosahedron', {radius: 1, detail: 0}),
    LatheGeometry: function (points, segments = 12, start = 0, length = wholeTurn) {
        const numbers = [segments, start, length];
        points.forEach(point => numbers.push(...(Array.isArray(point) ? point : [point.x, point.y])));
        return new Geometry('lathe', natives.shape('lathe', numbers));
    },
        CapsuleGeometry: function (radius = 1, length = 1, capSegments = 4, radialSegments = 8) {
        const steps = 2 * Math.min(capSegments, 1e5);
        const cap = (height, from) => Array.from({length: steps + 1}, (_, step) => {
            const angle = from + step / steps * Math.PI / 2;
            return [radius * Math.cos(angle), height + radius * Math.sin(angle)];
        });
        const lathe = new ownThree.LatheGeometry([...cap(-length / 2, -Math.PI / 2), ...cap(length / 2, 0)], radialSegments);
        return Object.assign(lathe, {parameters: {radius, height: length}});
    },
MeshLambertMaterial: Material, MeshBasicMaterial: Material, MeshPhongMaterial: Material, MeshStandardMaterial: Material,
    FrontSide: 0, BackSide: 1, DoubleSide: 2,
};

let loadedThree;
function realThree() {
    if (!loadedThree) {
        loadedThree = {};
        new Function('exports', 'module', natives.threeSource())(loadedThree, {});
        loadedThree.MathUtils = loadedThree.Math;
        loadedThree.Vector3.prototype.random = function () {
            return this.set(noise(), noise(), noise());
        };
        loadedThree.Matrix4.prototype.invert = function () {
            return this.getInverse(this);
        };
        loadedThree.Quaternion.prototype.invert = loadedThree.Quaternion.prototype.inverse;
    }
    return loadedThree;
}

/** A constructor that gives one of three.js's own shapes as a geometry of ours. */
function borrowedShape(name) {
    const Real = realThree()[name.replace('Geometry', 'BufferGeometry')];
    return Real && function (...given) {
        // In r111 a polyhedron's edge has 2 ** detail pieces, and in r146 detail + 1.
        const {pow} = Math;
        Math.pow = name.endsWith('hedronGeometry') ? (_, detail) => detail + 1 : pow;
        const real = new Real(...given);
        Math.pow = pow;
        const made = new Geometry(name.replace('Geometry', '').toLowerCase(), undefined, real.parameters);
        vertexLayout.forEach(([key, , size]) => made.setAttribute(key, new BufferAttribute(real.attributes[key].array, size)));
        return made.setIndex(real.index);
    };
}

const THREE = new Proxy(ownThree, {
    get(own, key) {
        const name = String(key).replace(/(.)BufferGeometry$/, '$1Geometry');
        if (name in own || name.endsWith('Material')) {
            return name in own ? own[name] : Material;
        }
        return name.endsWith('Geometry') ? borrowedShape(name) : realThree()[name];
    },
});

/** Calls `change` with each position and its share of the way along `axis`, and then mends the normals. */
function reshape(geometry, axis, change) {
    let [low, high] = [Infinity, -Infinity];
    geometry.each(position => [low, high] = [Math.min(low, position[axis]), Math.max(high, position[axis])]);
    geometry.each((position, normal) => change(position, (position[axis] - low) / (high - low || 1), normal));
    geometry.computeVertexNormals();
}

function twist(geometry, axis, angle) {
    reshape(geometry, axis, (position, share, normal) => [position, normal].forEach(each => turn(each, axis, angle * share)));
}

function profile(geometry, axis, factorAt) {
    reshape(geometry, axis, (position, share) => {
        const factor = factorAt(share);
        position[(axis + 1) % 3] *= factor;
        position[(axis + 2) % 3] *= factor;
    });
}

/** 0 where the geometry's ends meet. Vertices that share a place also share their noise, so no seam opens. */
function addNoise(geometry, amplitudes, isOfNormals) {
    const {radius, tube, radiusTop, radiusBottom} = geometry.parameters;
    const size = {sphere: radius, torus: tube, cylinder: (radiusTop + radiusBottom) / 2}[geometry.kind];
    const known = {};
    geometry.each((position, normal) => {
        const weight = size ? Math.abs(position[2]) / size : geometry.kind === 'lathe' ? Math.abs(position[0]) : 1;
        const place = position.map(each => Math.round(each * 1e5)).join();
        known[place] = known[place] || amplitudes.map(amplitude => amplitude * weight * noise());
        known[place].forEach((shift, axis) => (isOfNormals ? normal : position)[axis] += shift);
    });
}

/** The tool's own outlines are not in its files. These stand in for them, at a size that suits its presets. */
const namedOutlines = {
    leaf: {apple: ['apple', 560], daisy: ['hawthorn', 150], moss: ['cypress-spray', 150], lilly: ['aspen', 150]},
    petal: {daisy: ['daisy-petal', 150], lotus: ['lotus-petal', 150]},
};

function pathIn(source) {
    const data = /<(?:\w+:)?Path\b[^>]*?\bdata\s*=\s*(["'])([^]*?)\1/.exec(source);
    const color = /<(?:\w+:)?SolidColor(?:Stroke)?\b[^>]*?\bcolor\s*=\s*["']#([0-9a-f]{6})/i.exec(source);
    if (!data) {
        throw new Error('the source has no <Path> with data');
    }
    return {data: data[2], rgb: color ? parseInt(color[1], 16) : 0xffffff};
}

function outlineMaker(kind, plain, plainColor) {
    return function ({name, src, quality = 0.33, makeZ, bisecDist = 0}) {
        const path = src === undefined ? {rgb: plainColor} : pathIn(src);
        let geo;
        if (src === undefined) {
            const [ours, size] = namedOutlines[kind][name] || [kind === 'petal' ? `${name}-petal` : String(name), 150];
            const found = natives.outlineNamed(ours, bisecDist);
            noteStandIn(`the ${kind} '${name}' is the library's '${found.vertices ? ours : plain}'`);
            geo = new Geometry(kind, found.vertices ? found : natives.outlineNamed(plain, bisecDist)).scale(size, size, size);
        } else {
            geo = new Geometry(kind, natives.outlineOfPath(path.data, quality, bisecDist));
        }
        if (makeZ) {
            geo.each(position => position[2] = makeZ(position[0], position[1])).computeVertexNormals();
        }
        return {geo, rgb: path.rgb, src};
    };
}

function LatheGeom({src, quality = 0.33}) {
    const pointsOf = numbers => numbers.filter((_, i) => i % 2 === 0).map((x, i) => ({x, y: numbers[2 * i + 1]}));
    return [Array.from(natives.pointsOfPath(pathIn(src).data, quality), numbers => ({data: pointsOf(Array.from(numbers))}))];
}

/** An object that has whatever is asked of it. */
function anyOf(make) {
    return new Proxy({}, {get: (_, name) => make(String(name))});
}

const modelFile = {pieces: [], name: undefined};

/** The part's own model answers to the first name that is asked for, with a child for each material. */
function modelNamed(name) {
    modelFile.name = modelFile.name || name;
    const pieces = name === modelFile.name ? modelFile.pieces : [];
    const children = pieces.map((piece, index) => ({
        name: piece.name, isMesh: true, geometry: new Geometry('model', piece), material: new Material({map: {piece: index}}),
    }));
    if (children.length === 0) {
        noteStandIn(`the model '${name}' is a ball; choose its file as the part's model`);
        children.push({isMesh: true, geometry: new THREE.IcosahedronGeometry(0.5, 1), material: new Material()});
    }
    const scene = {
        children,
        traverse: visit => children.forEach(child => visit(child)),
        getObjectByName: wanted => children.find(child => child.name === wanted) || children[0],
    };
    return Object.assign({scene}, scene, children[0]);
}

Object.assign(global, {
    THREE, twist, profile, LatheGeom,
    LeafGeom: outlineMaker('leaf', 'beech', 0x4a7a20),
    PetalGeom: outlineMaker('petal', 'cherry-petal', 0xffffff),
    noisePos: (geometry, amplitudes) => addNoise(geometry, amplitudes, false),
    noiseNor: (geometry, amplitudes) => addNoise(geometry, amplitudes, true),
    maybeRender() {},
    texldr: {
        load(address) {
            noteStandIn(`the image '${address}' is not fetched; choose a file as the part's texture`);
            return {repeat: {set() {}}, offset: {set() {}}};
        },
    },
    CM: anyOf(name => {
        noteStandIn(`the page's material '${name}' is a plain one, in the script's colours`);
        return new Material();
    }),
    GLTF: anyOf(modelNamed),
});

// A mesh as scripts see it: enough of three.js's BufferGeometry to build one and to change one.

const numbersInVertex = 8; // Position, normal and uv.

class BufferAttribute {
    constructor(array, itemSize) {
        this.array = new Float32Array(array);
        this.itemSize = itemSize;
        this.count = Math.floor(this.array.length / itemSize);
    }
    setXY(index, ...values) {
        this.array.set(values, index * this.itemSize);
        return this;
    }
    setXYZ(index, ...values) {
        return this.setXY(index, ...values);
    }
    clone() {
        return new BufferAttribute(this.array, this.itemSize);
    }
}
['X', 'Y', 'Z'].forEach((name, axis) => {
    BufferAttribute.prototype[`get${name}`] = function (index) {
        return this.array[index * this.itemSize + axis];
    };
    BufferAttribute.prototype[`set${name}`] = function (index, value) {
        this.array[index * this.itemSize + axis] = value;
        return this;
    };
});

const vertexLayout = [['position', 0, 3], ['normal', 3, 3], ['uv', 6, 2]];

class Geometry {
    /** `parameters` are its constructor's, which give the nominal height and the weight of noise. */
    constructor(kind = 'custom', made = {vertices: 0}, parameters = {}) {
        this.kind = kind;
        this.parameters = parameters;
        this.attributes = {};
        this.vertices = new Float32Array(made.vertices);
        this.setIndex(made.indices && new Float32Array(made.indices));
    }
    /** Interleaved, as the natives take them. What is not there is 0. */
    get vertices() {
        const all = new Float32Array(this.attributes.position.count * numbersInVertex);
        for (const [name, offset, size] of vertexLayout) {
            const {array} = this.attributes[name] || {array: []};
            for (let i = 0; i < array.length; ++i) {
                all[Math.floor(i / size) * numbersInVertex + offset + i % size] = array[i];
            }
        }
        return all;
    }
    set vertices(all) {
        for (const [name, offset, size] of vertexLayout) {
            // A script may hold on to an attribute.
            const count = all.length / numbersInVertex;
            const kept = this.attributes[name];
            const {array} = this.attributes[name] = kept && kept.count === count ? kept : new BufferAttribute(count * size, size);
            for (let i = 0; i < array.length; ++i) {
                array[i] = all[Math.floor(i / size) * numbersInVertex + offset + i % size];
            }
        }
    }
    get indices() {
        return this.index ? this.index.array : new Float32Array(this.attributes.position.count).map((_, i) => i);
    }
    getAttribute(name) {
        return this.attributes[name];
    }
    setAttribute(name, attribute) {
        if (!vertexLayout.some(([known]) => known === name)) {
            noteStandIn(`the attribute '${name}' is left out`);
        }
        this.attributes[name] = attribute;
        return this;
    }
    getIndex() {
        return this.index;
    }
    setIndex(index) {
        this.index = index ? new BufferAttribute(index.array || index, 1) : null;
        return this;
    }
    /** `change` gets each position and normal, as arrays that it may change. */
    each(change) {
        this.completeNormals();
        const [positions, normals] = [this.attributes.position.array, this.attributes.normal.array];
        for (let i = 0; i < positions.length; i += 3) {
            const position = [positions[i], positions[i + 1], positions[i + 2]];
            const normal = [normals[i], normals[i + 1], normals[i + 2]];
            change(position, normal);
            positions.set(position, i);
            normals.set(norm(normal), i);
        }
        return this;
    }
    completeNormals() {
        if (this.attributes.normal.count < this.attributes.position.count) {
            this.computeVertexNormals();
        }
    }
    turnInsideOut() {
        this.setIndex(this.indices.reverse());
    }
    scale(...by) {
        if (by[0] * by[1] * by[2] < 0) {
            this.turnInsideOut();
        }
        return this.each((position, normal) => by.forEach((factor, axis) => {
            position[axis] *= factor;
            normal[axis] /= factor || 1e-6;
        }));
    }
    translate(...by) {
        return this.each(position => by.forEach((shift, axis) => position[axis] += shift));
    }
    rotateX(angle) {
        return this.each((...vectors) => vectors.forEach(vector => turn(vector, 0, angle)));
    }
    rotateY(angle) {
        return this.each((...vectors) => vectors.forEach(vector => turn(vector, 1, angle)));
    }
    rotateZ(angle) {
        return this.each((...vectors) => vectors.forEach(vector => turn(vector, 2, angle)));
    }
    applyMatrix4({elements}) {
        const [x, y, z, shift] = [0, 4, 8, 12].map(start => Array.from(elements).slice(start, start + 3));
        const cofactors = [cross(y, z), cross(z, x), cross(x, y)];
        const sign = dot(x, cofactors[0]) < 0 ? -1 : 1;
        const mapped = (columns, vector) => [0, 1, 2].map(axis => dot(columns.map(column => column[axis]), vector));
        this.each((position, normal) => {
            mapped([x, y, z], position).forEach((value, axis) => position[axis] = value + shift[axis]);
            mapped(cofactors, normal).forEach((value, axis) => normal[axis] = value * sign);
        });
        if (sign < 0) {
            this.turnInsideOut();
        }
        return this;
    }
    applyQuaternion(rotation) {
        return this.applyMatrix4(new THREE.Matrix4().makeRotationFromQuaternion(rotation));
    }
    computeBoundingBox() {
        this.boundingBox = new THREE.Box3().setFromBufferAttribute(this.attributes.position);
    }
    center() {
        this.computeBoundingBox();
        return this.translate(...this.boundingBox.getCenter(new THREE.Vector3()).negate().toArray());
    }
    computeVertexNormals() {
        this.vertices = new Float32Array(natives.smoothed(this.vertices.buffer, this.indices.buffer));
        return this;
    }
    toNonIndexed() {
        const [all, corners] = [this.vertices, this.indices];
        const vertices = new Float32Array(corners.length * numbersInVertex);
        corners.forEach((corner, i) => vertices.set(all.subarray(corner * numbersInVertex, (corner + 1) * numbersInVertex), i * numbersInVertex));
        return new Geometry(this.kind, {vertices}, this.parameters);
    }
    clone() {
        this.completeNormals();
        return new Geometry(this.kind, {vertices: this.vertices, indices: this.indices}, this.parameters);
    }
}

// Streams a Coppice forest's package into three.js, r111 or later, with WebGL 2. Include plants/coppice-tree.js,
// coppice-terrain.js and this file with <script> or `import`, then:
//
//     const forest = await CoppiceForest.load(THREE, new GLTFLoader(), 'wood/manifest.json');
//     scene.add(forest.object);
//     forest.update(camera, performance.now() / 1000); // Before each frame.

globalThis.CoppiceForest = globalThis.CoppiceForest || (() => {
    const step = 1.5; // Metres that the camera moves before LODs are chosen again.
    const row = 20; // A plant's matrix, its tint and its scale.

    async function fetched(url, options) {
        const answer = await fetch(url, options);
        if (!answer.ok) {
            throw new Error(`${url}: ${answer.status} ${answer.statusText}`);
        }
        return answer;
    }

    // Reads a sector's bytes of the cache. A server that gives no ranges sends the whole file, once.
    function cacheAt(url) {
        let whole = null;
        let first = null;
        const read = async ({offset, size}) => {
            const answer = whole ? null : await fetched(url, {headers: {Range: `bytes=${offset}-${offset + size - 1}`}});
            const bytes = whole || new Uint8Array(await answer.arrayBuffer());
            whole = bytes.length > size ? bytes : null;
            return whole ? whole.subarray(offset, offset + size) : bytes;
        };
        return sector => first ? first.then(() => read(sector)) : (first = read(sector));
    }

    // Calls `visit` with the eleven fields of each plant. docs/cache.md in Coppice's manual describes them.
    function decode(bytes, count, visit) {
        let at = 0;
        const number = () => {
            let value = 0;
            for (let weight = 1; ; weight *= 128) {
                value += (bytes[at] & 127) * weight;
                if (bytes[at++] < 128) {
                    return value;
                }
            }
        };
        const fields = Array.from({length: 11}, () => [number(), 2 ** number()]).map(([base, span]) => [base % 2 ? -(base + 1) / 2 : base / 2, span]);
        for (let i = 0; i < count; ++i) {
            let [bits, held] = [0, 1];
            visit(fields.map(([base, span]) => {
                for (; held < span; held *= 256) {
                    bits += bytes[at++] * held;
                }
                const value = bits % span;
                [bits, held] = [(bits - value) / span, held / span];
                return base + value;
            }));
        }
    }

    // All the plants that have one model, and one rotation per force and restitution.
    class Kind {
        constructor(THREE, facts, physique, parent) {
            Object.assign(this, {THREE, facts, physique, parent, lods: []});
            const last = facts.lods[facts.lods.length - 1].from || 7 * Math.max(facts.height, 2 * facts.radius);
            this.reach = Math.max(20 * last, last * last);
        }

        dress(scenes) {
            this.lods = scenes.map(scene => {
                const parts = [];
                scene.traverse(node => node.isMesh && parts.push(node));
                parts.forEach(part => {
                    const tinted = this.facts.isImported ? 1 : -this.facts.untinted.includes(part.material.name);
                    CoppiceTree.prepare(this.THREE, part, scene.userData.yearMaps, [...this.physique, this.facts.height, tinted]);
                    if (part.material.userData.role === 'impostor') { // Only its billboard is needed.
                        const {index, attributes: {normal}} = part.geometry;
                        part.geometry.setIndex([...index.array].filter(i => normal.getY(i) < -0.5));
                    }
                });
                return {parts, meshes: [], count: 0, matrices: new Float32Array(0), tints: new Float32Array(0)};
            });
        }

        add(rows, eye) {
            for (let at = 0; at < rows.length && this.lods.length > 0; at += row) {
                const away = Math.hypot(rows[at + 12] - eye.x, rows[at + 13] - eye.y, rows[at + 14] - eye.z) / rows[at + 19];
                let level = this.lods.length - 1;
                while (away < this.facts.lods[level].from) {
                    level -= 1;
                }
                const lod = this.lods[level];
                if (away < this.reach) {
                    if (3 * lod.count === lod.tints.length) {
                        this.grow(lod);
                    }
                    for (let i = 0; i < 16; ++i) {
                        lod.matrices[16 * lod.count + i] = rows[at + i];
                    }
                    for (let i = 0; i < 3; ++i) {
                        lod.tints[3 * lod.count + i] = rows[at + 16 + i];
                    }
                    lod.count += 1;
                }
            }
        }

        grow(lod) {
            const {THREE} = this;
            const room = Math.max(4 * lod.count, 64);
            const grown = (old, width) => {
                const all = new Float32Array(room * width);
                all.set(old);
                return all;
            };
            Object.assign(lod, {matrices: grown(lod.matrices, 16), tints: grown(lod.tints, 3)});
            lod.meshes.forEach(mesh => {
                this.parent.remove(mesh);
                mesh.geometry.dispose();
                mesh.dispose && mesh.dispose();
            });
            lod.meshes = lod.parts.map(({geometry, material, customDepthMaterial, receiveShadow}) => {
                const own = new THREE.BufferGeometry();
                own.setIndex(geometry.index);
                Object.entries(geometry.attributes).forEach(([name, attribute]) => own.setAttribute(name, attribute));
                own.setAttribute('plantTint', new THREE.InstancedBufferAttribute(lod.tints, 3));
                const mesh = new THREE.InstancedMesh(own, material, room);
                mesh.instanceMatrix.array = lod.matrices;
                this.parent.add(mesh);
                return Object.assign(mesh, {customDepthMaterial, receiveShadow, castShadow: true, frustumCulled: false});
            });
        }

        show() {
            for (const lod of this.lods) {
                for (const mesh of lod.meshes) {
                    Object.assign(mesh, {count: lod.count, visible: lod.count > 0});
                    mesh.instanceMatrix.needsUpdate = mesh.geometry.attributes.plantTint.needsUpdate = true;
                }
                lod.count = 0;
            }
        }
    }

    async function greysAt(url) {
        const image = await createImageBitmap(await (await fetched(url)).blob(), {colorSpaceConversion: 'none'});
        const context = Object.assign(document.createElement('canvas'), {width: image.width, height: image.height}).getContext('2d');
        context.drawImage(image, 0, 0);
        return context.getImageData(0, 0, image.width, image.height);
    }

    class Forest {
        constructor(THREE, loader, folder, manifest, terrain, coverMaps) {
            Object.assign(this, {THREE, loader, folder, manifest, terrain, coverMaps});
            this.object = new THREE.Group();
            this.range = 1500; // Sectors load within this many metres, and go at a quarter more.
            this.onError = console.error;
            this.kinds = new Map();
            this.sectors = new Map();
            this.pending = new Set();
            this.dressing = Promise.resolve();
            this.read = cacheAt(folder + manifest.placements);
            this.listed = new Map(manifest.sectors.map(sector => [`${sector.x},${sector.z}`, sector]));
            terrain && this.object.add(terrain.object);
        }

        heightAt(x, z) {
            return this.terrain ? this.terrain.heightAt(x, z) : 0;
        }

        // For a game's physics: the capsules of the loaded plants whose feet are within `radius`, in the forest's own space.
        trunksNear(x, z, radius) {
            const found = [];
            const matrix = new this.THREE.Matrix4();
            const placed = point => new this.THREE.Vector3(...point).applyMatrix4(matrix);
            for (const sector of [...this.sectors.values()].filter(each => this.gapTo(each, {x, z}) <= radius)) {
                for (const [kind, rows] of sector.plants) {
                    for (let at = 0; at < rows.length && kind.facts.solids.capsules.length > 0; at += row) {
                        if (Math.hypot(rows[at + 12] - x, rows[at + 14] - z) <= radius) {
                            matrix.fromArray(rows, at);
                            found.push(...kind.facts.solids.capsules.map(each => ({from: placed(each.from), to: placed(each.to), radius: each.radius * rows[at + 19]})));
                        }
                    }
                }
            }
            return found;
        }

        update(camera, seconds) {
            CoppiceTree.update(seconds);
            this.object.updateMatrixWorld();
            const eye = this.object.worldToLocal(camera.getWorldPosition(new this.THREE.Vector3()));
            if (this.eye && eye.distanceTo(this.eye) < step) {
                return;
            }
            this.eye = eye;
            this.stream(eye);
            this.terrain && this.terrain.showFrom(eye);
            for (const sector of this.sectors.values()) {
                const gap = this.gapTo(sector, eye);
                sector.plants.forEach((rows, kind) => gap < 2 * kind.reach && kind.add(rows, eye));
            }
            this.kinds.forEach(kind => kind.show());
        }

        // Resolves once all that the last `update` asked for is there, for the next to show.
        async settled() {
            while (this.pending.size > 0) {
                await Promise.all(this.pending);
            }
        }

        gapTo({x, z}, eye) {
            const side = this.manifest.sectorSize;
            return Math.hypot(...[[x, eye.x], [z, eye.z]].map(([index, at]) => Math.max(index * side - at, at - (index + 1) * side, 0)));
        }

        inBackground(work) {
            const done = work.catch(error => this.onError(error)).then(() => {
                this.pending.delete(done);
                this.eye = null;
            });
            this.pending.add(done);
        }

        stream(eye) {
            this.sectors.forEach((sector, key) => this.gapTo(sector, eye) > 1.25 * this.range && this.sectors.delete(key));
            const side = this.manifest.sectorSize;
            const {extent = 0, depth = 0} = this.manifest.terrain || {};
            const wanted = new Map(this.listed);
            for (let z = 0; z * side < depth && this.coverMaps.length > 0; ++z) {
                for (let x = 0; x * side < extent; ++x) {
                    wanted.set(`${x},${z}`, this.listed.get(`${x},${z}`) || {x, z, plants: 0});
                }
            }
            [...wanted].filter(([key, listed]) => !this.sectors.has(key) && this.gapTo(listed, eye) <= this.range)
                .sort(([, one], [, other]) => this.gapTo(one, eye) - this.gapTo(other, eye))
                .forEach(([key, listed]) => {
                    const sector = {x: listed.x, z: listed.z, plants: new Map()};
                    this.sectors.set(key, sector);
                    this.inBackground(this.open(listed).then(plants => { sector.plants = plants; }));
                });
        }

        kindOf(model, {rotationPerForce, restitution}) {
            const key = `${model} ${rotationPerForce} ${restitution}`;
            const facts = this.manifest.models[model];
            if (!this.kinds.has(key) && facts.file) {
                const kind = new Kind(this.THREE, facts, [rotationPerForce, restitution], this.object);
                this.kinds.set(key, kind);
                // One after the other, since each decodes its species' images before it can share them.
                const dress = async () => kind.dress((await CoppiceTree.scenesAt(this.loader, this.folder + facts.file))[0]);
                this.inBackground(this.dressing = this.dressing.then(dress, dress));
            }
            return this.kinds.get(key);
        }

        async open(listed) {
            const {THREE, manifest} = this;
            const plants = new Map();
            const [matrix, turn, spin, up] = [new THREE.Matrix4(), new THREE.Quaternion(), new THREE.Quaternion(), new THREE.Vector3(0, 1, 0)];
            const add = (kind, foot, yaw, scale, axis, tint, rank) => {
                turn.setFromUnitVectors(up, axis).multiply(spin.setFromAxisAngle(up, yaw));
                matrix.compose(foot, turn, new THREE.Vector3(scale, scale, scale));
                const shaded = tint.map((channel, i) => rank < 0 ? channel : channel * manifest.shades[3 * rank + i]);
                kind && (plants.get(kind) || plants.set(kind, []).get(kind)).push(...matrix.elements, ...shaded, scale);
            };
            const bits = new DataView(new ArrayBuffer(4));
            const placed = {tint: [1, 1, 1], rotationPerForce: 5, restitution: 0.5};
            decode(listed.plants > 0 ? await this.read(listed) : new Uint8Array(22), listed.plants, ([x, y, z, yaw, scale, leanX, leanZ, layer, number, variant, rank]) => {
                const variation = layer < manifest.layers.length ? manifest.layers[layer].variations[number] : placed;
                const kind = this.kindOf(variation === placed ? manifest.props[variant].model : variation.models[variant], variation);
                bits.setUint32(0, scale * 8192);
                const axis = new THREE.Vector3(leanX, Math.sqrt(Math.max(127 * 127 - leanX * leanX - leanZ * leanZ, 0)), leanZ).normalize();
                add(kind, new THREE.Vector3(x, y, z).divideScalar(1024), yaw * Math.PI / 1800, bits.getFloat32(0), axis, variation.tint, variation === placed ? -1 : rank);
            });
            manifest.cover.forEach((cover, i) => this.scatter(cover, this.coverMaps[i], listed, 1 + i, add));
            return new Map([...plants].map(([kind, rows]) => [kind, new Float32Array(rows)]));
        }

        // The same plants each time that a sector loads.
        scatter(cover, counts, sector, seed, add) {
            const {THREE} = this;
            let state = Math.imul(seed, 73856093) ^ Math.imul(sector.x, 19349663) ^ Math.imul(sector.z, 83492791);
            const random = () => ((state = Math.imul(state, 1664525) + 1013904223 | 0) >>> 8) / 2 ** 24;
            const texelAt = index => Math.ceil(index * this.manifest.sectorSize / cover.cell);
            for (let line = texelAt(sector.z); line < Math.min(texelAt(sector.z + 1), counts.height); ++line) {
                for (let column = texelAt(sector.x); column < Math.min(texelAt(sector.x + 1), counts.width); ++column) {
                    for (let left = counts.data[4 * (line * counts.width + column)]; left > 0; --left) {
                        const [x, z] = [column, line].map(index => (index + random()) * cover.cell);
                        const slope = new THREE.Vector3(this.heightAt(x - 1, z) - this.heightAt(x + 1, z), 2, this.heightAt(x, z - 1) - this.heightAt(x, z + 1));
                        add(this.kindOf(cover.model, cover), new THREE.Vector3(x, this.heightAt(x, z), z), 2 * Math.PI * random(),
                            cover.scale[0] + (cover.scale[1] - cover.scale[0]) * random(),
                            new THREE.Vector3(0, 1, 0).lerp(slope.normalize(), cover.tilt).normalize(), cover.tint, Math.floor(256 * random()));
                    }
                }
            }
        }
    }

    // It sets the weather to the forest's own.
    async function load(THREE, loader, url) {
        const folder = url.slice(0, url.lastIndexOf('/') + 1);
        const manifest = await (await fetched(url)).json();
        Object.assign(CoppiceTree.weather, manifest.weather);
        const heights = manifest.terrain && await (await fetched(folder + manifest.terrain.heights)).arrayBuffer();
        const terrain = heights && await CoppiceTerrain.load(THREE, folder, manifest.terrain, heights);
        return new Forest(THREE, loader, folder, manifest, terrain, await Promise.all(manifest.cover.map(cover => greysAt(folder + cover.map))));
    }

    return {load};
})();

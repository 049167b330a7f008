// A Coppice forest's ground and water, for coppice-forest.js. It is drawn in patches that are finer near the camera.

globalThis.CoppiceTerrain = globalThis.CoppiceTerrain || (() => {
    const squares = 32; // Across a patch.
    const across = squares + 3; // With a skirt all round, which hides the cracks between patches.
    const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
    const indices = Array.from({length: (across - 1) ** 2}, (_, i) => i + Math.floor(i / (across - 1)))
        .flatMap(corner => [0, across, 1, 1, across, across + 1].map(offset => corner + offset));

    const functionsFor = count => `
uniform sampler2D splat_map, mean_map, slope_map, overhead_map, ground_map, finish_map;
uniform vec4 atlas, grounds[${count}], weather_calendar;
uniform vec3 lie;
uniform mat3 normalMatrix;
varying vec3 inForest;
@GROUND@
`;

    async function materialOf(THREE, folder, facts) {
        const maps = await Promise.all(Object.entries(facts.shading.maps).map(async ([name, file]) => {
            const texture = await new Promise((resolve, reject) => new THREE.TextureLoader().load(folder + file, resolve, undefined, reject));
            return [name, Object.assign(texture, {flipY: false})];
        }));
        const grounds = [...facts.layers.flatMap(layer => [...layer.mean, 1 / layer.size]), 0, 0, 0, 1 / facts.shading.litterSize];
        const values = {...Object.fromEntries(maps), grounds, atlas: facts.shading.atlas, lie: [facts.extent, facts.depth, facts.extent / (facts.columns - 1)]};
        const material = new THREE.MeshStandardMaterial({metalness: 0, flatShading: true}); // The patches have no normals.
        material.defines.COPPICE_GROUNDS = grounds.length / 4;
        material.onBeforeCompile = shader => {
            Object.entries(values).forEach(([name, value]) => { shader.uniforms[name] = {value}; });
            shader.uniforms.weather_calendar = CoppiceTree.weatherUniforms.weather_calendar;
            shader.vertexShader = shader.vertexShader.replace(/void main\(\) {/, 'varying vec3 inForest;\n$&\ninForest = position;');
            shader.fragmentShader = Object.entries({
                map_fragment: 'ShadedGround ground = shadedGround(inForest, dFdx(inForest), dFdy(inForest), weather_calendar);\n' +
                              'if (ground.hole > 0.5) discard;\ndiffuseColor.rgb = ground.albedo;',
                roughnessmap_fragment: 'float roughnessFactor = ground.roughness;',
                normal_fragment_maps: 'normal = normalize(normalMatrix * ground.normal);',
                aomap_fragment: 'reflectedLight.indirectDiffuse *= ground.sky;\nreflectedLight.directSpecular *= 1.0 - ground.roughness;',
            }).reduce((source, [chunk, code]) => source.replace(`#include <${chunk}>`, code),
                      shader.fragmentShader.replace(/void main\(\)/, `${functionsFor(grounds.length / 4)}\n$&`));
        };
        return material;
    }

    function seaOf(THREE, {extent, depth}, {level, isSea}, heightAt) {
        const geometry = new (THREE.PlaneBufferGeometry || THREE.PlaneGeometry)(extent, depth, 128, 128).rotateX(-Math.PI / 2).translate(extent / 2, level, depth / 2);
        const points = geometry.attributes.position;
        const depths = Array.from({length: points.count}, (_, i) => {
            const [x, z] = [points.getX(i), points.getZ(i)];
            const isOffshore = isSea && Math.max(Math.abs(x / extent - 0.5), Math.abs(z / depth - 0.5)) > 0.499;
            isOffshore && points.setXYZ(i, 25 * x - 12 * extent, level, 25 * z - 12 * depth);
            return isOffshore ? 10000 : level - heightAt(x, z);
        });
        return waterOf(THREE, geometry, depths, '0.04, 0.22, 0.26');
    }

    // From the package's Wavefront mesh, whose first texture coordinate is the depth.
    function inlandWaterOf(THREE, text) {
        const numbersOf = key => text.split('\n').filter(line => line.startsWith(key + ' ')).map(line => line.split(' ').slice(1).map(parseFloat));
        const geometry = new THREE.BufferGeometry().setAttribute('position', new THREE.Float32BufferAttribute(numbersOf('v').flat(), 3));
        geometry.setIndex(numbersOf('f').flat().map(corner => corner - 1));
        geometry.computeVertexNormals();
        return waterOf(THREE, geometry, numbersOf('vt').map(([depth]) => 2 * depth), '0.04, 0.09, 0.08');
    }

    // It is clear where it is shallow.
    function waterOf(THREE, geometry, depths, shallows) {
        geometry.setAttribute('overBed', new THREE.Float32BufferAttribute(depths, 1));
        const material = new THREE.MeshStandardMaterial({metalness: 0, roughness: 0.25, transparent: true});
        material.onBeforeCompile = shader => {
            shader.vertexShader = shader.vertexShader.replace(/void main\(\) {/, 'attribute float overBed;\nvarying float waterDepth;\n$&\nwaterDepth = overBed;');
            shader.fragmentShader = 'varying float waterDepth;\n' + shader.fragmentShader.replace('#include <map_fragment>',
                `diffuseColor = vec4(mix(vec3(${shallows}), vec3(0.03, 0.09, 0.16), clamp(waterDepth / 7.0, 0.0, 1.0)), 1.0 - exp(-0.6 * max(waterDepth, 0.0)));`);
        };
        material.customProgramCacheKey = () => shallows;
        return new THREE.Mesh(geometry, material);
    }

    async function load(THREE, folder, facts, bytes) {
        const material = await materialOf(THREE, folder, facts);
        const steps = new Uint16Array(bytes);
        const [lastX, lastZ] = [facts.columns - 1, facts.rows - 1];
        const spacing = facts.extent / lastX;
        const sample = (x, z) => facts.low + (facts.high - facts.low) * steps[z * facts.columns + x] / 65535;
        const object = new THREE.Group();
        (facts.water || []).forEach(water => object.add(seaOf(THREE, facts, water, heightAt)));
        facts.inlandWater && object.add(inlandWaterOf(THREE, await new Promise((resolve, reject) => new THREE.FileLoader().load(folder + facts.inlandWater, resolve, undefined, reject))));
        let patches = new Map();

        function heightAt(placeX, placeZ) {
            const [atX, atZ] = [clamp(placeX / spacing, 0, lastX), clamp(placeZ / spacing, 0, lastZ)];
            const [x, z] = [Math.min(Math.floor(atX), lastX - 1), Math.min(Math.floor(atZ), lastZ - 1)];
            const isFar = atX - x + atZ - z > 1;
            const corner = isFar ? sample(x + 1, z + 1) : sample(x, z);
            const [toRight, toBelow] = isFar ? [1 - atZ + z, 1 - atX + x] : [atX - x, atZ - z];
            return corner + (sample(x + 1, z) - corner) * toRight + (sample(x, z + 1) - corner) * toBelow;
        }

        function newPatch(firstX, firstZ, step) {
            const points = [];
            for (let row = -1; row <= squares + 1; ++row) {
                for (let column = -1; column <= squares + 1; ++column) {
                    const x = Math.min(firstX + clamp(column, 0, squares) * step, lastX);
                    const z = Math.min(firstZ + clamp(row, 0, squares) * step, lastZ);
                    const isSkirt = Math.min(row, column) < 0 || Math.max(row, column) > squares;
                    points.push(x * spacing, sample(x, z) - (isSkirt ? step * spacing : 0), z * spacing);
                }
            }
            const geometry = new THREE.BufferGeometry();
            geometry.setIndex(indices);
            geometry.setAttribute('position', new THREE.Float32BufferAttribute(points, 3));
            const patch = Object.assign(new THREE.Mesh(geometry, material), {receiveShadow: true});
            object.add(patch);
            return patch;
        }

        function showFrom(eye) {
            const wanted = new Map();
            const clearance = eye.y - heightAt(eye.x, eye.z);
            const choose = (x, z, step) => {
                const side = step * squares * spacing;
                const gap = Math.hypot(eye.x - clamp(eye.x, x * spacing, x * spacing + side), clearance, eye.z - clamp(eye.z, z * spacing, z * spacing + side));
                if (x < lastX && z < lastZ && step > 1 && gap < side) {
                    [0, 1, 2, 3].forEach(quarter => choose(x + (quarter & 1) * step * squares / 2, z + (quarter >> 1) * step * squares / 2, step / 2));
                } else if (x < lastX && z < lastZ) {
                    wanted.set(`${x},${z},${step}`, patches.get(`${x},${z},${step}`) || newPatch(x, z, step));
                }
            };
            choose(0, 0, 2 ** Math.max(Math.ceil(Math.log2(Math.max(lastX, lastZ) / squares)), 0));
            for (const [, patch] of [...patches].filter(([key]) => !wanted.has(key))) {
                object.remove(patch);
                patch.geometry.dispose();
            }
            patches = wanted;
        }

        return {object, heightAt, showFrom};
    }

    return {load};
})();

// Wind, seasons, impostors and LODs for Coppice plants in three.js, r111 or later, with WebGLRenderer.
// Include it with <script> or `import './coppice-tree.js'`, then:
//
//     const tree = await CoppiceTree.load(THREE, new GLTFLoader(), 'oak.glb');
//     scene.add(tree.object);                // A THREE.LOD. Its foot is its origin.
//     CoppiceTree.weather.year = 0.67;       // All plants share the weather.
//     tree.update(performance.now() / 1000); // Before each frame.

globalThis.CoppiceTree = globalThis.CoppiceTree || (() => {
    // `direction` is in degrees from +Z toward +X. Spring is the year's 0.12, summer 0.46, autumn 0.67 and winter 0.84.
    const weather = {
        strength: 0.2, direction: 90, speed: 1, turbulence: 0.4, gusts: 0.5, front: 0, frontPeriod: 12, clock: 0,
        year: 0.46, snow: 0, wet: 0,
    };

    const most = 8; // Of bodies, and of shakes.
    const shakeSeconds = 3.5;
    const trailSeconds = 0.6;
    const life = {seconds: 0, bodies: new Map(), shakes: [], seen: null};
    const lifeValues = {bodies: new Float32Array(8 * most), shakes: new Float32Array(8 * most), stirrings: [0, 0], seen: [0, 0, 0, 0]};
    const placeOf = object => object.getWorldPosition(object.position.clone());

    // Swings the plants within `radius` of a place. They go `toward` that side first, or else outward. A blast has a radius
    // of about 28 and a strength of 2.6.
    function shake(at, radius = 0.5, strength = 1, toward = {x: 0, z: 0}) {
        life.shakes = [...life.shakes, {values: [at.x, at.z, radius, strength, toward.x, toward.z], began: life.seconds}].slice(-most);
    }

    // Undergrowth gives way to an Object3D from now on. Its origin is its foot. The eight that were added last count.
    const addBody = (object, radius = 0.3) => { life.bodies.set(object, {radius, trail: placeOf(object)}); };
    const removeBody = object => { life.bodies.delete(object); };

    // Plants clear a cone from the camera to the point `lift` above an Object3D. Null ends that.
    const seeThrough = (object, radius = 1.2, lift = 1) => { life.seen = object && {object, radius, lift}; };

    // Moves the weather, the bodies and the shakes on.
    function update(seconds) {
        const follow = 1 - Math.exp(-Math.max(seconds - life.seconds, 0) / trailSeconds);
        life.seconds = seconds;
        weather.clock = seconds * weather.speed;
        const bodies = [...life.bodies].slice(-most);
        bodies.forEach(([object, {radius, trail}], i) => {
            const foot = placeOf(object);
            trail.lerp(foot, trail.distanceTo(foot) < 10 ? follow : 1); // It has not walked so far.
            lifeValues.bodies.set([...foot.toArray(), radius, ...trail.toArray(), trailSeconds], 8 * i);
        });
        life.shakes = life.shakes.filter(each => seconds - each.began < shakeSeconds);
        life.shakes.forEach((each, i) => lifeValues.shakes.set([...each.values, seconds - each.began], 8 * i));
        lifeValues.stirrings = [bodies.length, life.shakes.length];
        const seen = life.seen && placeOf(life.seen.object);
        lifeValues.seen = seen ? [seen.x, seen.y + life.seen.lift, seen.z, life.seen.radius] : [0, 0, 0, 0];
    }

    const weatherUniforms = {
        ...Object.fromEntries(Object.keys(lifeValues).map(name => [name, {get value() { return lifeValues[name]; }}])),
        weather_breeze: {get value() { return [weather.strength, weather.direction, weather.turbulence, weather.gusts]; }},
        weather_timing: {get value() { return [weather.clock, weather.front, weather.frontPeriod * weather.speed, life.seconds]; }},
        weather_calendar: {get value() { return [weather.year, weather.snow, weather.wet, 0]; }},
    };

    const shared = `
@RULES@
@LIFE@
uniform vec4 weather_breeze, weather_timing, weather_calendar;
uniform vec4 response, early_color, late_color, young_color, stem_color, blossom_color, glow, sheet, physique, seen;
varying vec3 coppiceShade;
varying vec3 coppiceInView;
#ifdef COPPICE_IMPOSTOR
    varying vec3 coppiceRight, coppiceUp; // The plant's own axes, in the view.
#endif
varying vec4 coppicePlace; // Its UV, or its place on an impostor's billboard.
varying vec3 coppiceTint;
varying vec3 coppiceFacts; // Its card's, or the way to an impostor's eye.
varying vec2 coppiceSize;

Species ownSpecies() {
    return speciesOf(early_color, late_color, young_color, stem_color, blossom_color);
}
`;

    const vertexFunctions = `
attribute vec2 swayPivot;
attribute vec2 flutterRandom;
attribute vec2 leanSky;
attribute vec4 ownTint;
#ifdef USE_INSTANCING
    attribute vec3 plantTint;
#endif
uniform vec4 bodies[${2 * most}], shakes[${2 * most}];
uniform vec2 stirrings;
uniform float pixelRows;

vec3 inTree(vec3 v, mat4 fromTree) {
    return (vec4(v, 0.0) * fromTree).xyz / length(fromTree[0].xyz);
}

vec3 placed(vec3 point) {
    #ifdef USE_INSTANCING
        mat4 worldFromTree = modelMatrix * instanceMatrix;
        mat4 viewFromTree = modelViewMatrix * instanceMatrix;
        coppiceShade = plantTint;
    #else
        mat4 worldFromTree = modelMatrix;
        mat4 viewFromTree = modelViewMatrix;
        coppiceShade = vec3(1.0);
    #endif
    vec4 weights = vec4(swayPivot, flutterRandom);
    float lean = leanSky.x;
    coppiceTint = ownTint.rgb;
    coppiceSize = swayPivot;
    #ifdef COPPICE_IMPOSTOR
        // Its billboard opens toward the eye, and its crossed cards shrink to nothing. In a shadow pass the eye is the light.
        vec3 inView = projectionMatrix[2][3] == 0.0 ? vec3(0.0, 0.0, 1.0) : -(viewFromTree * vec4(position, 1.0)).xyz;
        coppiceFacts = normalize(inTree(inView, viewFromTree));
        coppiceRight = viewFromTree[0].xyz;
        coppiceUp = viewFromTree[1].xyz;
        coppicePlace = billboardPlace(uv, sheet.xy);
        point += billboardOffset(coppiceFacts, coppicePlace.xy, swayPivot);
        weights = vec4(0.0);
        lean = 0.5 - 0.5 * coppicePlace.y;
        float shown = step(normal.y, -0.5);
    #else
        coppiceFacts = vec3(weights.w, normalize((worldFromTree * vec4(normal, 0.0)).xyz).y, leanSky.y);
        coppicePlace = vec4(uv, 0.0, 0.0);
        float shown = presence(ownSpecies(), weather_calendar, weights.w);
    #endif
    vec3 foot = worldFromTree[3].xyz;
    float height = length(worldFromTree[0].xyz) * (physique.z > 0.0 ? physique.z : point.y / max(lean, 0.02));
    #ifndef COPPICE_IMPOSTOR
        float size = length(worldFromTree[0].xyz);
        float pixel = 2.0 * (projectionMatrix * viewFromTree * vec4(point, 1.0)).w / (projectionMatrix[1][1] * pixelRows);
        point += normal * limbSwelling(max(pixel, 0.0) / size, height / size, weights);
    #endif
    vec3 stir = vec3(0.0);
    for (int i = 0; i < ${most}; ++i) {
        if (float(i) < stirrings.x) {
            stir.xy += pushedBy(bodies[2 * i], bodies[2 * i + 1], foot, height, physique);
        }
        if (float(i) < stirrings.y) {
            stir += shakenBy(shakes[2 * i], shakes[2 * i + 1], foot, height);
        }
    }
    stir *= step(0.0001, response.x); // Rocks, houses and what has been felled stand still.
    vec2 answer = windAnswer(physique.x, physique.y);
    float heading = radians(weather_breeze.y);
    point = swayed(weather_breeze, weather_timing, response * vec4(answer.x, 1.0, 1.0, answer.y),
                   inTree(vec3(sin(heading), 0.0, cos(heading)), worldFromTree), inTree(foot, worldFromTree), point, weights, lean);
    point = shown * stirred(point, inTree(vec3(stir.x, 0.0, stir.y), worldFromTree), min(stir.z, 2.0), weather_timing.w, weights, lean);
    coppiceInView = (viewFromTree * vec4(point, 1.0)).xyz;
    return point;
}
`;

    const fragmentFunctions = `
uniform sampler2D color_map, normal_map, roughness_map, year_map;
uniform vec2 mapSize;

// WebGL 1 cannot choose its mip level, so there an impostor shows one view at a time.
#if defined(COPPICE_IMPOSTOR) && __VERSION__ >= 300
    #define COPPICE_BLENDS
    #define SAMPLED(map, level) textureLod(map, uv, level)
#else
    #define SAMPLED(map, level) texture2D(map, uv)
#endif
#ifdef COPPICE_HAS_YEAR
    #define YEAR(level) SAMPLED(year_map, level)
#else
    #define YEAR(level) vec4(1.0)
#endif

// An impostor's normal comes back in the plant's space.
Texel ownTexel() {
    #ifndef DEPTH_PACKING
        if (seenThrough(vec4((viewMatrix * vec4(seen.xyz, 1.0)).xyz, seen.w), vec3(0.0), coppiceInView) > pixelChance(gl_FragCoord.xy, 1.0)) {
            discard;
        }
    #endif
    Species species = ownSpecies();
    #if __VERSION__ >= 300
        vec2 footprints = fwidth(coppicePlace.xy);
    #else
        vec2 footprints = 1.0 / mapSize;
    #endif
    #ifdef COPPICE_IMPOSTOR
        float footprint = min(footprints.x, footprints.y);
        #ifdef COPPICE_BLENDS
            vec2 cell = impostorCell(coppiceFacts, impostorChance(coppicePlace.xy, footprint));
        #else
            vec2 cell = impostorCell(coppiceFacts, 0.5);
        #endif
        vec4 ray = impostorRay(coppiceFacts, billboardOffset(coppiceFacts, coppicePlace.xy, coppiceSize), cell, coppiceSize);
        vec2 tile = floor(coppicePlace.zw + 0.5);
        vec2 uv = (tile + impostorUvAt(cell, ray, 0.5)) / sheet.xy;
        #ifdef COPPICE_BLENDS
            uv = (tile + impostorUvAt(cell, ray, depthInSeason(species, weather_calendar, SAMPLED(normal_map, 1.0).a, YEAR(2.0).a))) / sheet.xy;
        #endif
        float mip = log2(0.5 * footprint * mapSize.x / (sheet.x * impostorViewsAcross())) - 0.35;
        float isImpostor = 1.0;
    #else
        vec2 uv = coppicePlace.xy;
        float mip = log2(min(footprints.x * mapSize.x, footprints.y * mapSize.y) + 0.01);
        float isImpostor = 0.0;
    #endif
    vec4 color = SAMPLED(color_map, mip);
    #if COPPICE_REVISION < 137
        color = sRGBToLinear(color); // Later versions have the device do it.
    #endif
    Texel texel = texelOf(color, SAMPLED(normal_map, mip - 1.0), SAMPLED(roughness_map, mip - 1.0), isImpostor);
    vec3 tint = coppiceTint * ownShade(coppiceShade, physique, texel.translucency);
    #ifdef COPPICE_IMPOSTOR
        vec4 card = vec4(0.0, impostorNormal(cell, texel.normal).y, 0.45, mip);
        texel = weathered(texel, YEAR(mip), tint, species, weather_calendar, card, 3.0 * coppicePlace.xy, 3.0 * footprint);
        texel.normal = impostorNormal(cell, texel.normal);
        return texel;
    #else
        return weathered(texel, YEAR(mip), tint, species, weather_calendar, vec4(coppiceFacts, mip), 2.0 * uv, length(footprints));
    #endif
}
`;

    // A card's normal is bent out of the crown, and must stay so on its back.
    const mappedNormal = `
#ifdef COPPICE_IMPOSTOR
    normal = normalize(mat3(normalize(coppiceRight), normalize(coppiceUp), normalize(cross(coppiceRight, coppiceUp))) * texel.normal);
#elif defined(USE_TANGENT)
    normal = normalize(mat3(vTangent, vBitangent, vNormal) * texel.normal) * (gl_FrontFacing || sheet.w > 0.5 ? 1.0 : -1.0);
#endif
`;

    // The materials that draw shadows have no such chunk, and so no fade.
    const fadedEdgeOn = `
#ifndef COPPICE_IMPOSTOR
    diffuseColor.a *= keptOnSheet(edgeFadeOf(sheet.w), vViewPosition, dFdx(vViewPosition), dFdy(vViewPosition), coppicePlace.xy, fwidth(coppicePlace.xy));
#endif
`;

    // After three's loop over the lights, `directLight` is the last directional one, with its shadow.
    const lightThroughLeaves = `
#if NUM_DIR_LIGHTS > 0
    vec3 through = directLight.color * texel.color * lightThrough(texel, glow.w) * clamp(0.3 - dot(normal, directLight.direction), 0.0, 1.0);
    #if COPPICE_REVISION >= 155 || defined(PHYSICALLY_CORRECT_LIGHTS)
        through *= RECIPROCAL_PI;
    #endif
    reflectedLight.directDiffuse += through;
#endif
#if COPPICE_REVISION < 131
    reflectedLight.directSpecular *= mix(1.0, 0.35, leafShare(texel.translucency)); // These ignore KHR_materials_specular.
#endif
`;

    const swap = (source, chunk, code) => source.replace(`#include <${chunk}>`, code);
    const beforeMain = (source, code) => source.replace(/void main\(\)/, `${shared}${code}\n$&`);

    function animate(material, defines, uniforms) {
        material.defines = {...material.defines, ...defines};
        material.onBeforeCompile = (shader, renderer) => {
            const pixelRows = {get value() { return renderer.getContext().drawingBufferHeight; }};
            Object.assign(shader.uniforms, weatherUniforms, uniforms, {pixelRows});
            shader.vertexShader = swap(beforeMain(shader.vertexShader, vertexFunctions), 'begin_vertex', '$&\ntransformed = placed(transformed);');
            shader.fragmentShader = Object.entries({
                map_fragment: 'Texel texel = ownTexel();\ndiffuseColor *= vec4(texel.color, texel.alpha);',
                color_fragment: fadedEdgeOn,
                roughnessmap_fragment: 'float roughnessFactor = texel.roughness;',
                metalnessmap_fragment: 'float metalnessFactor = 0.0;',
                normal_fragment_maps: mappedNormal,
                lights_fragment_begin: `$&\n${lightThroughLeaves}`,
            }).reduce((source, [chunk, code]) => swap(source, chunk, code), beforeMain(shader.fragmentShader, fragmentFunctions));
        };
        return material;
    }

    // `yearMaps` has the textures by their numbers in the file.
    function prepare(THREE, mesh, yearMaps, physique = [5, 0.5, 0, 0]) {
        const {geometry, material} = mesh;
        const {year_map: year, ...vectors} = material.userData.shader || {};
        if (!vectors.sheet) {
            return;
        }
        // GLTFLoader has renamed the UV sets between versions.
        const {uv1, uv2, uv3, texcoord_2, texcoord_3, texcoord_4, color} = geometry.attributes;
        const sets = uv1 ? [uv1, uv2, uv3] : [uv2, texcoord_2, texcoord_3];
        const attributes = {swayPivot: vectors.sheet[2] ? texcoord_4 : sets[0], flutterRandom: sets[1], leanSky: sets[2], ownTint: color};
        Object.entries(attributes).forEach(([name, attribute]) => geometry.setAttribute(name, attribute));
        geometry.computeBoundingSphere();
        geometry.boundingSphere.radius *= 1.2; // Room to sway without being culled.

        const isImpostor = material.userData.role === 'impostor';
        const defines = {COPPICE_REVISION: parseInt(THREE.REVISION)};
        Object.assign(defines, isImpostor ? {COPPICE_IMPOSTOR: 1} : {}, yearMaps[year] ? {COPPICE_HAS_YEAR: 1} : {});
        const uniforms = Object.fromEntries(Object.entries({
            ...vectors, physique, color_map: material.map, normal_map: material.normalMap, roughness_map: material.roughnessMap,
            year_map: yearMaps[year] || null, mapSize: [material.map.image.width, material.map.image.height],
        }).map(([name, value]) => [name, {value}]));
        material.opacity = material.opacity || 1; // The file hides what is out of season, which is now the shader's to do.
        if (isImpostor) {
            material.shadowSide = THREE.DoubleSide;
        }
        animate(material, defines, uniforms);
        const depth = {depthPacking: THREE.RGBADepthPacking, map: material.map, alphaTest: material.alphaTest};
        if (mesh.isSkinnedMesh) {
            Object.assign(depth, material.skinning ? {skinning: true} : {}); // Old versions must be told.
            mesh.frustumCulled = false;
        }
        mesh.customDepthMaterial = animate(new THREE.MeshDepthMaterial(depth), defines, uniforms);
        mesh.castShadow = true;
        mesh.receiveShadow = !isImpostor; // The card turned to the sun would shade half of the one turned to the eye.
    }

    function extrasOf(scene) {
        const root = scene.children.find(node => node.userData.wind);
        return root ? root.userData : {};
    }

    // Old versions load a THREE.Scene, which does not belong inside another.
    function groupOf(THREE, scene) {
        scene.traverse(node => node.isMesh && prepare(THREE, node, scene.userData.yearMaps || {}));
        return new THREE.Group().add(...scene.children);
    }

    function castShadowsWith(caster, group) {
        group.traverse(node => { node.castShadow = false; });
        caster.traverse(node => node.isMesh && Object.assign(node.material, {colorWrite: false, depthWrite: false}));
        group.add(caster);
    }

    // Makes a plant of glTF scenes that are already loaded, one for each LOD, nearest first.
    function fromScenes(THREE, scenes, shadowScene) {
        const extras = extrasOf(scenes[0]);
        const shadow = shadowScene && groupOf(THREE, shadowScene);
        const object = new THREE.LOD();
        scenes.forEach((scene, i) => {
            const group = groupOf(THREE, scene);
            if (shadow && !extras.levels[i].isImpostor) {
                const caster = shadow.clone();
                const depths = [];
                shadow.traverse(node => depths.push(node.customDepthMaterial)); // A clone has none.
                caster.traverse(node => { node.customDepthMaterial = depths.shift(); });
                castShadowsWith(caster, group);
            }
            object.addLevel(group, i > 0 ? extras.levels[i].from : 0);
        });
        return {
            object,
            wind: weather,
            colliders: extras.colliders,
            setWind(strength, direction) {
                Object.assign(weather, {strength, direction});
            },
            update,
        };
    }

    // A set's files name the same loose images, which the device need hold only once.
    const sharedTextures = new Map();

    async function sceneAt(loader, url) {
        const {scene, parser} = await new Promise((resolve, reject) => loader.load(url, resolve, undefined, reject));
        const sharedAs = (index, texture) => {
            const {uri} = parser.json.images[parser.json.textures[index].source];
            const key = uri && url.slice(0, url.lastIndexOf('/') + 1) + uri;
            return key ? sharedTextures.get(key) || sharedTextures.set(key, texture).get(key) : texture;
        };
        const materials = new Set();
        scene.traverse(node => node.isMesh && node.material.userData.shader && materials.add(node.material));
        scene.userData.yearMaps = {};
        for (const material of materials) {
            const stored = parser.json.materials.find(each => each.name === material.name);
            material.map = sharedAs(stored.pbrMetallicRoughness.baseColorTexture.index, material.map);
            material.normalMap = sharedAs(stored.normalTexture.index, material.normalMap);
            material.roughnessMap = material.metalnessMap = sharedAs(stored.pbrMetallicRoughness.metallicRoughnessTexture.index, material.roughnessMap);
            const year = material.userData.shader.year_map;
            if (year !== undefined) {
                scene.userData.yearMaps[year] = sharedAs(year, await parser.getDependency('texture', year));
            }
        }
        return scene;
    }

    // The scenes of the main file and of the others that it lists from the same folder: those of its LODs, and any for shadows.
    async function scenesAt(loader, url) {
        const first = await sceneAt(loader, url);
        const {levels = [], shadow} = extrasOf(first);
        const beside = file => sceneAt(loader, url.slice(0, url.lastIndexOf('/') + 1) + encodeURIComponent(file));
        // With MSFT_lod, which three.js does not read, every LOD names the main file.
        const files = [...new Set(levels.map(level => level.file))];
        const [caster, ...lower] = await Promise.all([shadow && beside(shadow.file), ...files.slice(1).map(beside)]);
        return [[first, ...lower], caster];
    }

    const load = async (THREE, loader, url) => fromScenes(THREE, ...await scenesAt(loader, url));

    // The last three are for coppice-forest.js.
    return {load, fromScenes, weather, update, shake, addBody, removeBody, seeThrough, scenesAt, prepare, weatherUniforms};
})();

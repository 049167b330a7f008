// Wind, impostor and levels of detail for a Coppice tree in three.js, r111 or later, with WebGLRenderer.
// Include it with <script> or `import './coppice-tree.js'`, then:
//
//     const tree = await CoppiceTree.load(THREE, new GLTFLoader(), 'oak.glb');
//     scene.add(tree.object);               // A THREE.LOD. Its foot is its origin.
//     tree.setWind(0.2, 90);                // Strength from 0 to 1, and degrees from +Z toward +X.
//     tree.update(performance.now() / 1000); // Before each frame.
//
// `tree.wind` also holds `turbulence`, `gusts`, `front` and `frontPeriod`.

globalThis.CoppiceTree = (() => {
    const vertexFunctions = `
@WIND_RULES@
@IMPOSTOR_RULES@
uniform Wind worldWind;
attribute vec2 swayPivot;
attribute vec2 flutterRandom;
attribute vec2 leanSky;

vec3 inTree(vec3 v, mat4 fromTree) {
    return (vec4(v, 0.0) * fromTree).xyz / length(fromTree[0].xyz);
}

// From an impostor's middle. In a shadow pass the eye is the light.
vec3 eyeInTree() {
    vec3 inView = projectionMatrix[2][3] == 0.0 ? vec3(0.0, 0.0, 1.0) : -(modelViewMatrix * vec4(position, 1.0)).xyz;
    return normalize(inTree(inView, modelViewMatrix));
}

vec3 placed(vec3 point) {
    Wind wind = worldWind;
    wind.toward = levelToward(inTree(wind.toward, modelMatrix));
    vec3 foot = inTree(modelMatrix[3].xyz, modelMatrix);
    #ifdef COPPICE_IMPOSTOR
        // Its billboard opens toward the eye, and its crossed cards shrink to nothing.
        point += billboardOffset(eyeInTree(), impostorCell(eyeInTree()), 2.0 * uv - 1.0, swayPivot);
        return normal.y < -0.5 ? blown(wind, foot, point, vec4(0.0), 1.0 - uv.y) : vec3(0.0);
    #else
        return blown(wind, foot, point, vec4(swayPivot, flutterRandom), leanSky.x);
    #endif
}
`;

    // Each version of three passes the attribute on under other names, so a local one hides it from them all.
    const pickView = `
#ifdef COPPICE_IMPOSTOR
    vec2 viewUv = impostorUv(impostorCell(eyeInTree()), 2.0 * uv - 1.0);
    vec2 uv = viewUv;
#endif
`;

    const turnNormal = `
#ifdef COPPICE_IMPOSTOR
    objectNormal = eyeInTree();
    #ifdef USE_TANGENT
        objectTangent = billboardRight(objectNormal, impostorCell(objectNormal));
    #endif
#endif
`;

    // After three's loop over the lights, `directLight` is the last directional one, with its shadow.
    const lightThroughLeaves = `
#if defined(COPPICE_LEAVES) && defined(USE_ROUGHNESSMAP) && NUM_DIR_LIGHTS > 0
    float behind = max(-dot(normal, directLight.direction), 0.0);
    vec3 through = directLight.color * diffuseColor.rgb * texelRoughness.r * behind;
    #if COPPICE_REVISION >= 155 || defined(PHYSICALLY_CORRECT_LIGHTS)
        through *= RECIPROCAL_PI;
    #endif
    reflectedLight.directDiffuse += through;
#endif
#if defined(COPPICE_LEAVES) && COPPICE_REVISION < 131
    reflectedLight.directSpecular *= 0.35; // These versions ignore KHR_materials_specular.
#endif
`;

    const after = (source, chunk, code) => source.replace(`#include <${chunk}>`, `$&\n${code}`);

    function animate(material, defines, wind) {
        material.defines = {...material.defines, ...defines};
        material.onBeforeCompile = shader => {
            shader.uniforms.worldWind = {value: wind};
            let vertex = after(shader.vertexShader, 'common', vertexFunctions);
            vertex = vertex.replace('#include <uv_vertex>', `${pickView}$&`);
            vertex = after(vertex, 'beginnormal_vertex', turnNormal);
            shader.vertexShader = after(vertex, 'begin_vertex', 'transformed = placed(transformed);');
            // The normals are bent out of the crown, and must stay so on back faces.
            shader.fragmentShader =
                '#undef DOUBLE_SIDED\n' + after(shader.fragmentShader, 'lights_fragment_begin', lightThroughLeaves);
        };
        return material;
    }

    function prepare(THREE, mesh, wind) {
        const {geometry, material} = mesh;
        const {uv1, uv2, uv3, texcoord_2, texcoord_3} = geometry.attributes;
        // GLTFLoader has renamed the UV sets between versions.
        const sets = uv1 ? [uv1, uv2, uv3] : [uv2, texcoord_2, texcoord_3];
        if (!sets.every(Boolean)) {
            return;
        }
        ['swayPivot', 'flutterRandom', 'leanSky'].forEach((name, i) => geometry.setAttribute(name, sets[i]));
        geometry.computeBoundingSphere();
        geometry.boundingSphere.radius *= 1.2; // Room to sway without being culled.

        const defines = {COPPICE_REVISION: parseInt(THREE.REVISION)};
        const isImpostor = material.userData.role === 'impostor';
        if (isImpostor) {
            defines.COPPICE_IMPOSTOR = 1;
            material.alphaTest = 0.5;
            material.shadowSide = THREE.DoubleSide;
        }
        if (material.alphaTest > 0) {
            defines.COPPICE_LEAVES = 1;
        }
        animate(material, defines, wind);
        const depth = {depthPacking: THREE.RGBADepthPacking, map: material.map, alphaTest: material.alphaTest};
        if (mesh.isSkinnedMesh) {
            Object.assign(depth, material.skinning ? {skinning: true} : {}); // Old versions must be told.
            mesh.frustumCulled = false;
        }
        mesh.customDepthMaterial = animate(new THREE.MeshDepthMaterial(depth), defines, wind);
        mesh.castShadow = true;
        mesh.receiveShadow = !isImpostor; // The card turned to the sun would shade half of the one turned to the eye.
    }

    function extrasOf(scene) {
        const root = scene.children.find(node => node.userData.wind);
        return root ? root.userData : {};
    }

    // Makes a tree of glTF scenes that are already loaded, one for each level, nearest first.
    function fromScenes(THREE, scenes) {
        const extras = extrasOf(scenes[0]);
        const wind = {
            toward: new THREE.Vector3(1, 0, 0), strength: 0.2, clock: 0, turbulence: 0.4, gusts: 0.5, front: 0,
            frontPeriod: 12, lean: 1, sway: 1, flutter: 1, pace: 1, ...extras.wind,
        };
        const object = new THREE.LOD();
        scenes.forEach((scene, i) => {
            scene.traverse(node => node.isMesh && prepare(THREE, node, wind));
            // Old versions load a THREE.Scene, which does not belong inside another.
            object.addLevel(new THREE.Group().add(...scene.children), i > 0 ? extras.levels[i].from : 0);
        });
        return {
            object,
            wind,
            colliders: extras.colliders,
            setWind(strength, degrees) {
                wind.strength = strength;
                wind.toward.set(Math.sin(degrees * Math.PI / 180), 0, Math.cos(degrees * Math.PI / 180));
            },
            update(seconds) {
                wind.clock = seconds;
            },
        };
    }

    // Loads the main file, and the lower levels that it lists from the same folder.
    async function load(THREE, loader, url) {
        const sceneAt = address =>
            new Promise((resolve, reject) => loader.load(address, gltf => resolve(gltf.scene), undefined, reject));
        const first = await sceneAt(url);
        const folder = url.slice(0, url.lastIndexOf('/') + 1);
        // With MSFT_lod, which three.js does not read, every level names the main file.
        const files = [...new Set((extrasOf(first).levels || []).map(level => level.file))];
        const lower = files.slice(1).map(file => sceneAt(folder + encodeURIComponent(file)));
        return fromScenes(THREE, [first, ...await Promise.all(lower)]);
    }

    return {load, fromScenes};
})();

// Draws files in stock three.js and Babylon.js, and with our kit. Each function returns PNG data URLs by name.
import * as THREE from 'three';
import {GLTFLoader} from '../node_modules/three/examples/jsm/loaders/GLTFLoader.js';

const side = 256;
const towardSun = [0.5, 0.62, 0.6];
const canvasOf = () => Object.assign(document.createElement('canvas'), {width: side, height: side});
const renderer = new THREE.WebGLRenderer({canvas: canvasOf(), alpha: true, preserveDrawingBuffer: true});
const engine = new BABYLON.Engine(canvasOf(), false, {alpha: true, preserveDrawingBuffer: true});

function threeStage(object) {
    const box = new THREE.Box3().setFromObject(object);
    const size = Math.max(...box.getSize(new THREE.Vector3()).toArray());
    const camera = new THREE.PerspectiveCamera(35, 1, 0.05 * size, 40 * size);
    camera.position.set(0, 0.25 * box.max.y, 2 * size);
    camera.lookAt(0, 0.5 * box.max.y, 0);
    const sun = new THREE.DirectionalLight(0xffffff, 3);
    sun.position.set(...towardSun);
    const scene = new THREE.Scene().add(object, sun, new THREE.AmbientLight(0xffffff, 0.6));
    const draw = () => {
        renderer.render(scene, camera);
        return renderer.domElement.toDataURL();
    };
    return {camera, sun, draw};
}

// `unflipped` has the normals that the file gives on both sides of each card, and `shade` no sun.
window.inThree = async url => {
    const {scene} = await new GLTFLoader().loadAsync(url);
    const {sun, draw} = threeStage(scene);
    const pictures = {stock: draw()};
    scene.traverse(({material}) => {
        if (material?.userData.role === 'foliage') {
            material.onBeforeCompile = shader => { shader.fragmentShader = '#undef DOUBLE_SIDED\n' + shader.fragmentShader; };
            material.needsUpdate = true;
        }
    });
    pictures.unflipped = draw();
    sun.intensity = 0;
    pictures.shade = draw();
    scene.traverse(({geometry, material}) => [geometry, material?.map, material?.normalMap].forEach(each => each?.dispose()));
    return pictures;
};

// Babylon's loader does not read file: addresses, so it gets the bytes.
window.inBabylon = async url => {
    const scene = new BABYLON.Scene(engine);
    scene.useRightHandedSystem = true;
    scene.clearColor = new BABYLON.Color4(0, 0, 0, 0);
    const bytes = new Uint8Array(await new THREE.FileLoader().setResponseType('arraybuffer').loadAsync(url));
    await BABYLON.AppendSceneAsync(bytes, scene, {pluginExtension: '.glb'});
    scene.animationGroups.forEach(each => each.reset().stop()); // They start by themselves, and the pictures must match.
    const {min, max} = scene.getWorldExtends();
    const size = Math.max(...max.subtract(min).asArray());
    const camera = new BABYLON.FreeCamera('eye', new BABYLON.Vector3(0, 0.25 * max.y, 2 * size), scene);
    Object.assign(camera, {fov: 0.61, minZ: 0.05 * size}).setTarget(new BABYLON.Vector3(0, 0.5 * max.y, 0));
    const sun = new BABYLON.DirectionalLight('sun', new BABYLON.Vector3(...towardSun).negate(), scene);
    sun.intensity = 3;
    Object.assign(new BABYLON.HemisphericLight('sky', BABYLON.Vector3.Up(), scene), {intensity: 0.2, groundColor: BABYLON.Color3.White()});
    const draw = async () => {
        await scene.whenReadyAsync();
        scene.render();
        return engine.getRenderingCanvas().toDataURL();
    };
    const pictures = {stock: await draw()};
    scene.materials.filter(each => each.metadata?.gltf.extras.role === 'foliage').forEach(each => { each.twoSidedLighting = false; });
    pictures.unflipped = await draw();
    sun.intensity = 0;
    pictures.shade = await draw();
    scene.dispose();
    return pictures;
};

window.withKit = async url => {
    await import(new URL('coppice-tree.js', url));
    const tree = await CoppiceTree.load(THREE, new GLTFLoader(), url);
    const {draw, sun} = threeStage(tree.object);
    tree.object.autoUpdate = false;
    const drawAs = (lod, weather) => {
        tree.object.levels.forEach((level, i) => { level.object.visible = i === lod; });
        Object.assign(CoppiceTree.weather, {strength: 0, clock: 0, year: 0.46, wet: 0}, weather);
        return draw();
    };
    const pictures = {};
    tree.object.levels.forEach((level, lod) => {
        for (const [season, year] of Object.entries({summer: 0.46, autumn: 0.67, winter: 0.84})) {
            pictures[`${season}${lod}`] = drawAs(lod, {year});
        }
    });
    pictures.blown = drawAs(0, {strength: 0.8, clock: 2});
    renderer.shadowMap.enabled = sun.castShadow = true; // So that the depth materials compile too.
    pictures.shadowed = drawAs(0, {});
    drawAs(tree.object.levels.length - 1, {});
    renderer.shadowMap.enabled = false;
    return pictures;
};

// Draws a forest's package in today's three.js.
import * as THREE from 'three';
import {GLTFLoader} from '../node_modules/three/examples/jsm/loaders/GLTFLoader.js';

const radians = THREE.MathUtils.degToRad;

function sunOf({daylight, view}, reach) {
    const sun = Object.assign(new THREE.DirectionalLight(0xfff7e6, 1.6 * Math.PI), {castShadow: true});
    sun.target.position.fromArray(view.target);
    sun.position.setFromSphericalCoords(600, radians(90 - daylight.elevation), radians(daylight.azimuth)).add(sun.target.position);
    sun.shadow.mapSize.set(1024, 1024);
    sun.shadow.bias = -0.0004;
    Object.assign(sun.shadow.camera, {left: -reach, right: reach, bottom: -reach, top: reach, far: 1200});
    return sun;
}

function placesIn(forest) {
    const places = {};
    for (const sector of forest.sectors.values()) {
        for (const [kind, rows] of sector.plants) {
            const id = Object.keys(forest.manifest.models).find(each => forest.manifest.models[each] === kind.facts);
            for (let at = 0; at < rows.length; at += 20) {
                (places[id] ??= []).push([0, 1, 2].flatMap(row => [0, 4, 8, 12].map(column => rows[at + row + column])));
            }
        }
    }
    return places;
}

window.inForest = async (folder, {cameras, size, stirs}) => {
    for (const script of ['plants/coppice-tree.js', 'coppice-terrain.js', 'coppice-forest.js']) {
        await import(folder + script);
    }
    const renderer = new THREE.WebGLRenderer({preserveDrawingBuffer: true});
    renderer.setSize(...size);
    renderer.shadowMap.enabled = true;
    const forest = await CoppiceForest.load(THREE, new GLTFLoader(), folder + 'manifest.json');
    CoppiceTree.weather.speed = 0;
    const scene = new THREE.Scene().add(forest.object, new THREE.HemisphereLight(0x8c9eb3, 0x8a9490, Math.PI));
    scene.background = new THREE.Color(0xa8c2de);
    const camera = new THREE.PerspectiveCamera(48, size[0] / size[1], 0.2, 8000);
    const draw = async seconds => {
        forest.update(camera, seconds);
        await forest.settled();
        forest.update(camera, seconds);
        renderer.render(scene, camera);
        return renderer.domElement.toDataURL();
    };
    const pictures = {};
    let sun = null;
    for (const view of ['air', 'eye']) {
        camera.position.fromArray(cameras[view].eye);
        camera.rotation.set(-radians(cameras[view].pitch), radians(cameras[view].yaw), 0, 'YXZ');
        sun && scene.remove(sun);
        sun = sunOf(forest.manifest, view === 'air' ? 1.5 * forest.manifest.view.distance : 50);
        scene.add(sun, sun.target);
        pictures[view] = await draw(0);
    }
    const ahead = (metres, aside = 0) => new THREE.Vector3(aside, -1.7, -metres).applyAxisAngle(camera.up, camera.rotation.y).add(camera.position);
    if (stirs) {
        const bodies = [0, 1, 2].map(() => new THREE.Object3D());
        bodies.forEach((body, i) => {
            body.position.copy(ahead(4 + i, i - 1));
            CoppiceTree.addBody(body, 0.6);
        });
        pictures.pushed = await draw(0);
        bodies.forEach(CoppiceTree.removeBody);
        CoppiceTree.shake(ahead(0), 28, 2.6);
        pictures.shaken = await draw(0.5);
        bodies[1].position.copy(ahead(30));
        CoppiceTree.seeThrough(bodies[1], 4);
        pictures.seen = await draw(5);
        CoppiceTree.seeThrough(null);
        pictures.after = await draw(5);
    }
    sun.shadow.autoUpdate = false;
    renderer.setSize(32, 18);
    await draw(5);
    const {triangles, calls: draws} = renderer.info.render;
    const facts = {pictures, triangles, draws, places: placesIn(forest), sectors: forest.sectors.size};
    Object.assign(forest, {range: 20, eye: null}).update(camera, 5);
    return {...facts, sectors_near: forest.sectors.size};
};

#include "core/project/plants/plant_files.h"
#include "core/project/plants/tree_format.h"
#include "render/renderer.h"
#include "tests/support/exports.h"
#include "tests/support/files.h"
#include "tests/support/mesh_plants.h"

#include <QTemporaryDir>
#include <QTest>
#include <tiny_gltf.h>

using namespace coppice;
using namespace coppice::test;

namespace {

PlantSpec scripted(const std::string& script) {
    PlantSpec plant = with(plainFlower(), {"parts.stem.mesh.shape=script"});
    plant.parts[0].mesh.script = script + "\nmesh = mesh || {geo: new THREE.CylinderGeometry(0.01, 0.01, 2, 5)};";
    return plant;
}

PlantSpec animated(const std::string& script) {
    PlantSpec plant = plainFlower();
    plant.parts[1].animation = {.isOn = true, .script = script, .frames = 4, .framesPerSecond = 2};
    return plant;
}

QString failureOf(const PlantSpec& plant) {
    const Result<PlantAsset> asset = PlantAssetBuilder().build(plant);
    return asset ? QString() : QString::fromStdString(asset.error().message);
}

} // namespace

class ScriptsTest : public QObject {
    Q_OBJECT

private slots:
    void aScriptBuildsTheMeshItsColoursAndItsPetals() {
        const Instanced all = instancesOf(scripted("color[1] = new THREE.Color(1, 0, 0);\n"
                                                   "petals = {geo: PetalGeom({name: 'daisy'}).geo, ybias: [0, 0]};\n"
                                                   "log('segments', color.length);"));
        QCOMPARE(all.batches[0].body->shape.bounds.high.y, 2.0F);
        QVERIFY(all.batches[0].instances[0].pose.tint[1] == 255 && all.batches[0].instances[1].pose.tint[1] == 0);
        QCOMPARE(all.batches[1].instances.size(), 10 * all.batches[0].instances.size());
        QCOMPARE(all.log.back(), "stem: segments 6");
    }

    void threesOtherShapesAndToolsAreThere_data() {
        QTest::addColumn<QString>("geometry");
        QTest::addColumn<int>("triangles");
        QTest::addColumn<float>("height");
        QTest::newRow("box") << "new THREE.BoxGeometry(1, 3, 1)" << 12 << 3.0F;
        QTest::newRow("plane") << "new THREE.PlaneBufferGeometry(1, 2, 2, 1)" << 4 << 2.0F;
        QTest::newRow("ring") << "new THREE.RingGeometry(1, 2, 8)" << 16 << 4.0F;
        QTest::newRow("capsule") << "new THREE.CapsuleGeometry(0.5, 2, 1, 4)" << 32 << 3.0F;
        QTest::newRow("octahedron") << "new THREE.OctahedronGeometry(1, 2)" << 72 << 2.0F;
        QTest::newRow("dodecahedron") << "new THREE.DodecahedronGeometry(1).scale(1, 1 / 0.93417236, 1)" << 36 << 2.0F;
        QTest::newRow("matrix") << "new THREE.BoxGeometry(5, 1, 1).applyMatrix4(new "
                                   "THREE.Matrix4().makeRotationZ(THREE.MathUtils.degToRad(90)))"
                                << 12 << 5.0F;
        QTest::newRow("attributes") << "(g => { const p = g.attributes.position; for (let i = 0; i < p.count; ++i) "
                                       "p.setY(i, 2 * p.getY(i)); p.array[1] += 1; return g; })"
                                       "(new THREE.CylinderGeometry(1, 1, 1, 3, 1, true))"
                                    << 6 << 3.0F;
        QTest::newRow("its own") << "new THREE.BufferGeometry().setAttribute('position', new "
                                    "THREE.Float32BufferAttribute([0,0,0, 1,0,0, 0,7,0], 3))"
                                 << 1 << 7.0F;
    }

    void threesOtherShapesAndToolsAreThere() {
        QFETCH(QString, geometry);
        QFETCH(int, triangles);
        QFETCH(float, height);
        const Mesh shape = instancesOf(scripted("mesh = {geo: " + geometry.toStdString() + "}")).batches[0].body->shape;
        QCOMPARE(shape.triangles(), triangles);
        QCOMPARE(shape.bounds.size().y, height);
    }

    void helpersTakeTheirAuthorsArgumentsToo() {
        const Instanced all =
            instancesOf(scripted("const q = quaternFromVects([1, 0, 0], [0, 1, 0]);\n"
                                 "log(...[cross(1, 0, 0, 0, 2, 0), quaternRotate(3, 0, 0, ...q), quaternRotate(q, [3, "
                                 "0, 0]), quaternAdd(...q, ...q),"
                                 "quaternRotateMult([1, 0, 0, 0, 1, 0], ...q), norm2([0, 0, 4]), sphereToCart(2, 0, "
                                 "half_PI)].map(v => v.map(n => Math.round(n) + 0).join('')))"));
        QCOMPARE(all.log.at(0), "stem: 002 030 030 0001 010-100 0014 200");
    }

    void theToolsAnimationCallsWork() {
        const Instanced all =
            instancesOf(animated("if (!frame) tween.add({ext: G, beg: {up: 0}, end: {up: 8}, duration: 2000});\n"
                                 "const rest = getImesh(0);\n"
                                 "setImesh(0, {pos: {y: G.up || 0, _x: this.trunk._v.length}, sc: {_z: 3 * "
                                 "rest.sc._z}, _q: [0, 1, 0, 0], rgb: [1, 0, 0]});\n"
                                 "log(this.trunk.solid.anim.length, this.branches.length > 0, G.up)"));
        VERIFY_CONTAINS(all.log.at(3).c_str(), ": 6 true 4");
        const Batch& batch = *std::ranges::find_if(all.batches, [](const Batch& each) { return each.clip != nullptr; });
        const Instanced still = instancesOf(plainFlower());
        const Pose rest = std::ranges::find(still.batches, batch.part, &Batch::part)->instances[0].pose;
        const Pose& last = batch.clip->poses[3 * batch.clip->instances];
        QCOMPARE(last.position.y, rest.position.y + 4);
        QCOMPARE(last.position.x, 21.0F);
        QCOMPARE(last.scale.z, 3 * rest.scale.z);
        QVERIFY(last.rotation.x == 1 && last.tint[1] == 0);
    }

    void opacityReachesTheExport() {
        const QTemporaryDir folder;
        must(writePlant(with(scripted("mesh = {geo: new THREE.SphereGeometry(), mat: new "
                                      "THREE.MeshLambertMaterial({transparent: true, opacity: 0.25})}"),
                             {"parts.stem.lines.shown=true", "parts.stem.lines.opacity=0.5"}),
                        folder.filePath("a.glb")));
        tinygltf::Model file;
        QVERIFY(
            tinygltf::TinyGLTF().LoadBinaryFromFile(&file, nullptr, nullptr, folder.filePath("a.glb").toStdString()));
        QVERIFY(file.materials.at(0).alphaMode == "BLEND" &&
                file.materials[0].pbrMetallicRoughness.baseColorFactor[3] == 0.25);
        QVERIFY(file.materials.back().name == "lines" && file.materials.back().alphaMode == "BLEND");
    }

    void randomNumbersFollowTheSeed() {
        const PlantSpec plant = scripted("log(rand(), Math.random())");
        QCOMPARE(instancesOf(plant).log, instancesOf(plant).log);
        QVERIFY(instancesOf(with(plant, {"seed=2"})).log != instancesOf(plant).log);
    }

    void aScriptIsGivenNoFilesAndNoNetwork() {
        const PlantSpec plant =
            scripted("log(typeof XMLHttpRequest, typeof fetch, typeof require, typeof Qt, typeof natives)");
        QCOMPARE(instancesOf(plant).log.at(0), "stem: undefined undefined undefined undefined undefined");
    }

    void aFaultNamesThePart_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("cause");
        QTest::newRow("thrown") << "\nthrow new Error('wilted')"
                                << ":2: "
                                << "wilted";
        QTest::newRow("thrown text") << "throw 'wilted'"
                                     << ":"
                                     << "wilted";
        QTest::newRow("syntax") << "\n\nlet = = 1"
                                << ":3: "
                                << "SyntaxError";
        QTest::newRow("unknown name") << "\nsprout()"
                                      << ":2: "
                                      << "sprout";
        QTest::newRow("endless loop") << "for (;;) { try { for (;;) {} } catch (stop) {} }"
                                      << ": "
                                      << "2 seconds";
        QTest::newRow("recursion") << "const deeper = () => 1 + deeper(); deeper()"
                                   << ":"
                                   << "stack";
        QTest::newRow("allocation") << "const all = []; for (;;) all.push(new ArrayBuffer(1 << 28))"
                                    << ":"
                                    << "the limit of";
        QTest::newRow("huge shape") << "new THREE.SphereGeometry(1, 1e5, 1e5)"
                                    << ":1: "
                                    << "vertices";
        QTest::newRow("no number") << "mesh = {geo: new THREE.SphereGeometry().scale(NaN, 1, 1)}"
                                   << ":"
                                   << "not a number";
    }

    void aFaultNamesThePart() {
        QFETCH(QString, script);
        QFETCH(QString, place);
        QFETCH(QString, cause);
        const QString failure = failureOf(scripted(script.toStdString()));
        QVERIFY2(failure.startsWith("parts.stem.mesh.script" + place) && failure.contains(cause), qPrintable(failure));
    }

    void anAnimationsFaultNamesThePart() {
        VERIFY_CONTAINS(failureOf(animated("\nif (frame == 2) setPetal(14, {x: 1})")),
                        "parts.flowers.animation.script:2: ");
        VERIFY_CONTAINS(
            failureOf(with(animated("1"), {"parts.stem.attach.count=9", "parts.flowers.animation.frames=36000"})),
            "parts.flowers.animation.script: instances times frames");
    }

    void anAnimationKeepsItsStateFromFrameToFrame() {
        const Instanced still = instancesOf(plainFlower());
        const Instanced all = instancesOf(animated("G.count = (G.count || 0) + 1;\n"
                                                   "setPetal(3, {y: G.count, _scale: 2, color: 0xff0000});"));
        QVERIFY(!all.batches[1].clip);
        const Clip& clip = *all.batches[2].clip;
        QCOMPARE(clip.frames(), 4);
        for (std::size_t frame = 0; frame < clip.frames(); ++frame) {
            const Pose& pose = clip.frame(frame)[3];
            QCOMPARE(pose.position.y, still.batches[2].instances[3].pose.position.y + static_cast<float>(frame + 1));
            QVERIFY(pose.scale == Vec3(2) && pose.tint[1] == 0);
            QVERIFY(clip.frame(frame)[4].position == still.batches[2].instances[4].pose.position);
        }
    }

    void bloomDirectionsTurnPetalsTowardTheAxis() {
        const Instanced all =
            instancesOf(animated("getBloomDirs().forEach((axis, i) => setPetal(i, {rot: quaternFromETh(axis, 1.4)}))"));
        for (const Pose& petal : all.batches[2].clip->frame(0)) {
            QVERIFY(glm::dot(petal.rotation * up, all.batches[1].instances[0].pose.rotation * up) > 0.99F);
        }
    }

    void scriptsAreSavedAsTyped() {
        for (const char* script : {"a\n", "  a\n\n\tb: 'c' # d\n\n", "\n- \"é\"\\\r\n---", "null"}) {
            const PlantSpec plant = animated(script);
            QVERIFY2(must(parseTree(formatTree(plant), "")) == plant, script);
        }
    }

    void anAnimationReachesGltfAsKeyframes() {
        const QTemporaryDir folder;
        const QStringList paths{folder.filePath("a.glb"), folder.filePath("fountain.glb")};
        must(writePlant(animated("setPetal(3, {y: frame})"), paths[0]));
        must(writePlant(quickPreset("fountain"), paths[1]));
        QCOMPARE(gltfFaults(paths), QString());
        tinygltf::Model gltf;
        std::string problems;
        QVERIFY(tinygltf::TinyGLTF().LoadBinaryFromFile(&gltf, &problems, &problems, paths[0].toStdString()));
        const tinygltf::Animation& animation = gltf.animations.at(0);
        QCOMPARE(animation.channels.size(), 1);
        QCOMPARE(animation.channels[0].target_node, gltf.skins.at(0).joints.at(3));
        QCOMPARE(animation.channels[0].target_path, "translation");
        QCOMPARE(gltf.accessors[animation.samplers[0].input].maxValues[0], 2.0);
    }

    void theViewportShowsEachFrameAndLoops() {
        const std::unique_ptr<Renderer> renderer = must(Renderer::create());
        const PlantAsset asset =
            must(PlantAssetBuilder().build(animated("setImesh(0, {_scale: [3 * frame + 1, 0.1, 3]})")));
        const auto pictureAt = [&](float seconds) {
            View view{.width = 64, .height = 64};
            view.camera.frame(asset.mesh->instanced->bounds(), 1);
            view.animationSeconds = seconds;
            return must(renderer->render(asset, view));
        };
        const Image first = pictureAt(0);
        QVERIFY(pictureAt(1.5F) != first && pictureAt(2) == first);
    }
};

QTEST_GUILESS_MAIN(ScriptsTest)
#include "tst_scripts.moc"

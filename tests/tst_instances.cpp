#include "core/build/plant_model.h"
#include "core/plant/mesh/body_shapes.h"
#include "core/plant/spec/plant_schema.h"
#include "core/project/plants/plant_files.h"
#include "core/project/plants/tree_format.h"
#include "render/renderer.h"
#include "tests/support/exports.h"
#include "tests/support/files.h"
#include "tests/support/mesh_plants.h"
#include "tests/support/pictures.h"
#include "tests/support/random_values.h"

#include <QImage>
#include <QTemporaryDir>
#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

/// The mean angle in degrees between the flower's petals and its axis.
float openingOf(const PlantSpec& flower) {
    const Instanced all = instancesOf(flower);
    const Vec3 axis = all.batches[1].instances[0].pose.rotation * up;
    float sum = 0;
    for (const Instance& petal : all.batches[2].instances) {
        sum += std::acos(glm::dot(petal.pose.rotation * up, axis));
    }
    return sum / radians(static_cast<float>(all.batches[2].instances.size()));
}

PlantSpec randomFlower(std::uint64_t seed) {
    Random random(seed);
    PlantSpec plant = plainFlower();
    Schema<Part> schema = bodySchema();
    schema.push_back(zigzagSection());
    for (Part& part : plant.parts) {
        randomise(schema, part, random);
        part.style = seed % 2 == 0 ? PathStyle::Zigzag : PathStyle::Grown;
        // Few enough to stay quick.
        part.zigzag.total = 1 + part.zigzag.total % 3;
        part.zigzag.vertices %= 4;
        part.mesh.sides = 2 + part.mesh.sides % 6;
        part.mesh.rings = 1 + part.mesh.rings % 3;
        part.petalMesh.rings = 1 + part.petalMesh.rings % 3;
        part.mesh.shape = part.mesh.shape == BodyShape::Script ? BodyShape::Lathe : part.mesh.shape;
    }
    return plant;
}

} // namespace

class InstancesTest : public QObject {
    Q_OBJECT

private slots:
    void eachSegmentGetsAMeshThatSpansIt() {
        const PlantAsset asset = must(PlantAssetBuilder().build(plainFlower()));
        const std::span<const Node> nodes = asset.mesh->skeleton.nodesOf(asset.mesh->skeleton.branches[0]);
        const std::vector<Instance>& stem = asset.mesh->instanced->batches[0].instances;
        QCOMPARE(stem.size(), nodes.size() - 1);
        for (std::size_t k = 0; k < stem.size(); ++k) {
            QVERIFY(stem[k].pose.position == nodes[k].position);
            QVERIFY(glm::distance(stem[k].pose(up), nodes[k + 1].position) < 1e-5F);
        }
        QCOMPARE(stem.front().pose.scale.x, 1.0F);
        QCOMPARE(stem.back().pose.scale.x, 0.7F);
        const Vec3 scale = instancesOf(with(plainFlower(), {"parts.flowers.instances.uniform=true"}))
                               .batches[1]
                               .instances[0]
                               .pose.scale;
        QCOMPARE(scale.x, scale.y);
    }

    void noiseAndTwistLeaveSeamsClosed() {
        using enum BodyShape;
        for (const BodyShape shape : {Cylinder, Sphere, Torus, Lathe, Disc, Icosahedron}) {
            const BodySpec body{
                .shape = shape, .radius = 0.5F, .twist = 100, .profile = {{0, 1}, {1, 0.5F}}, .positionNoise = 1};
            const Mesh plain = plainShapeOf(body);
            Mesh bent = plain;
            deform(body, bent);
            QVERIFY(plain.triangles() >= 8 && !sameMesh(plain, bent));
            for (std::size_t i = 0; i < plain.vertices.size(); ++i) {
                for (std::size_t j = 0; j < i; ++j) {
                    QVERIFY(glm::distance(plain.vertices[i].position, plain.vertices[j].position) > 1e-6F ||
                            glm::distance(bent.vertices[i].position, bent.vertices[j].position) < 1e-4F);
                }
            }
        }
    }

    void petalsStandOnTheChosenVertices() {
        const auto petalsWith = [](std::initializer_list<std::string_view> settings) {
            return instancesOf(with(plainFlower(), settings)).batches[2].instances.size();
        };
        QCOMPARE(petalsWith({}), 14);
        QCOMPARE(petalsWith({"parts.flowers.petals.skip_first=0"}), 28);
        QCOMPARE(petalsWith({"parts.flowers.petals.centre=true"}), 16);
        const std::size_t half = petalsWith({"parts.flowers.mesh.sides=100", "parts.flowers.petals.share=0.5"});
        QVERIFY(half > 110 && half < 160);
    }

    void bloomClosesTheFlower() {
        const float open = openingOf(plainFlower());
        QVERIFY(open > 75 && open < 85);
        QVERIFY(std::abs(openingOf(with(plainFlower(), {"parts.flowers.petals.bloom=0.5"})) - 34) < 3);
        QVERIFY(openingOf(with(plainFlower(), {"parts.flowers.petals.bloom=0.13"})) < 2);
    }

    void aModelCanBeTheMeshAndAMissingOneIsNamed() {
        const QTemporaryDir folder;
        write(folder.filePath("a.obj"), "v 0 0 0\nv 4 0 0\nv 0 8 0\nv 0 0 4\nf 1 2 3\nf 1 3 4\n");
        PlantSpec plant = with(plainFlower(), {"parts.stem.mesh.shape=model"});
        plant.parts[0].mesh.model = folder.filePath("a.obj").toStdString();
        const Mesh shape = instancesOf(plant).batches[0].body->shape;
        QCOMPARE(shape.triangles(), 2);
        QCOMPARE(shape.bounds.size().y, plant.parts[0].mesh.length);
        plant.parts[0].mesh.model = folder.filePath("gone.obj").toStdString();
        VERIFY_CONTAINS(QString::fromStdString(must(PlantAssetBuilder().build(plant)).warnings.at(0)), "gone.obj");
    }

    void everyImageHasSidesThatArePowersOfTwo() {
        const QTemporaryDir folder;
        QImage image(37, 5, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        std::ranges::fill(std::span(reinterpret_cast<QRgb*>(image.scanLine(2)), 37), qRgb(255, 0, 0));
        QVERIFY(image.save(folder.filePath("a.png")));
        PlantSpec plant = plainFlower();
        plant.parts[0].mesh.texture = folder.filePath("a.png").toStdString();
        const Instanced all = instancesOf(plant);
        QVERIFY(all.batches[0].body->material.isCutOut);
        for (const Batch& batch : all.batches) {
            QVERIFY(std::has_single_bit(batch.body->material.maps->color.cells().size()));
        }
    }

    void anyFlowerIsSavedWholeAndExportsValidly() {
        const QTemporaryDir folder;
        QStringList paths;
        VERIFY_NO_FAULT(forManySeeds([&](std::uint64_t seed) -> std::string {
            PlantSpec plant = randomFlower(seed);
            plant.parts[0].mesh.year = BodyYear::Always; // Or all of it could be out of season.
            const Status exported = writePlant(plant, paths.emplace_back(folder.filePath(QString("%1.glb").arg(seed))));
            if (!exported) {
                return exported.error().message;
            }
            return must(parseTree(formatTree(plant), "")) == plant ? "" : formatTree(plant);
        }));
        QCOMPARE(gltfFaults(paths), QString());
    }

    void tooManyInstancesAreRefusedByName() {
        const Result<PlantAsset> asset = PlantAssetBuilder().build(
            with(plainFlower(), {"parts.stem.attach.count=5000", "parts.flowers.mesh.sides=256"}));
        QVERIFY(!asset);
        VERIFY_CONTAINS(QString::fromStdString(asset.error().message), "2 million instances; give the part 'flowers'");
    }

    void verticesWithoutTrianglesAreRefusedBeforeTheyAreCopied() {
        const PlantAsset asset = must(PlantAssetBuilder().build(with(
            plainFlower(), {"parts.flowers.visible=false", "parts.stem.attach.count=1000",
                            "parts.stem.mesh.shape=lathe", "parts.stem.mesh.sides=256", "parts.stem.mesh.rings=256",
                            "parts.stem.mesh.radius=0.00001", "parts.stem.mesh.length=72"})));
        const Result<Model> model = modelOf(asset, false);
        QVERIFY(!model);
        VERIFY_CONTAINS(QString::fromStdString(model.error().message), "60 million vertices; give the part 'stem'");
    }

    void aHundredThousandInstancesTakeAsManyCallsAsTwenty() {
        const std::unique_ptr<Renderer> renderer = must(Renderer::create());
        const auto callsFor = [&](const PlantAsset& asset) {
            View view{.width = 64, .height = 64};
            view.draft = true;
            view.camera.frame(asset.mesh->instanced->bounds(), 1);
            const auto isRed = [](const Pixel& pixel) { return pixel[0] > 2 * pixel[1] && pixel[0] > 60; };
            return shareOf(must(renderer->render(asset, view)), isRed) > 0.002F ? renderer->figures().drawCalls : 0;
        };
        const PlantSpec one = with(
            plainFlower(), {"parts.flowers.petal_mesh.shape=icosahedron", "parts.flowers.petal_mesh.rings=1",
                            "parts.flowers.petal_mesh.color=#ff0000", "parts.flowers.petal_mesh.tip_color=#ff0000"});
        const PlantAsset many = must(
            PlantAssetBuilder().build(with(one, {"parts.stem.attach.count=4800", "parts.stem.attach.foot_spread=1"})));
        QVERIFY(many.mesh->instanced->batches[0].instances.size() +
                    15 * many.mesh->instanced->batches[1].instances.size() >=
                100000);
        const auto calls = callsFor(must(PlantAssetBuilder().build(one)));
        QCOMPARE(calls, 7); // Three meshes, their shadows, and the backdrop.
        QCOMPARE(callsFor(many), calls);
    }
};

QTEST_GUILESS_MAIN(InstancesTest)
#include "tst_instances.moc"

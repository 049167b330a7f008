#include "core/base/text.h"
#include "core/build/live_model.h"
#include "core/plant/mesh/mesh_checks.h"
#include "core/project/plants/plant_files.h"
#include "render/renderer.h"
#include "tests/support/exports.h"
#include "tests/support/files.h"
#include "tests/support/plants.h"

#include <QTemporaryDir>
#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

PlantSpec aged(PlantSpec plant, float age) {
    plant.age = age;
    return plant;
}

float foliageArea(const Skeleton& skeleton) {
    return std::transform_reduce(skeleton.cards.begin(), skeleton.cards.end(), 0.0F, std::plus(),
                                 [](const Card& card) { return square(card.scale); });
}

/// Follows every branch through the whole life.
std::string faultOfLife(const PlantSpec& plant) {
    const PlantMesh lifelong = must(buildPlantMesh(aged(plant, 0), plainCards()));
    std::vector<int> changes(lifelong.skeleton.branches.size());
    for (int step = 0; step <= 40; ++step) {
        const Skeleton now =
            skeletonAt(growthStateOf(aged(plant, static_cast<float>(step) / 40), lifelong.skeleton), lifelong.skeleton);
        for (std::size_t i = 0; i < now.branches.size(); ++i) {
            const Branch& branch = now.branches[i];
            changes[i] += (branch.length > 0) != (changes[i] % 2 == 1) ? 1 : 0;
            if (changes[i] > (branch.shed == never ? 1 : 2) ||
                (step == 40 && (branch.length > 0) != (branch.shed == never))) {
                return "a branch is not born once and shed at most once";
            }
            if (branch.length > 0 && branch.parent != noBranch && now.branches[branch.parent].length <= 0) {
                return "a branch outlives its parent";
            }
        }
        if (std::ranges::any_of(now.cards, [&](const Card& card) {
                return card.branch != noBranch && now.branches[card.branch].length <= 0;
            })) {
            return "a leaf outlives its branch";
        }
    }
    return join(meshFaults(plant, lifelong));
}

/// The share of the plant's own pixels, and its shadow's, that differ by more than a few shades.
double difference(const Image& left, const Image& right, const Image& empty) {
    const auto differ = [](const Pixel& a, const Pixel& b) {
        return !std::ranges::equal(a, b, [](int x, int y) { return std::abs(x - y) < 12; }) ? 1 : 0;
    };
    const auto count = [&](const Image& other) {
        return std::transform_reduce(left.cells().begin(), left.cells().end(), other.cells().begin(), 0, std::plus(),
                                     differ);
    };
    return count(right) / static_cast<double>(count(empty));
}

} // namespace

class GrowthTest : public QObject {
    Q_OBJECT

private slots:
    void livesAreInOrderForPresetsAndRandomPlants() {
        for (const Preset& entry : sampledPresets()) {
            VERIFY_NO_FAULT(faultOfLife(preset(qPrintable(entry.name))));
        }
        VERIFY_NO_FAULT(forManySeeds([](std::uint64_t seed) { return faultOfLife(randomPlant(seed)); }));
    }

    void theLastAgeIsTheMaturePlant() {
        for (const char* name : {"oak", "palm", "pine"}) {
            const PlantMesh mature = must(buildPlantMesh(preset(name), plainCards()));
            const PlantMesh lifelong = must(buildPlantMesh(aged(preset(name), 0), plainCards()));
            const PlantMesh last = meshAt(growthStateOf(preset(name), lifelong.skeleton), lifelong);
            QCOMPARE(last.triangles(), mature.triangles());
            for (const auto mesh : {&PlantMesh::wood, &PlantMesh::foliage}) {
                QVERIFY2(std::ranges::equal((last.*mesh).indices, (mature.*mesh).indices,
                                            [&](std::uint32_t a, std::uint32_t b) {
                                                const Vertex& left = (last.*mesh).vertices[a];
                                                const Vertex& right = (mature.*mesh).vertices[b];
                                                return glm::distance(left.position, right.position) < 1e-3F &&
                                                       left.tint == right.tint && left.uv == right.uv;
                                            }),
                         name);
            }
        }
    }

    void nothingHopsOrPopsAndBarkDoesNotSlide() {
        const PlantSpec oak = preset("oak");
        const PlantMesh lifelong = must(buildPlantMesh(aged(oak, 0), plainCards()));
        Skeleton before;
        for (int step = 0; step <= 400; ++step) {
            const GrowthState state = growthStateOf(aged(oak, static_cast<float>(step) / 400), lifelong.skeleton);
            Skeleton now = skeletonAt(state, lifelong.skeleton);
            for (std::size_t i = 0; i < before.nodes.size(); ++i) {
                QVERIFY(glm::distance(now.nodes[i].position, before.nodes[i].position) < 0.25F &&
                        std::abs(now.nodes[i].radius - before.nodes[i].radius) < 0.01F);
            }
            QVERIFY(step == 0 || std::abs(foliageArea(now) - foliageArea(before)) < 0.2F * foliageArea(now) + 1);
            before = std::move(now);
        }
        // Up the trunk, a place on the bark keeps its texel.
        const auto barkAtItsFoot = [&](float age) {
            const PlantMesh mesh = meshAt(growthStateOf(aged(oak, age), lifelong.skeleton), lifelong);
            Bounds offsets;
            for (const Vertex& vertex : mesh.wood.vertices) {
                if (vertex.branch == 0 && vertex.along > 0 && (vertex.along < 1 || age < 0.5F)) {
                    offsets.add(
                        Vec3(vertex.uv.y + vertex.along * mesh.skeleton.branches[0].length / oak.wood.barkSize));
                }
            }
            return Vec2(offsets.low.x, offsets.high.x);
        };
        QVERIFY(glm::distance(barkAtItsFoot(0.2F), barkAtItsFoot(1)) < 1e-3F);
    }

    void aYoungTreeIsALeafySapling() {
        for (const char* name : {"oak", "birch", "fir", "redwood", "cherry", "baobab"}) {
            PlantAssetBuilder builder;
            const PlantMesh mature = *must(builder.build(quickPreset(name))).mesh;
            const PlantMesh young = *must(builder.build(aged(quickPreset(name), 0.12F))).mesh;
            QVERIFY2(young.height() > 0.1F * mature.height() && young.height() < 0.35F * mature.height(), name);
            // Slenderer than a shrunken adult, and in leaf from low down to the top.
            QVERIFY2(young.skeleton.nodes[0].radius / young.height() <
                         0.7F * mature.skeleton.nodes[0].radius / mature.height(),
                     name);
            QVERIFY2(young.foliage.bounds.low.y < 0.25F * young.height() &&
                         young.foliage.bounds.high.y == young.height() && young.skeleton.cards.size() > 25,
                     name);
        }
    }

    void frondsWithLeafletsRideTheTipToo() {
        PlantAssetBuilder builder;
        const PlantMesh mature = *must(builder.build(quickPreset("palm"))).mesh;
        for (const float age : {0.05F, 0.3F, 0.7F}) {
            const PlantMesh palm = *must(builder.build(aged(quickPreset("palm"), age))).mesh;
            const Vec3 tip = palm.skeleton.nodesOf(palm.skeleton.branches[0]).back().position;
            QCOMPARE(palm.skeleton.cards.size(), mature.skeleton.cards.size());
            QVERIFY(glm::distance(palm.foliage.bounds.centre(), tip) < 0.25F * palm.width());
            QVERIFY(palm.width() > (0.15F + age) * mature.width() && palm.height() < (0.3F + age) * mature.height());
        }
    }

    void aPalmsHeadRidesItsTip() {
        PlantAssetBuilder builder;
        for (const float age : {0.0F, 0.3F, 0.7F}) {
            const Skeleton palm = must(builder.build(aged(releasedPreset("palm"), age))).mesh->skeleton;
            QVERIFY(palm.cards.size() > 20 && std::ranges::all_of(palm.cards, [&](const Card& card) {
                        return glm::distance(card.anchor, palm.nodesOf(palm.branches[0]).back().position) < 1e-4F;
                    }));
        }
    }

    void theDeviceGrowsWhatTheProcessorDoesFromOneUpload() {
        const std::unique_ptr<Renderer> device = must(Renderer::create());
        const std::unique_ptr<Renderer> plain = must(Renderer::create());
        for (const auto& [name, look] :
             {std::pair{"oak", "look=natural"}, {"palm", "look=natural"}, {"pine", "look=painterly"}}) {
            PlantAssetBuilder builder;
            std::optional<int> uploads; // After the first age.
            // The last comes to rest, and has its forks welded.
            for (const float age : {0.05F, 0.3F, 0.7F, 0.6F}) {
                const TextureQuality quality = age == 0.6F ? TextureQuality::Full : TextureQuality::Draft;
                PlantAsset asset = must(builder.build(aged(with(quickPreset(name), {look}), age), {}, quality));
                View view{.width = 256, .height = 256};
                view.camera.frame(asset.mesh->bounds(), 1);
                const Image onDevice = must(device->render(asset, view));
                uploads = uploads.value_or(device->meshUploads());
                QVERIFY(quality == TextureQuality::Full || device->meshUploads() == *uploads);
                asset.growth.reset();
                asset.model = std::make_shared<const Model>(liveModelOf(asset, asset.mesh));
                const Image onProcessor = must(plain->render(asset, view));
                asset.mesh = std::make_shared<const PlantMesh>();
                asset.model = std::make_shared<const Model>(liveModelOf(asset, asset.mesh));
                const double share = difference(onDevice, onProcessor, must(plain->render(asset, view)));
                qInfo("%s at %.2f: %.3f%% of the plant's pixels differ", name, static_cast<double>(age), 100 * share);
                QVERIFY(share < 0.01);
            }
        }
    }

    void anyAgeAndLookExports() {
        const QTemporaryDir folder;
        QStringList paths;
        for (const Preset& entry : sampledPresets()) {
            const auto turn = static_cast<int>(paths.size());
            PlantSpec plant = aged(quickPreset(qPrintable(entry.name)), std::array{0.0F, 0.2F, 0.6F, 1.0F}[turn % 4]);
            plant.look = static_cast<Look>(turn % 3);
            paths << folder.filePath(entry.name + ".glb");
            must(writePlant(plant, paths.back()));
        }
        QCOMPARE(gltfFaults(paths), QString());
        must(writePlant(aged(preset("oak"), 0), folder.filePath("seedling.json")));
        QVERIFY(contentsOf(folder.filePath("seedling.json")).count("\"id\"") < 20);
    }
};

QTEST_GUILESS_MAIN(GrowthTest)
#include "tst_growth.moc"

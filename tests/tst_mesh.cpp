#include "core/base/parallel.h"

#include "core/plant/mesh/wood_surface.h"
#include "tests/support/files.h"
#include "tests/support/plants.h"

#include <QTest>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/build/plant_model.h"
#include "core/lod/mesh_tools.h"
#include "core/plant/grow/grow.h"
#include "core/plant/leaf/leaf_sprite.h"
#include "core/plant/mesh/mesh_checks.h"
#include "core/plant/mesh/plant_skin.h"
#include "core/plant/mesh/wood_mesher.h"
#include <fstream>
#include <map>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>
#endif

using namespace coppice;
using namespace coppice::test;

namespace {

/// Whether `work` gets by with this much more address space. Only Linux caps it, and the sanitizers map too much.
bool getsByWith([[maybe_unused]] std::size_t megabytes, const std::function<void()>& work) {
    const ThreadLimit oneThread(1); // Each thread maps a heap of its own.
#if defined(Q_OS_LINUX) && !defined(COPPICE_SANITIZED)
    rlimit usual{};
    getrlimit(RLIMIT_AS, &usual);
    rlim_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages;
    const rlimit capped{std::min(pages * static_cast<rlim_t>(getpagesize()) + (megabytes << 20U), usual.rlim_max),
                        usual.rlim_max};
    setrlimit(RLIMIT_AS, &capped);
    const QScopeGuard uncap([&] { setrlimit(RLIMIT_AS, &usual); });
#endif
    try {
        work();
    } catch (const std::bad_alloc&) {
        return false;
    }
    return true;
}

/// Empty for a plant that is built.
QString refusalOf(const PlantSpec& plant) {
    const Result<PlantMesh> mesh = buildPlantMesh(plant, plainCards());
    return mesh ? QString() : QString::fromStdString(mesh.error().message);
}

PlantMesh meshOf(const PlantSpec& plant) {
    return must(buildPlantMesh(plant, plainCards()));
}

std::array<const Vertex*, 3> cornersOf(const Mesh& mesh, std::size_t triangle) {
    const std::uint32_t* const index = &mesh.indices[3 * triangle];
    return {&mesh.vertices[index[0]], &mesh.vertices[index[1]], &mesh.vertices[index[2]]};
}

/// Twice the area, along the front face's normal.
Vec3 areaOf(const std::array<const Vertex*, 3>& corners) {
    return glm::cross(corners[1]->position - corners[0]->position, corners[2]->position - corners[0]->position);
}

void addPresetRows() {
    QTest::addColumn<QByteArray>("name");
    for (const char* name : {"oak", "birch", "spruce", "dragon-tree", "dead-tree", "cherry"}) {
        QTest::newRow(name) << QByteArray(name);
    }
}

} // namespace

class MeshTest : public QObject {
    Q_OBJECT

private slots:
    void randomPlantsGiveSoundMeshes() {
        VERIFY_NO_FAULT(forManySeeds([](std::uint64_t seed) {
            const PlantSpec plant = randomPlant(seed);
            return join(meshFaults(plant, meshOf(plant)));
        }));
    }

    void aJointOnAPinchedParentStaysClosed() {
        const PlantSpec plant = randomPlant(15700258322217105258U);
        VERIFY_NO_FAULT(join(meshFaults(plant, meshOf(plant))));
    }

    void theChecksNoticeEachKindOfDamage() {
        const PlantSpec plant = preset("birch");
        const auto faultsAfter = [&](const std::function<void(PlantMesh&)>& damage) {
            PlantMesh mesh = meshOf(plant);
            damage(mesh);
            return QString::fromStdString(join(meshFaults(plant, mesh)));
        };
        VERIFY_CONTAINS(faultsAfter([](PlantMesh& mesh) { mesh.wood.indices.resize(mesh.wood.indices.size() - 3); }),
                        "wood is open");
        VERIFY_CONTAINS(faultsAfter([](PlantMesh& mesh) { std::swap(mesh.wood.indices[300], mesh.wood.indices[301]); }),
                        "wound both ways");
        VERIFY_CONTAINS(faultsAfter([](PlantMesh& mesh) { mesh.wood.vertices[9].uv.x = never; }), "not finite");
        VERIFY_CONTAINS(faultsAfter([](PlantMesh& mesh) { mesh.skeleton.nodes.back().radius = 1; }),
                        "thicker than its parent");
        VERIFY_CONTAINS(faultsAfter([](PlantMesh& mesh) { mesh.skeleton.nodes.back().position.y = -1; }),
                        "under the ground");
        VERIFY_CONTAINS(faultsAfter([](PlantMesh& mesh) { mesh.skeleton.cards[0].anchor.x += 0.1F; }), "a leaf floats");
        VERIFY_CONTAINS(faultsAfter([](PlantMesh& mesh) { mesh.skeleton.branches.back().birth = 0; }),
                        "without its parent");
    }

    void facesAgreeWithNormalsAndTangents_data() { addPresetRows(); }
    void facesAgreeWithNormalsAndTangents() {
        QFETCH(QByteArray, name);
        const PlantAsset asset = must(PlantAssetBuilder().build(quickPreset(name.data())));
        for (const Mesh* mesh : {&asset.mesh->wood, &asset.mesh->foliage}) {
            float total = 0;
            float agreeing = 0;
            for (std::size_t triangle = 0; triangle < mesh->triangles(); ++triangle) {
                const auto corners = cornersOf(*mesh, triangle);
                const Vec2 first = corners[1]->uv - corners[0]->uv;
                const Vec2 second = corners[2]->uv - corners[0]->uv;
                const Vec3 againstU = (corners[1]->position - corners[0]->position) * second.y -
                                      (corners[2]->position - corners[0]->position) * first.y;
                // v runs down the image, so an unmirrored triangle turns clockwise in uv.
                const bool agrees =
                    glm::dot(areaOf(corners), corners[0]->normal + corners[1]->normal + corners[2]->normal) > 0 &&
                    first.x * second.y < first.y * second.x && glm::dot(againstU, corners[0]->tangent) < 0;
                total += glm::length(areaOf(corners));
                agreeing += agrees ? glm::length(areaOf(corners)) : 0;
            }
            QVERIFY2(agreeing >= 0.95F * total, qPrintable(QString::number(static_cast<double>(agreeing / total))));
        }
    }

    void barkKeepsItsGrainFromTrunkToTwig() {
        const PlantSpec plant = preset("oak");
        const PlantMesh mesh = meshOf(plant);
        std::map<std::uint32_t, Vec2> areas; // For each part, on the wood and in the texture.
        for (std::size_t triangle = 0; triangle < mesh.wood.triangles(); ++triangle) {
            const auto corners = cornersOf(mesh.wood, triangle);
            const Vec3 inTexture =
                glm::cross(Vec3(corners[1]->uv - corners[0]->uv, 0), Vec3(corners[2]->uv - corners[0]->uv, 0));
            areas[mesh.skeleton.branches[corners[2]->branch].part] +=
                Vec2(glm::length(areaOf(corners)), glm::length(inTexture));
        }
        QCOMPARE(areas.size(), 4);
        for (const auto& [part, area] : areas) {
            QVERIFY2(std::abs(std::sqrt(area.x / area.y) / plant.wood.barkSize - 1) < 0.2F,
                     plant.parts[part].name.c_str());
        }
    }

    void theFootFlaresIntoTheGround() {
        const PlantMesh mesh = meshOf(with(preset("oak"), {"parts.limbs.visible=false"}));
        float widest = 0;
        for (const Vertex& vertex : mesh.wood.vertices) {
            widest =
                vertex.position.y < 0.1F ? std::max(widest, std::hypot(vertex.position.x, vertex.position.z)) : widest;
        }
        QVERIFY(widest > 1.5F * mesh.skeleton.nodes[0].radius);
        QVERIFY(mesh.wood.bounds.low.y < 0 && mesh.wood.bounds.low.y > -0.4F);
    }

    void theCrownIsLitAsAVolume() {
        const PlantMesh mesh = meshOf(steadyOak());
        const std::vector<Vertex>& vertices = mesh.foliage.vertices;
        float outwardness = 0;
        for (const Vertex& vertex : vertices) {
            outwardness += glm::dot(vertex.normal, glm::normalize(vertex.position - Vec3(0, 8, 0)));
        }
        QVERIFY(outwardness / static_cast<float>(vertices.size()) > 0.6F);

        std::vector<std::pair<std::ptrdiff_t, int>> coverAndSky;
        for (std::size_t i = 0; i < vertices.size(); i += 11) {
            const auto isOverhead = [&](const Card& card) {
                const Vec3 offset = card.anchor - vertices[i].position;
                return offset.y > 0.6F * glm::length(offset);
            };
            coverAndSky.emplace_back(std::ranges::count_if(mesh.skeleton.cards, isOverhead), vertices[i].sky);
        }
        std::ranges::sort(coverAndSky);
        int open = 0;
        int covered = 0;
        for (std::size_t i = 0; i < coverAndSky.size() / 8; ++i) {
            open += coverAndSky[i].second;
            covered += coverAndSky[coverAndSky.size() - 1 - i].second;
        }
        QVERIFY2(covered * 10 < open * 7, qPrintable(QString("%1 against %2").arg(covered).arg(open)));
    }

    void hidingAPartLeavesTheRestInPlace() {
        const PlantMesh whole = meshOf(preset("oak"));
        const PlantMesh bare = meshOf(with(preset("oak"), {"parts.leaves.visible=false"}));
        QCOMPARE(bare.foliage.triangles(), 0);
        QVERIFY(std::ranges::equal(bare.wood.vertices, whole.wood.vertices, {}, &Vertex::position, &Vertex::position));
        QCOMPARE(meshOf(with(preset("oak"), {"parts.limbs.visible=false"})).foliage.triangles(), 0);
    }

    void threadsDoNotChangeTheMesh() {
        const PlantSpec large = with(preset("oak"), {"height=30"});
        const PlantMesh many = meshOf(large);
        const ThreadLimit limit(1);
        const PlantMesh one = meshOf(large);
        QVERIFY(sameMesh(many.wood, one.wood) && sameMesh(many.foliage, one.foliage));
    }

    void tooManyTrianglesAreRefused() {
        const PlantSpec plant =
            with(preset("oak"), {"wood.detail=20", "wood.min_radius=1", "parts.twigs.attach.count=200",
                                 "parts.twigs.light.pruning=0", "parts.twigs.path.segment_length=0.1", "density=0"});
        VERIFY_CONTAINS(QString::fromStdString(buildPlantMesh(plant, plainCards()).error().message),
                        "20 million triangles; lower the density, the roundness");
    }

    void woodIsNeverCountedShort() {
        VERIFY_NO_FAULT(forManySeeds([](std::uint64_t seed) -> std::string {
            const PlantSpec plant = randomPlant(seed);
            const Skeleton skeleton = must(growSkeleton(plant));
            const LightGrid light({Vec3(0), Vec3(1)}, 1000);
            const std::vector<Limb> limbs = limbsOf(skeleton);
            const CancelToken cancel;
            const MesherInput input{plant, skeleton, light, limbs, cancel};
            for (std::uint32_t branch = 0; branch < skeleton.branches.size(); ++branch) {
                if (woodFitsIn(meshWood(input, {&branch, 1}).triangles() - 1, input, {&branch, 1})) {
                    return "branch " + std::to_string(branch) + " has more triangles than were counted";
                }
            }
            return {};
        }));
    }

    void theRootsOfManyStemsAreRefusedBeforeTheyAreMeshed() {
        PlantSpec plant = with(preset("palm"), {"parts.trunk.attach.count=50000", "parts.trunk.path.segment_length=100",
                                                "wood.detail=20", "wood.min_radius=0.1"});
        plant.parts.resize(1);
        QString refusal;
        QVERIFY(getsByWith(100, [&] { refusal = refusalOf(plant); }));
        VERIFY_CONTAINS(refusal, "20 million triangles");
    }

    void instancesLeaveLessRoomForTheSkin() {
        const PlantSpec oak = preset("oak");
        PlantMesh mesh{must(growSkeleton(oak)), {}, {}};
        mesh.instanceTriangles = limits::triangles - 1000;
        QVERIFY(!addSkin(oak, plainCards(), {}, mesh));
        QVERIFY(mesh.wood.vertices.empty());
        mesh.instanceTriangles = limits::triangles - 100'000;
        QVERIFY(addSkin(oak, plainCards(), {}, mesh));
    }

    void theCardsOfOneStemTakeLittleMoreThanTheirOwnRoom() {
        const PlantSpec plant = with(releasedPreset("palm"), {"parts.fronds.attach.count=1000000", "density=1.2"});
        std::size_t cards = 0;
        QVERIFY(getsByWith(150, [&] { cards = must(growSkeleton(plant)).cards.size(); }));
        QVERIFY(cards > 1'000'000);
    }

    void fillingAVolumeStoresNoPointsOfTheWood() {
        const PlantSpec plant =
            with(preset("clipped-hedge"), {"twig.length=0.01", "parts.limbs.attach.count=4000",
                                           "parts.leaves.attach.count=0", "parts.leaves.attach.density=0"});
        std::size_t cards = 0;
        QVERIFY(getsByWith(60, [&] { cards = must(growSkeleton(plant)).cards.size(); }));
        QVERIFY(cards > 10'000);
    }

    void orderingKeepsTheTrianglesAndDropsUnusedVertices() {
        Mesh mesh;
        for (const float x : {0.0F, 1.0F, 2.0F, 3.0F, 4.0F, 5.0F}) {
            mesh.vertices.push_back(plainVertex({x, 0, 0}));
        }
        mesh.indices = {5, 1, 3};
        optimiseOrder(mesh);
        QCOMPARE(mesh.indices, (std::vector<std::uint32_t>{0, 1, 2}));
        QCOMPARE(mesh.vertices.size(), 3);
        QCOMPARE(mesh.vertices[0].position.x, 5);
        QCOMPARE(mesh.vertices[1].position.x, 1);
        QCOMPARE(mesh.vertices[2].position.x, 3);
    }

    void aHugeBirchIsHeldOnlyAsAnAssetAndAModel() {
#ifdef COPPICE_SANITIZED
        QSKIP("The sanitizers map too much for a cap on memory.");
#endif
        // Each of the two takes 540 MB.
        const PlantSpec plant = with(releasedPreset("birch"), {"parts.limbs.path.length=457"});
        std::size_t triangles = 0;
        QVERIFY(getsByWith(1500, [&] {
            triangles = must(modelOf(must(PlantAssetBuilder().build(plant)), false)).lods[0].triangles();
        }));
        QVERIFY(triangles > 3'970'000);
    }
};

QTEST_GUILESS_MAIN(MeshTest)
#include "tst_mesh.moc"

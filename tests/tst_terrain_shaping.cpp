#include "core/base/random.h"
#include "core/terrain/brushes.h"
#include "core/terrain/landforms.h"
#include "core/terrain/patches.h"
#include "core/terrain/shaping.h"
#include "tests/support/plants.h"

#include <QTest>
#include <map>
#include <set>

using namespace coppice;
using namespace coppice::test;

namespace {

Terrain hills(int seed = 1) {
    return generateTerrain({.extent = 64, .low = 2, .high = 14, .hillSize = 40, .samples = 65}, seed);
}

Dressing standardDressing() {
    return {.kinds = {GroundKind::Grass, GroundKind::Soil, GroundKind::Rock, GroundKind::Sand, GroundKind::Snow}};
}

int mainGroundAt(const Terrain& terrain, Vec2 place) {
    const Splat splat = terrain.splatAt(place);
    return splat.blend < 128 ? splat.first : splat.second;
}

/// An edge that only one triangle has, inside the terrain, is the side of a crack.
int openEdgesOf(const std::vector<Patch>& patches, int side) {
    std::map<std::array<int, 4>, int> edges;
    for (const Patch& patch : patches) {
        for (int i = 0; i < Patch::squares; ++i) {
            constexpr int last = Patch::squares;
            for (const auto& [from, to] : {std::pair{glm::ivec2(i, 0), glm::ivec2(i + 1, 0)},
                                           {{i, last}, {i + 1, last}},
                                           {{0, i}, {0, i + 1}},
                                           {{last, i}, {last, i + 1}}}) {
                const glm::ivec2 a = patch.sampleAt(from);
                const glm::ivec2 b = patch.sampleAt(to);
                const bool isRim = (a.x == b.x && a.x % side == 0) || (a.y == b.y && a.y % side == 0);
                edges[{a.x, a.y, b.x, b.y}] += a == b || isRim ? 0 : 1;
            }
        }
    }
    return static_cast<int>(std::ranges::count_if(edges, [](const auto& edge) { return edge.second % 2 == 1; }));
}

} // namespace

class TerrainShapingTest : public QObject {
    Q_OBJECT

private slots:
    void heightsLieOnTheTriangles() {
        Terrain terrain{.heights = {2, 2}, .spacing = 2};
        terrain.heights(1, 0) = 4;
        terrain.heights(0, 1) = 8;
        terrain.heights(1, 1) = 2;
        QCOMPARE(terrain.heightAt({0.5F, 1}), 5.0F);
        QCOMPARE(terrain.heightAt({1.5F, 1.5F}), 4.0F);
        QCOMPARE(terrain.heightAt({9, -9}), 4.0F);
        QVERIFY(glm::distance(terrain.normalAt({0.5F, 0.5F}), glm::normalize(Vec3(-2, 1, -4))) < 1e-6F);
        QVERIFY(glm::distance(terrain.normalAt({1.5F, 1.5F}), glm::normalize(Vec3(3, 1, 1))) < 1e-6F);
    }

    void everyLandformSpansItsHeights() {
        for (const Landform landform : {Landform::Hills, Landform::Mountain, Landform::Coast}) {
            QCOMPARE(generateTerrain({.low = -5, .high = 70, .landform = landform, .samples = 33}, 1).heightRange(),
                     Vec2(-5, 70));
        }
        QVERIFY(hills(1) != hills(2));
    }

    void aRayFindsThePointItIsAimedAt() {
        const Terrain terrain = hills();
        const Vec3 point = terrain.pointAt({20.3F, 41.8F});
        QVERIFY(glm::distance(*terrain.hit(point + Vec3(20, 90, -10), {-20, -90, 10}), point) < 0.01F);
        QVERIFY(!terrain.hit(point + up, up));
    }

    void patchesLeaveNoCrack() {
        VERIFY_NO_FAULT(forManySeeds([](std::uint64_t seed) {
            const Vec2 eye = (Vec2(Random(seed).inCube()) + 1.0F) * 256.0F;
            std::vector<Patch> patches = patchesOf(
                513, 0,
                [&](const Patch& patch) {
                    return glm::distance(eye, glm::clamp(eye, Vec2(patch.corner), Vec2(patch.corner + patch.side()))) <
                           static_cast<float>(patch.side()) / 3;
                },
                [](const Patch&) { return true; });
            const int stitched = openEdgesOf(patches, 512);
            std::ranges::for_each(patches, [](Patch& patch) { patch.edgeSteps = glm::ivec4(patch.step); });
            return stitched == 0 && openEdgesOf(patches, 512) > 0 ? "" : std::to_string(stitched) + " open edges";
        }));
    }

    void brushesActWithinTheirRadius() {
        const auto base = std::make_shared<const Terrain>(hills());
        const auto after = [&](Brush brush, float value = 0) {
            return Sculptor().sculpted(base, std::array{Stroke{brush, 8, 1, value, {}, {{30, 30}}}});
        };
        QCOMPARE(after(Brush::Raise).heights(30, 30), base->heights(30, 30) + 0.64F);
        QCOMPARE(after(Brush::Lower).heights(30, 30), base->heights(30, 30) - 0.64F);
        QCOMPARE(after(Brush::Flatten, 40).heights(32, 30), 40.0F);
        QCOMPARE(after(Brush::Flatten, 40).heights(39, 30), base->heights(39, 30));
        QVERIFY(after(Brush::Hole).isHole({37, 30}) && !after(Brush::Hole).isHole({39, 30}));

        Terrain spike{.heights = {9, 9}};
        spike.heights(4, 4) = 10;
        sculpt(spike, {Brush::Smooth, 3, 1, 0, {}, {{4, 4}}}, 0, {});
        QVERIFY(spike.heights(4, 4) < 3 && spike.heights(5, 4) > 1);
    }

    void aGrowingStrokeEqualsTheWholeOne() {
        const auto base = std::make_shared<const Terrain>(hills());
        Sculptor live;
        std::vector<Stroke> strokes;
        Random random(7);
        for (int edit = 0; edit < 80; ++edit) {
            if (const auto choice = random.bits() % 8; strokes.empty() || choice < 2) {
                strokes.push_back({.brush = static_cast<Brush>(random.bits() % 8), .radius = 6});
            } else if (choice == 2) {
                strokes.pop_back();
            } else {
                strokes.back().dabs.push_back((Vec2(random.inCube()) + 1.0F) * 32.0F);
            }
            QVERIFY(live.sculpted(base, strokes) == Sculptor().sculpted(base, strokes));
        }
    }

    void paintingNeverAveragesIndices() {
        Terrain terrain = hills();
        terrain.splats = {65, 65, {7, 7, 0}};
        dress(terrain, {.strokes = {{Brush::Ground, 10, 1, 200, {}, {{30, 30}}},
                                    {Brush::Ground, 10, 0.6F, 254, {}, {{38, 30}}}}});
        std::set<int> indices;
        std::ranges::for_each(terrain.splats.cells(), [&](Splat splat) {
            indices.insert({splat.first, splat.second});
        });
        QCOMPARE(indices, (std::set{7, 200, 254}));
        QCOMPARE(mainGroundAt(terrain, {26, 30}), 200);
        QCOMPARE(mainGroundAt(terrain, {5, 5}), 7);
    }

    void theCoverFollowsSlopeAndHeight() {
        Terrain terrain{.heights = {100, 8}};
        for (int i = 0; i < 800; ++i) {
            const auto x = static_cast<float>(i % 100);
            terrain.heights(i % 100, i / 100) = std::min(0.2F * x, 10.0F) + 2 * std::clamp(x - 60, 0.0F, 20.0F);
        }
        Dressing dressing = standardDressing();
        dressing.cover = {.snowLine = 42, .hasWater = true, .waterLevel = 2};
        dress(terrain, dressing);
        for (const auto& [x, ground] : {std::pair{11, 3}, {45, 0}, {68, 2}, {92, 4}}) {
            QCOMPARE(mainGroundAt(terrain, Vec2(x, 4)), ground);
        }
    }

    void aRoadIsLevelAcrossAndPaved() {
        Terrain terrain{.heights = {65, 65}};
        for (int i = 0; i < 65 * 65; ++i) {
            terrain.heights(i % 65, i / 65) = 0.3F * static_cast<float>(i % 65);
        }
        Dressing dressing = standardDressing();
        dressing.roads = {{.width = 6, .points = {{30, 0}, {30, 64}}}};
        dress(terrain, dressing);
        QCOMPARE(terrain.heights(27, 20), 9.0F);
        QCOMPARE(terrain.heights(33, 20), 9.0F);
        QCOMPARE(terrain.heights(50, 20), 15.0F);
        QCOMPARE(mainGroundAt(terrain, {31, 20}), 1);
        QCOMPARE(mainGroundAt(terrain, {36, 20}), 0);
    }
};

QTEST_GUILESS_MAIN(TerrainShapingTest)
#include "tst_terrain_shaping.moc"

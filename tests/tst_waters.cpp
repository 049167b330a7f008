#include "core/base/random.h"
#include "core/export/forest_export.h"
#include "core/export/forests/terrain_surface.h"
#include "core/forest/rules/inspection.h"
#include "core/project/forests/forest_format.h"
#include "core/terrain/map_shapes.h"
#include "tests/support/files.h"
#include "tests/support/packages.h"
#include "tests/support/placed_plants.h"

#include <QImage>
#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

/// A lake lies at (40, 150), and a river runs down the middle of a slope.
ForestSpec watered(const QTemporaryDir& folder) {
    QImage slope(101, 101, QImage::Format_Grayscale8);
    for (int i = 0; i < 101 * 101; ++i) {
        slope.scanLine(i / 101)[i % 101] = static_cast<uchar>(255 - 2 * (i % 101));
    }
    slope.save(folder.filePath("slope.png"));
    ForestSpec forest = must(parseForest(R"(format: 2
terrain: {extent: 200, low: 0, high: 20, resample: 201}
rivers: {brook: {width: 8, depth: 1, ground: 3, points: "10 60, 100 70, 190 60"}}
areas: {pond: {kind: lake, lake: {depth: 3}, points: "20 130, 60 130, 60 170, 20 170"}}
layers:
  trees:
    density: 900
    spacing: 2
    variations: [{plant: oak, footprint: 0}]
    rules: {water: {node: water}, damp: {node: moisture}, share: {node: relative_height}}
  reeds: {density: 3000, spacing: 1, limits: {slope_high: 90, habitat: shallows, deepest: 0.5}, variations: [{plant: reed, footprint: 0}]}
  lilies: {density: 900, spacing: 1, limits: {slope_high: 90, habitat: surface, deepest: 2}, variations: [{plant: water-lily, variety: {tilt: 1}}]}
  rushes: {density: 900, spacing: 1, limits: {heights_from: water, height_high: 0.6}, variations: [{plant: grass}]}
)",
                                         "watered"));
    forest.terrain.file = folder.filePath("slope.png").toStdString();
    return forest;
}

float depthAt(const Terrain& terrain, Vec2 place) {
    return terrain.waterAt(place) - terrain.heightAt(place);
}

} // namespace

class WatersTest : public QObject {
    Q_OBJECT

private slots:
    void aRiverNeverRisesAndNoWaterHangsInTheAir() {
        VERIFY_NO_FAULT(forManySeeds([](std::uint64_t seed) -> std::string {
            Random random(seed);
            const auto at = [&](float x) { return Vec2(x, random.between(40, 110)); };
            const ForestSpec forest{
                .seed = static_cast<int>(seed % 1000),
                .terrain = {.extent = 150, .high = random.between(0, 25), .hillSize = 120, .samples = 101},
                .rivers = {{"brook",
                            random.between(4, 14),
                            {random.between(0.5F, 3), random.between(0, 12)},
                            {at(15), at(75), at(135)}}}};
            const Terrain terrain = *placed(forest).terrain;
            std::vector<Vec2> line = curveThrough(forest.rivers[0].points, false);
            if (terrain.waterAt(line.front()) < terrain.waterAt(line.back())) {
                std::ranges::reverse(line);
            }
            for (std::size_t i = 1; i < line.size(); ++i) {
                if (depthAt(terrain, line[i]) <= 0 || terrain.waterAt(line[i]) > terrain.waterAt(line[i - 1]) + 0.02F) {
                    return "it is dry, or it rises";
                }
            }
            for (int z = 1; z < 100; ++z) {
                for (int x = 1; x < 100; ++x) {
                    const Grid<float>& water = terrain.water;
                    if (water(x, z) > terrain.heights(x, z) &&
                        std::min({water(x - 1, z), water(x + 1, z), water(x, z - 1), water(x, z + 1)}) == noWater) {
                        return "its edge is above the ground";
                    }
                }
            }
            return "";
        }));
    }

    void aRiverDrawnUphillRunsTheOtherWayWithAMessage() {
        const QTemporaryDir folder;
        ForestSpec forest = watered(folder);
        const ForestAsset right = placed(forest);
        QVERIFY(right.warnings.empty());
        std::ranges::reverse(forest.rivers[0].points);
        const ForestAsset wrong = placed(forest);
        QCOMPARE(wrong.warnings.size(), 1U);
        VERIFY_CONTAINS(QString::fromStdString(wrong.warnings[0]), "the river 'brook' is drawn uphill");
        QVERIFY(std::abs(wrong.terrain->waterAt({100, 70}) - right.terrain->waterAt({100, 70})) < 0.1F);
        QVERIFY(wrong.spec.rivers == forest.rivers && must(parseForest(formatForest(forest), "saved")) == forest);
    }

    void aLakeIsLevelAtItsOwnHeight() {
        const QTemporaryDir folder;
        ForestSpec forest = watered(folder);
        const Terrain terrain = *placed(forest).terrain;
        const float level = terrain.waterAt({40, 150});
        QVERIFY(terrain.waterAt({22, 150}) == level && std::abs(depthAt(terrain, {45, 150}) - 3) < 0.05F);
        QVERIFY(level > terrain.waterAt({150, 66}) + 5 && terrain.waterAt({120, 150}) == noWater);
        QCOMPARE(terrain.splatAt({100, 70}).blend < 128 ? terrain.splatAt({100, 70}).first
                                                        : terrain.splatAt({100, 70}).second,
                 3);
        forest.areas[0].rise = 2;
        const Terrain dammed = *placed(forest).terrain;
        QVERIFY(std::abs(dammed.waterAt({40, 150}) - level - 2) < 1e-3F && dammed.heightAt({67, 150}) > level + 2);
    }

    void plantsKeepToTheirHabitats() {
        const QTemporaryDir folder;
        const ForestAsset forest = placed(watered(folder));
        const Terrain& terrain = *forest.terrain;
        const auto holds = [&](const char* layer, auto test) {
            const Plants plants = plantsOf(forest, layer);
            return plants.size() > 20 && std::ranges::all_of(plants, [&](const PlacedPlant& plant) {
                       return test(plant, depthAt(terrain, onMap(plant.position)));
                   });
        };
        QVERIFY(holds("trees", [](const PlacedPlant&, float depth) { return depth < 0; }));
        QVERIFY(holds("reeds", [](const PlacedPlant&, float depth) { return depth > -0.21F && depth < 0.51F; }));
        QVERIFY(holds("lilies", [&](const PlacedPlant& plant, float depth) {
            return depth > 0 && depth < 2.01F && plant.position.y == terrain.waterAt(onMap(plant.position)) &&
                   plant.axis() == up;
        }));
        QVERIFY(plantsOf(forest, "rushes").size() < plantsOf(forest, "trees").size() &&
                holds("rushes", [](const PlacedPlant& plant, float) {
                    return plant.position.x > 45 || plant.position.z < 95 || std::abs(plant.position.z - 150) < 32;
                }));
    }

    void rulesKnowTheDistanceToWaterAndItsDamp() {
        const QTemporaryDir folder;
        const ForestAsset forest = placed(watered(folder));
        const auto valueAt = [&](Vec2 place, const char* node, const char* socket) {
            return must(probe(forest.spec, *forest.terrain, 0, place)).values.at({node, socket}).x;
        };
        QVERIFY(std::abs(valueAt({100, 110}, "water", "distance") - 36) < 2 &&
                valueAt({100, 70}, "water", "distance") < 1);
        QVERIFY(std::abs(valueAt({100, 70}, "water", "height") + 1) < 0.15F);
        QVERIFY(valueAt({100, 77}, "damp", "moisture") > 0.9F && valueAt({150, 170}, "damp", "moisture") < 0.8F);
        QVERIFY(valueAt({0, 110}, "share", "height") > 0.99F && valueAt({200, 110}, "share", "height") < 0.1F);
    }

    void exportsCarryTheSurface() {
        const QTemporaryDir folder;
        ForestSpec forest = watered(folder);
        forest.layers.clear();
        const Terrain terrain = *placed(forest).terrain;
        const Mesh mesh = inlandWaterMesh(terrain);
        float area = 0;
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const auto at = [&](std::size_t corner) { return mesh.vertices[mesh.indices[i + corner]].position; };
            area += glm::cross(at(1) - at(0), at(2) - at(0)).y / 2;
        }
        float wet = 0;
        for (std::size_t i = 0; i < terrain.water.cells().size(); ++i) {
            wet += terrain.water.cells()[i] > terrain.heights.cells()[i] ? 1.0F : 0.0F;
        }
        QVERIFY(wet > 3000 && area > wet && area < 1.2F * wet);

        ExportJob job;
        must(exportForest(forest, folder.filePath("a.glb"), job));
        must(exportForest(forest, folder.filePath("a.usda"), job));
        forest.exporting.profile = ForestProfile::Generic;
        must(exportForest(forest, folder.filePath("level"), job));
        must(job.files.commit());
        QCOMPARE(gltfFaults({folder.filePath("a.glb")}), QString());
        QVERIFY(contentsOf(folder.filePath("a.glb")).contains("Rivers and lakes") &&
                contentsOf(folder.filePath("a.usda")).contains("RiversAndLakes"));
        const QString file = manifestIn(folder.filePath("level"))["terrain"].toObject()["inlandWater"].toString();
        QCOMPARE(contentsOf(folder.filePath("level/" + file)).count("\nf "), static_cast<qsizetype>(mesh.triangles()));
    }
};

QTEST_GUILESS_MAIN(WatersTest)
#include "tst_waters.moc"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/build/forest_asset.h"
#include "core/forest/forest_parameters.h"
#include "core/forest/scatter/live_bake.h"
#include "core/project/forests/forest_format.h"
#include "core/terrain/landforms.h"
#include "tests/support/files.h"
#include "tests/support/plants.h"

#include <QImage>
#include <QTemporaryDir>
#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

ForestSpec village() {
    return must(parseForest(R"(
format: 1
sector_size: 16
terrain: {extent: 160, samples: 65, high: 12}
things: [{plant: oak, class: house, x: 40, z: 40}, {class: well, x: 120, z: 90}]
roads: {lane: {points: "0 100, 40 110, 70 100"}}
areas: {glade: {points: "100 20, 120 20, 110 40"}}
layers:
  trees:
    variations: [{plant: oak, neighbourhood: 9}, {plant: birch, neighbourhood: 0}]
    rules:
      house: {node: closest_prop, radius: 20}
      away: {node: mapping, value: house, lower: 8, upper: 20}
      bump: {node: curvature, radius: 20}
      hollow: {node: mapping, value: bump, lower: -3, upper: 0.5}
      result: {node: result, probability: [away, hollow]}
  shrubs:
    density: 400
    spacing: 3
    variations: [{plant: hazel, footprint: 0.7, neighbourhood: 4}]
    rules:
      oak: {node: closest_vegetation, plant: oak, radius: 7}
      near: {node: mapping, value: oak, upper: 9, inversed: true}
      moss: {node: painted_mask, mask: moss, unpainted: 1}
      result: {node: result, probability: [near, moss]}
  herbs:
    density: 600
    spacing: 2
    variations: [{plant: fern, neighbourhood: 0}]
    rules:
      sun: {node: sunlight}
      road: {node: distance, radius: 20}
      verge: {node: mapping, value: road, upper: 25}
      result: {node: result, probability: [sun, verge]}
)",
                            "village"));
}

std::shared_ptr<const Terrain> hills() {
    static const auto terrain = std::make_shared<const Terrain>(generateTerrain(village().terrain, 1));
    return terrain;
}

void editAtRandom(ForestSpec& forest, Random& random) {
    const Vec2 place{random.between(-10, 170), random.between(-10, 170)};
    const float share = random.unit();
    ForestLayer& layer = forest.layers[random.bits() % forest.layers.size()];
    const std::vector<std::function<void()>> edits{
        [&] {
            forest.props.insert(forest.props.begin(),
                                {.plant = "oak", .x = place.x, .z = place.y, .footprint = 20 * share});
        },
        [&] { forest.props.back().x = place.x; },
        [&] { forest.roads[0].points[1] += 20 * share; },
        [&] { forest.areas[0].points[2] = place; },
        [&] {
            forest.strokes.push_back({Brush::Density, 15, 1, 0, share < 0.5F ? "moss" : layer.name, {place}});
        },
        [&] {
            forest.strokes.push_back({share < 0.7F ? Brush::Raise : Brush::Hole, 10, 1, 0, "", {place}});
        },
        [&] { forest.strokes.resize(forest.strokes.size() / 2); },
        [&] { layer.density *= 0.5F + share; },
        [&] { layer.isEnabled = !layer.isEnabled; },
        [&] { layer.nearness = 8 * share; },
        [&] { layer.seed += 1; },
        [&] { layer.sectors = share < 0.5F ? "1,1; 4,5" : ""; },
        [&] { layer.variations[0].footprint = 3 * share; },
        [&] { layer.variations[0].neighbourhood = share < 0.5F ? 0 : 12 * share; },
        [&] { layer.rules.nodes[random.bits() % layer.rules.nodes.size()].isMuted = true; },
        [&] { must(setParameter(forest, "layers.shrubs.rules.oak.radius", 12 * share)); },
        [&] { std::swap(layer, forest.layers[0]); },
    };
    edits[random.bits() % edits.size()]();
}

} // namespace

class LiveBakeTest : public QObject {
    Q_OBJECT

private slots:
    void editsEqualAFullBake() {
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            Random random(seed);
            ForestSpec forest = village();
            ForestAssetBuilder builder;
            for (int edit = 0; edit < 12; ++edit) {
                const ForestAsset asset =
                    must(builder.build(forest, {.use = ForestUse::Placements, .focus = Vec2(80)}));
                const ThreadLimit oneThread(1);
                const Placements full = must(scatter(forest, *asset.terrain));
                QVERIFY2(asset.placements->sectors == full.sectors && asset.placements->warnings == full.warnings,
                         qPrintable(QString("seed %1, edit %2").arg(seed).arg(edit)));
                editAtRandom(forest, random);
            }
        }
    }

    void sectorsHaveNoBearingOnThePlants() {
        const auto plantsWith = [](float sectorSize) {
            ForestSpec forest = village();
            forest.sectorSize = sectorSize;
            std::vector<PlacedPlant> plants;
            for (const Sector& sector : must(scatter(forest, *hills())).sectors) {
                std::ranges::for_each(
                    sector.layers, [&](const auto& layer) { plants.insert(plants.end(), layer.begin(), layer.end()); });
            }
            std::ranges::sort(plants, {},
                              [](const PlacedPlant& plant) { return std::pair(plant.position.x, plant.position.z); });
            return plants;
        };
        QVERIFY(plantsWith(16).size() > 500);
        QVERIFY(plantsWith(16) == plantsWith(200));
    }

    void movingABuildingChangesOnlyItsSurroundings() {
        ForestSpec forest = village();
        LiveBake live;
        const LiveBake::Shared before = must(live.bake(forest, hills(), {}));
        QCOMPARE(live.bakedSectors(), 100U);
        forest.props[0].x += 6;
        const LiveBake::Shared after = must(live.bake(forest, hills(), {}));
        QVERIFY(live.bakedSectors() < 50);
        QVERIFY(after->sectors == must(scatter(forest, *hills())).sectors);
        // The trees' search, the shrubs' search, a shrub's neighbourhood or a tree's, and half of the move.
        constexpr float reach = 20 + 7 + 9 + 3;
        int changed = 0;
        for (const auto& [one, other] : {std::pair(before, after), std::pair(after, before)}) {
            for (std::size_t i = 0; i < 300; ++i) {
                for (const PlacedPlant& plant : one->sectors[i / 3].layers[i % 3]) {
                    if (std::ranges::count(other->sectors[i / 3].layers[i % 3], plant) == 0) {
                        changed += 1;
                        QVERIFY(glm::distance(onMap(plant.position), Vec2(43, 40)) < reach);
                    }
                }
            }
        }
        QVERIFY(changed > 5);

        forest.layers[0].rules.nodes[0].position.x += 50;
        QCOMPARE(must(live.bake(forest, hills(), {})), after);
    }

    void theFocusComesFirstAndSurvivesCancelling() {
        LiveBake live;
        const CancelToken source;
        LiveBake::Shared some;
        const auto report = [&](float, const std::function<LiveBake::Shared()>& soFar) {
            some = soFar();
            source.cancel();
        };
        QVERIFY(!live.bake(village(), hills(), {}, {Vec2(160), report}, source));
        const Placements full = must(scatter(village(), *hills()));
        QVERIFY(some->sectors.back() == full.sectors.back());
        QVERIFY(some->sectors.front().layers[2].empty() && !full.sectors.front().layers[2].empty());
        QVERIFY(must(live.bake(village(), hills(), {}))->sectors == full.sectors);
        QVERIFY(live.bakedSectors() < 50);
    }

    void heldPlantsFitTheEditedForest() {
        ForestSpec forest = village();
        ForestAssetBuilder builder;
        const ForestAssetBuilder::Request holding{.use = ForestUse::Placements, .holdsPlacements = true};
        const ForestAsset first = must(builder.build(forest, holding));
        QVERIFY(!first.isStale);
        forest.layers[2].density = 10;
        forest.layers[0].variations = {{.seeds = 1}};
        forest.layers.erase(forest.layers.begin() + 1);
        forest.props.clear();
        const ForestAsset held = must(builder.build(forest, holding));
        QVERIFY(held.isStale);
        QCOMPARE(held.placements->count(1), first.placements->count(2));
        QCOMPARE(held.placements->count(2), 0U);
        for (const Sector& sector : held.placements->sectors) {
            QVERIFY(std::ranges::all_of(sector.layers[0], [](const PlacedPlant& plant) {
                return plant.variation == 0 && plant.variant < formCount;
            }));
        }
        QVERIFY(must(builder.build(forest, {.use = ForestUse::Placements})).placements->count(1) < 50);
        QVERIFY(!must(builder.build(forest, holding)).isStale);
    }

    void imageMasksAreReadWhenTheyAppear() {
        const QTemporaryDir folder;
        ForestSpec forest =
            must(parseForest("format: 1\nterrain: {extent: 100, samples: 65, high: 1}\nlayers: {a: {variations: [{}], "
                             "rules: {m: {node: image_mask}, r: {node: result, probability: m}}}}",
                             "test"));
        must(setParameter(forest, "layers.a.rules.m.image", folder.filePath("mask.png").toStdString()));
        ForestAssetBuilder builder;
        VERIFY_CONTAINS(must(builder.build(forest, {.use = ForestUse::Placements})).warnings.at(0).c_str(), "mask.png");
        QImage image(101, 101, QImage::Format_RGB32);
        image.fill(Qt::black);
        for (int i = 0; i < 101 * 40; ++i) {
            image.setPixel(i % 101, i / 101, qRgb(255, 255, 255));
        }
        QVERIFY(image.save(folder.filePath("mask.png")));
        const ForestAsset asset = must(builder.build(forest, {.use = ForestUse::Placements}));
        QVERIFY(asset.warnings.empty() && asset.placements->count() > 30);
        QVERIFY(std::ranges::all_of(asset.placements->sectors[0].layers[0],
                                    [](const PlacedPlant& plant) { return plant.position.z < 40; }));
    }
};

QTEST_GUILESS_MAIN(LiveBakeTest)
#include "tst_live_bake.moc"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/forest/scatter/ground_cover.h"
#include "core/forest/scatter/neighbours.h"
#include "core/forest/scatter/seating.h"
#include "core/play/world.h"
#include "core/project/forests/forest_format.h"
#include "core/terrain/landforms.h"
#include "core/terrain/map_shapes.h"
#include "tests/support/placed_plants.h"
#include "tests/support/worlds.h"

#include "core/build/playground.h"
#include "core/play/fuel.h"
#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

ForestSpec natural(float evenness, float density = 200, float spacing = 0.5F) {
    return {.layers = {{.name = "trees",
                        .arrangement = Arrangement::Natural,
                        .density = density,
                        .spacing = spacing,
                        .evenness = evenness,
                        .variations = {{.neighbourhood = 0}}}}};
}

/// The mean distance to the nearest tree, against that of a random wood. Trees near the edge are only neighbours.
float clarkEvansOf(const Plants& plants, float extent) {
    std::vector<Neighbour> all;
    std::ranges::transform(plants, std::back_inserter(all),
                           [](const PlacedPlant& plant) { return Neighbour{onMap(plant.position)}; });
    const Neighbours near(all);
    float sum = 0;
    float count = 0;
    for (const Neighbour& tree : all) {
        if (MapBox{Vec2(30), Vec2(extent - 30)}.holds(tree.place)) {
            float least = square(30.0F);
            near.anyWithin(tree.place, 30, [&](const Neighbour&, float squared) {
                least = squared > 0 ? std::min(least, squared) : least;
                return false;
            });
            sum += std::sqrt(least);
            count += 1;
        }
    }
    return sum / count * 2 * std::sqrt(count) / (extent - 60);
}

bool holdsAll(const Plants& more, const Plants& fewer) {
    return std::ranges::all_of(fewer, [&](const PlacedPlant& plant) { return std::ranges::count(more, plant) == 1; });
}

} // namespace

class NaturalWoodsTest : public QObject {
    Q_OBJECT

private slots:
    void theSliderGivesItsClarkEvansRatioAndKeepsTheDensity() {
        for (const float evenness : {0.8F, 0.9F, 1.0F, 1.1F, 1.2F, 1.3F}) {
            const Plants plants = baked(natural(evenness), level(800));
            const float ratio = clarkEvansOf(plants, 800);
            QVERIFY2(std::abs(ratio - evenness) < 0.05F, qPrintable(QString::number(static_cast<double>(ratio))));
            QVERIFY(std::abs(static_cast<float>(plants.size()) / (64 * 200) - 1) < 0.1F);
        }
        QVERIFY(clarkEvansOf(baked(natural(0.7F), level(800)), 800) < 0.8F);
        QVERIFY(clarkEvansOf(baked(natural(1.35F), level(800)), 800) > 1.3F);
    }

    void densityOnlyAddsAndSpacingOnlyRemoves() {
        VERIFY_NO_FAULT(forManySeeds([](std::uint64_t seed) -> std::string {
            Random random(seed);
            ForestSpec forest = natural(random.between(0.7F, 1.35F), random.between(30, 900), random.between(0.3F, 7));
            forest.seed = static_cast<int>(seed % 1000);
            const Plants before = baked(forest, level(100));
            forest.layers[0].density *= random.between(1, 9);
            const Plants denser = baked(forest, level(100));
            forest.layers[0].spacing += random.between(0, 3);
            const Plants sparser = baked(forest, level(100));
            return !holdsAll(denser, before) ? "more density moved or took a plant"
                                             : (holdsAll(denser, sparser) ? "" : "more spacing moved or added one");
        }));
        const std::size_t before = baked(natural(1, 140, 6), level(400)).size();
        const std::size_t after = baked(natural(1, 140, 6.1F), level(400)).size();
        QVERIFY(after < before && 100 * after > 96 * before);
    }

    void threadsChangeNothing() {
        const Placements many = must(scatter(natural(0.8F), level(400)));
        const ThreadLimit one(1);
        QVERIFY(must(scatter(natural(0.8F), level(400))).sectors == many.sectors);
    }

    void thereAreManySmallTreesForEachLargeOne() {
        ForestSpec forest = natural(1);
        forest.layers[0].variations[0] = {
            .seeds = 2, .ageLow = 0.4F, .scaleLow = 0.5F, .scaleHigh = 1.5F, .neighbourhood = 0};
        forest.layers[0].youth = 1;
        const Plants plants = baked(forest, level(400));
        const auto count = [&](auto test) { return std::ranges::count_if(plants, test); };
        QVERIFY(count([](const PlacedPlant& plant) { return plant.scale < 0.75F; }) >
                5 * count([](const PlacedPlant& plant) { return plant.scale > 1.25F; }));
        QVERIFY(count([](const PlacedPlant& plant) { return plant.variant > 0; }) >
                3 * count([](const PlacedPlant& plant) { return plant.variant == 0; }));
    }

    void edgesAreRaggedButRoadsStayClear() {
        ForestSpec forest = natural(1, 4000);
        forest.roads = {{.width = 4, .verge = 6, .points = {{0, 100}, {200, 100}}}};
        const auto countWithin = [&](float from, float to) {
            return std::ranges::count_if(baked(forest, level(200)), [&](const PlacedPlant& plant) {
                return std::abs(plant.position.z - 100) >= from && std::abs(plant.position.z - 100) < to;
            });
        };
        const auto full = countWithin(8, 10);
        QCOMPARE(countWithin(0, 8), 0);
        forest.layers[0].fray = 8;
        QVERIFY(countWithin(6, 8) > full / 5 && countWithin(8, 10) < full * 4 / 5);
        QCOMPARE(countWithin(0, 2), 0);
    }

    void logsLieOnTheSlopeClearOfTrunksAndRocksSink() {
        ForestSpec forest = natural(1, 300, 2);
        const Variation log{.plant = "fallen-log", .footprint = 0.5F, .neighbourhood = 0, .length = 7};
        forest.layers.push_back({.name = "logs", .density = 150, .spacing = 3, .variations = {log}});
        forest.layers.push_back(
            {.name = "rocks", .density = 3000, .spacing = 1, .variations = {{.neighbourhood = 0, .sink = 0.4F}}});
        const Terrain terrain = generateTerrain({.extent = 150, .high = 30, .hillSize = 120, .samples = 151}, 1);
        const Placements placements = must(scatter(forest, terrain));
        const Plants trees = plantsOf(placements, 0);
        const Plants rocks = plantsOf(placements, 2);
        QVERIFY(placements.count(1) > 50);
        for (const PlacedPlant& each : plantsOf(placements, 1)) {
            const Vec3 tip = each.position + each.rotation() * Vec3(7 * each.scale, 0, 0);
            QVERIFY(!terrain.contains(onMap(tip)) || std::abs(tip.y - terrain.heightAt(onMap(tip))) < 0.25F);
            const auto gapTo = [&](const PlacedPlant& other) {
                return glm::distance(onMap(other.position),
                                     nearestOnSegment(onMap(each.position), onMap(tip), onMap(other.position)));
            };
            QVERIFY(gapTo(std::ranges::min(trees, {}, gapTo)) > 0.9F);
            QVERIFY(gapTo(std::ranges::min(rocks, {}, gapTo)) > 0.1F);
        }
        for (const PlacedPlant& rock : rocks) {
            QVERIFY(std::abs(terrain.heightAt(onMap(rock.position)) - rock.position.y - 0.4F * rock.scale) < 1e-3F);
        }
    }

    void theLogPresetLiesWhereItsFootprintDoes() {
        for (const char* seed : {"seed=1", "seed=2", "seed=3", "seed=4"}) {
            const Bounds box = must(PlantAssetBuilder().build(with(quickPreset("fallen-log"), {seed}))).mesh->bounds();
            QVERIFY(box.low.x > -0.6F && box.high.x > 3 && box.high.x < 7.5F &&
                    std::max(-box.low.z, box.high.z) < 1.4F);
        }
    }

    void rocksAndLogsStandStillAndBlockTheWalkerAndOnlyLogsBurn() {
        ForestSpec forest = glade();
        forest.props = {{.plant = "boulder", .x = 40, .z = 40},
                        {.plant = "fallen-log", .x = 58, .z = 40},
                        {.plant = "stones", .x = 20, .z = 40}};
        const ForestAsset asset = builtForest(forest);
        for (const auto& plant : asset.prototypes->plants) {
            QVERIFY(plant->asset.spec.response.lean == 0 && plant->asset.spec.response.sway == 0);
        }
        World world(asset.stand->get(), asset.spec);
        for (const auto& [x, isStopped] : {std::pair{40.0F, true}, {60.0F, true}, {20.0F, false}}) {
            world.act({PlayAction::Stand, Vec3(x, 0, 45)});
            float least = 9;
            for (int tick = 0; tick < 300; ++tick) {
                world.step({{0, 1}});
                least = std::min(least, glm::distance(world.now().walker.place, Vec2(x, 40)));
            }
            QCOMPARE(least > 0.3F, isStopped);
        }
        const FuelMap fuel(*asset.stand->get(), asset.spec);
        QVERIFY(!fuel.burns({40, 40}, 0) && fuel.burns({58, 40}, 0));
    }

    void coverIsMadeNearTheCameraAndNeverBaked() {
        ForestSpec forest = natural(1);
        forest.terrain = {.extent = 200, .high = 5, .samples = 65};
        forest.layers.push_back({.name = "grass",
                                 .arrangement = Arrangement::Natural,
                                 .density = 20000,
                                 .spacing = 0.1F,
                                 .variations = {{.plant = "grass", .neighbourhood = 0}}});
        const Plants whole = plantsOf(placed(forest), "grass");
        forest.layers[1].isNearCamera = true;
        const ForestAsset bare = placed(forest);
        QCOMPARE(bare.placements->count(1), 0U);
        const auto within = [](Plants plants, Vec2 place, float radius) {
            std::erase_if(
                plants, [&](const PlacedPlant& plant) { return glm::distance(onMap(plant.position), place) > radius; });
            return plants;
        };
        for (const Vec2 eye : {Vec2(120, 130), Vec2(5, 5)}) {
            const Plants near = plantsOf(
                must(ForestAssetBuilder().build(forest, {.use = ForestUse::Placements, .coverAround = eye})), "grass");
            QVERIFY(within(near, eye, 20).size() > 500 && within(near, eye, 20) == within(whole, eye, 20));
            QVERIFY(within(near, eye, 50) == near);
        }
        std::size_t counted = 0;
        must(forEachCoverPlant(bare.spec, *bare.terrain, bare.ruleSources,
                               [&](std::size_t, const PlacedPlant&) { ++counted; }, {}));
        QCOMPARE(counted, whole.size());
    }
};

QTEST_GUILESS_MAIN(NaturalWoodsTest)
#include "tst_natural_woods.moc"

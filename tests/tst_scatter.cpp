#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/forest/forms.h"
#include "core/forest/scatter/scatter.h"
#include "core/terrain/landforms.h"
#include "core/terrain/map_shapes.h"
#include "tests/support/files.h"
#include "tests/support/plants.h"

#include "tests/support/placed_plants.h"
#include <QTest>
#include <set>

using namespace coppice;
using namespace coppice::test;

namespace {

ForestSpec wood() {
    return {
        .sectorSize = 48,
        .layers = {
            {.name = "trees", .variations = {{.footprint = 2.5F}, {.plant = "birch"}}},
            {.name = "shrubs", .density = 600, .spacing = 2, .variations = {{.plant = "shrub", .neighbourhood = 0}}}}};
}

ForestSpec randomForest(std::uint64_t seed) {
    Random random(seed);
    ForestSpec forest{.seed = static_cast<int>(seed % 1000), .sectorSize = random.between(16, 50)};
    for (const char* name : {"a", "b", "c"}) {
        forest.layers.push_back(
            {.name = name,
             .arrangement = std::array{Arrangement::Rows, Arrangement::Scattered, Arrangement::Natural,
                                       Arrangement::Natural}[random.bits() % 4],
             .density = random.between(50, 1500),
             .spacing = random.between(2.5F, 7),
             .rowAngle = random.between(-90, 90),
             .evenness = random.between(0.7F, 1.35F),
             .gaps = random.between(0, 0.4F),
             .nearness = random.unit() < 0.3F ? random.between(3, 9) : 0,
             .fray = random.between(0, 5),
             .variations = {{.footprint = random.between(0, 4)},
                            {.neighbourhood = random.between(0, 15), .length = random.unit() < 0.3F ? 9.0F : 0.0F}}});
    }
    forest.props = {{.plant = "oak", .x = random.between(0, 100), .z = random.between(0, 100)}};
    forest.roads = {{.points = {{0, random.between(0, 100)}, {100, random.between(0, 100)}}}};
    return forest;
}

using Places = std::set<std::tuple<float, float, int, float>>;

Places placesOf(
    const Plants& plants, const std::function<bool(Vec2)>& counts = [](Vec2) { return true; }) {
    Places places;
    for (const PlacedPlant& plant : plants) {
        if (counts(onMap(plant.position))) {
            places.emplace(plant.position.x, plant.position.z, plant.variation, plant.scale);
        }
    }
    return places;
}

template <class Test>
double shareOf(const Plants& plants, const Test& test) {
    return static_cast<double>(std::ranges::count_if(plants, test)) / static_cast<double>(plants.size());
}

} // namespace

class ScatterTest : public QObject {
    Q_OBJECT

private slots:
    void spacingHoldsAndSectorsLeaveNoSeam() {
        const Terrain terrain = generateTerrain({.extent = 100, .high = 8, .samples = 33}, 1);
        VERIFY_NO_FAULT(forManySeeds([&](std::uint64_t seed) -> std::string {
            ForestSpec forest = randomForest(seed);
            const Placements inSectors = must(scatter(forest, terrain));
            if (must(scatter(forest, terrain, {.sector = glm::ivec2(1, 0)})).sectors[0].layers !=
                inSectors.sectors[1].layers) {
                return "a sector baked alone differs";
            }
            forest.sectorSize = 512;
            const Placements whole = must(scatter(forest, terrain));
            for (std::size_t layer = 0; layer < forest.layers.size(); ++layer) {
                const Plants plants = plantsOf(inSectors, layer);
                if (plants != plantsOf(whole, layer) || leastGap(plants, plants) < forest.layers[layer].spacing) {
                    return "layer " + std::to_string(layer) + " has a seam or is too close";
                }
            }
            return whole.count() > 1 ? "" : "nothing grew";
        }));
    }

    void spacingHoldsWhereThePatternRepeats() {
        ForestSpec forest{.layers = {{.density = 1e6F, .spacing = 1, .variations = {{.neighbourhood = 0}}}}};
        const Plants plants = baked(forest, level(110));
        QVERIFY(plants.size() > 8000);
        QVERIFY(leastGap(plants, plants) >= 1);
    }

    void threadsChangeNothing() {
        const Placements many = must(scatter(wood(), level(300)));
        const ThreadLimit one(1);
        const Placements single = must(scatter(wood(), level(300)));
        QVERIFY(plantsOf(many, 0) == plantsOf(single, 0) && plantsOf(many, 1) == plantsOf(single, 1));
    }

    void theDensityIsMet() {
        for (const float density : {3.0F, 40.0F, 150.0F}) {
            ForestSpec forest{.layers = {{.density = density, .variations = {{}}}}};
            const float wanted = 100 * density;
            QVERIFY(std::abs(static_cast<float>(baked(forest, level(1000)).size()) - wanted) < 3 * std::sqrt(wanted));
        }
    }

    void laterLayersKeepOffFootprints() {
        ForestSpec forest = wood();
        forest.layers[0].variations = {{.scaleLow = 1, .scaleHigh = 1, .footprint = 2.5F}};
        forest.props = {{.plant = "oak", .x = 48, .z = 50, .footprint = 15}};
        const Placements placements = must(scatter(forest, level(150)));
        const float gap = leastGap(plantsOf(placements, 1), plantsOf(placements, 0));
        QVERIFY(gap >= 2.5F && gap < 2.6F);
        QVERIFY(leastGap(plantsOf(placements, 0), plantsOf(placements, 2)) >= 15);
    }

    void aClearingMovesNoPlantOutsideIt() {
        ForestSpec forest = wood();
        const Placements before = must(scatter(forest, level(200)));
        forest.areas = {{.points = {{60, 60}, {130, 70}, {120, 140}, {70, 120}}}};
        const Placements after = must(scatter(forest, level(200)));
        const auto isOutside = [outline = curveThrough(forest.areas[0].points, true)](Vec2 place) {
            return distanceToPolygon(outline, place) >= 0;
        };
        for (const std::size_t layer : {0, 1}) {
            QVERIFY(after.count(layer) + 40 < before.count(layer));
            QVERIFY(placesOf(plantsOf(after, layer)) == placesOf(plantsOf(before, layer), isOutside));
        }
    }

    void paintedDensityOnlyRemoves() {
        ForestSpec forest = wood();
        const Places before = placesOf(baked(forest, level(300)));
        forest.strokes = {{Brush::Density, 900, 1, 0.5F, "trees", {{150, 150}}}};
        const Places after = placesOf(baked(forest, level(300)));
        QVERIFY(std::ranges::includes(before, after));
        QVERIFY(std::abs(static_cast<double>(after.size()) / static_cast<double>(before.size()) - 0.5) < 0.05);
    }

    void limitsHolesAndWaterAreKept() {
        Terrain terrain = generateTerrain({.extent = 256, .high = 60, .hillSize = 120, .samples = 129}, 3);
        terrain.holes = {129, 129};
        for (int i = 0; i < 129 * 40; ++i) {
            terrain.holes(i % 40, i / 40) = 1;
        }
        ForestSpec forest{.cover = {.hasWater = true, .waterLevel = 15},
                          .layers = {{.density = 900,
                                      .spacing = 2,
                                      .slopeLow = 10,
                                      .slopeHigh = 25,
                                      .heightHigh = 45,
                                      .variations = {{}, {.tilt = 1}}}}};
        const Plants plants = baked(forest, terrain);
        QVERIFY(plants.size() > 200);
        for (const PlacedPlant& plant : plants) {
            const Vec3 normal = terrain.normalAt(onMap(plant.position));
            QCOMPARE(plant.position.y, terrain.heightAt(onMap(plant.position)));
            QVERIFY(plant.position.x >= 80 && plant.position.y > 15 && plant.position.y <= 45);
            QVERIFY(normal.y < 0.985F && normal.y > 0.906F);
            QVERIFY(glm::distance(plant.axis(), plant.variation == 0 ? up : normal) < 0.01F);
        }
    }

    void aLayerKeepsToItsSectorsAndAreas() {
        ForestSpec forest = wood();
        forest.areas = {{"Far Field", AreaKind::Region, {{150, 150}, {190, 150}, {190, 190}, {150, 190}}}};
        forest.layers[0].sectors = "1,0; 9,9";
        forest.layers[0].areas = "far field; nowhere";
        const Placements placements = must(scatter(forest, level(200)));
        const double inSector = shareOf(plantsOf(placements, 0), [](const PlacedPlant& plant) {
            return plant.position.x >= 48 && plant.position.x < 96 && plant.position.z < 48;
        });
        const double inArea = shareOf(plantsOf(placements, 0), [](const PlacedPlant& plant) {
            return plant.position.x > 140 && plant.position.z > 140;
        });
        QVERIFY(inSector > 0.3 && inArea > 0.3);
        QCOMPARE(inSector + inArea, 1.0);
        VERIFY_CONTAINS(placements.missing.at(0).c_str(), "9,9");
        VERIFY_CONTAINS(placements.missing.at(1).c_str(), "nowhere");
    }

    void speciesComeInGrovesByTheirWeights() {
        ForestSpec forest{
            .layers = {
                {.groveSize = 60, .groveMixing = 0, .variations = {{.weight = 3}, {.weight = 1}, {.weight = 0}}}}};
        const auto alikeNeighbours = [&] {
            const Plants plants = baked(forest, level(300));
            return shareOf(plants, [&](const PlacedPlant& plant) {
                return std::ranges::all_of(plants, [&](const PlacedPlant& other) {
                    return other.variation == plant.variation || glm::distance(other.position, plant.position) > 9;
                });
            });
        };
        const Plants wide = baked(forest, level(1500));
        QVERIFY(std::abs(shareOf(wide, [](const PlacedPlant& plant) { return plant.variation == 0; }) - 0.75) < 0.06);
        QVERIFY(std::ranges::count(wide, 2, &PlacedPlant::variation) == 0);
        QVERIFY(alikeNeighbours() > 0.8);
        forest.layers[0].groveSize = 0;
        QVERIFY(alikeNeighbours() < 0.5);
    }

    void formsFollowTheNeighbours() {
        ForestSpec forest{.layers = {{.density = 190, .variations = {{}}}}};
        Plants inside;
        Plants rim;
        forest.roads = {{.width = 60, .verge = 0, .points = {{180, -50}, {180, 350}}}};
        for (const PlacedPlant& plant : baked(forest, level(300))) {
            if (std::abs(plant.position.z - 150) < 135 && plant.position.x > 15 && plant.position.x < 150 &&
                std::abs(plant.position.x - 141) > 7) {
                (plant.position.x > 141 ? rim : inside).push_back(plant);
            }
        }
        QVERIFY(shareOf(inside, [](const PlacedPlant& plant) { return plant.form() == Form::Stand; }) > 0.9);
        // The edge form's full side is +X, which is where the road is.
        QVERIFY(shareOf(rim, [](const PlacedPlant& plant) {
                    return plant.form() == Form::Edge && std::abs(plant.yaw) < 45;
                }) > 0.7);
        forest.layers[0].density = 5;
        QVERIFY(shareOf(baked(forest, level(300)),
                        [](const PlacedPlant& plant) { return plant.form() == Form::Open; }) > 0.9);
    }

    void formsHaveTheirShapes() {
        for (const char* name : {"oak", "maple", "spruce"}) {
            const auto grown = [&](Form form) {
                return must(buildPlantMesh(inForm(preset(name), form), plainCards()));
            };
            const auto middleOf = [](const PlantMesh& mesh) {
                Vec3 sum(0);
                std::ranges::for_each(mesh.skeleton.cards, [&](const Card& card) { sum += card.anchor; });
                return sum / static_cast<float>(mesh.skeleton.cards.size());
            };
            const PlantMesh open = grown(Form::Open);
            const PlantMesh stand = grown(Form::Stand);
            QVERIFY2(stand.height() > 1.05F * open.height() && stand.width() < open.width(), name);
            QVERIFY2(middleOf(stand).y / stand.height() > middleOf(open).y / open.height() + 0.08F, name);
            QVERIFY2(middleOf(grown(Form::Edge)).x > middleOf(open).x + 0.04F * open.width(), name);
        }
    }

    void aTrunkMeetsASlopeAllRound() {
        Mesh wood = must(buildPlantMesh(preset("oak"), plainCards())).wood;
        sinkFoot(wood, 1);
        int lowest = 0;
        for (const Vertex& vertex : wood.vertices) {
            if (vertex.branch == 0 && vertex.along == 0) {
                lowest += 1;
                QVERIFY(vertex.position.y <
                        -glm::length(onMap(vertex.position))); // Under ground that falls at 45 degrees.
            }
        }
        QVERIFY(lowest > 8);
    }

    void anAbsurdDensityIsRefusedOrThinned() {
        ForestSpec forest = wood();
        forest.layers[1].density = 1e9F;
        forest.layers[1].spacing = 0.02F;
        const Result<Placements> refused = scatter(forest, level(400));
        VERIFY_CONTAINS(refused.error().message.c_str(),
                        "past the limit of 50 million; lower the density of the layer 'shrubs'");
        const Placements thinned = must(scatter(forest, level(400), {.thinTo = 50'000}));
        QVERIFY(thinned.count() > 30'000 && thinned.count() < 51'000);
        QCOMPARE(thinned.count(0), must(scatter(wood(), level(400))).count(0));
        VERIFY_CONTAINS(thinned.warnings.back().c_str(), "'shrubs' is too dense");
    }
};

QTEST_GUILESS_MAIN(ScatterTest)
#include "tst_scatter.moc"

#include "core/base/random.h"
#include "core/forest/corrections.h"
#include "core/forest/scatter/live_bake.h"
#include "core/project/forests/forest_format.h"
#include "core/project/placements/props_files.h"
#include "core/terrain/landforms.h"
#include "tests/support/placed_plants.h"

#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

ForestSpec wood() {
    return {.sectorSize = 32,
            .terrain = {.extent = 100, .high = 10, .samples = 33},
            .layers = {{.name = "trees",
                        .arrangement = Arrangement::Natural,
                        .spacing = 3,
                        .variations = {{.tilt = 0.3F}, {.plant = "birch", .seeds = 1}}},
                       {.name = "herbs",
                        .density = 2000,
                        .spacing = 1,
                        .variations = {{.plant = "fern", .footprint = 0.3F, .neighbourhood = 0}}}}};
}

const std::shared_ptr<const Terrain>& hills() {
    static const auto terrain = std::make_shared<const Terrain>(generateTerrain(wood().terrain, 1));
    return terrain;
}

Placements bake(const ForestSpec& forest) {
    return must(scatter(forest, *hills()));
}

ForestSpec corrected(ForestSpec forest, const Correction& correction) {
    must(keepCorrections(forest, std::array{correction}));
    return forest;
}

} // namespace

class CorrectionsTest : public QObject {
    Q_OBJECT

private slots:
    void pinsChangeNothingUntilTheRulesDo() {
        ForestSpec forest = wood();
        const Placements before = bake(forest);
        const Plants trees = plantsOf(before, 0);
        for (const PlacedPlant& tree : trees) {
            forest = corrected(forest, correctionOf(forest, 0, tree));
        }
        QVERIFY(must(parseForest(formatForest(forest), "saved")) == forest);
        QVERIFY(bake(forest).sectors == before.sectors && bake(forest).orphans.empty());
        forest.layers[0].density = 0;
        QVERIFY(trees.size() > 50 && plantsOf(bake(forest), 0) == trees);
        QCOMPARE(bake(forest).orphans.size(), trees.size());
    }

    void aRemovedPlantStaysAwayAndNoOtherChanges() {
        Plants trees = plantsOf(bake(wood()), 0);
        const PlacedPlant tree = trees[20];
        Correction removal = correctionOf(wood(), 0, tree);
        removal.isRemoved = true;
        ForestSpec forest = corrected(wood(), removal);
        std::erase(trees, tree);
        QVERIFY(plantsOf(bake(forest), 0) == trees && plantsOf(bake(forest), 1) == plantsOf(bake(wood()), 1));
        forest.layers[0].density *= 3;
        QVERIFY(leastGap({tree}, plantsOf(bake(forest), 0)) >= 3 && bake(forest).orphans.empty());
        forest.layers[0].seed = 2;
        QCOMPARE(bake(forest).orphans.size(), 1U);
    }

    void aMovedPlantKeepsItsFormAndShadeAndClearsItsFootprint() {
        const Plants trees = plantsOf(bake(wood()), 0);
        const PlacedPlant tree = *std::ranges::find(trees, Form::Stand, &PlacedPlant::form);
        Correction move = correctionOf(wood(), 0, tree);
        std::tie(move.x, move.z, move.yaw, move.scale) = std::tuple(64.2F, 95.9F, 33.0F, 2.0F);
        const ForestSpec forest = corrected(wood(), move);
        const Plants after = plantsOf(bake(forest), 0);
        const PlacedPlant moved = *std::ranges::find(after, 33.0F, &PlacedPlant::yaw);
        QVERIFY(glm::distance(moved.position, hills()->pointAt({64.2F, 95.9F})) < 1e-4F && moved.scale == 2);
        QVERIFY(moved.variant == tree.variant && moved.rank == tree.rank && moved.variation == tree.variation);
        QVERIFY(std::ranges::count(after, tree) == 0 && leastGap({moved}, plantsOf(bake(forest), 1)) > 2.99F);
        QVERIFY(correctionOf(forest, 0, moved) == move);
    }

    void sectorsAloneAndLiveBakesAgreeWithAWholeBake() {
        VERIFY_NO_FAULT(forManySeeds([](std::uint64_t seed) -> std::string {
            Random random(seed);
            ForestSpec forest = wood();
            LiveBake live;
            for (int step = 0; step < 6; ++step) {
                const auto nearest = correctionNearest(forest, *must(live.bake(forest, hills(), {})),
                                                       {random.between(0, 100), random.between(0, 100)});
                Correction correction = nearest.value_or(Correction());
                correction.isRemoved = random.unit() < 0.3F;
                correction.x += random.between(-40, 40);
                correction.variation = static_cast<int>(random.bits() % 3);
                correction.variant = static_cast<int>(random.bits() % 48);
                forest = corrected(forest, correction);
                forest.layers[0].density = random.between(100, 200);
            }
            // The same corrections then mean something else.
            must(live.bake(forest, hills(), {}));
            const std::uint64_t change = random.bits() % 3;
            forest.layers[0].variations[0].footprint *= change == 0 ? 3.0F : 1.0F;
            forest.layers[1].isEnabled = change != 1;
            forest.layers[1].name = change == 2 ? "ferns" : "herbs";
            const Placements whole = bake(forest);
            if (must(live.bake(forest, hills(), {}))->sectors != whole.sectors) {
                return "a live bake differs";
            }
            return must(scatter(forest, *hills(), {.sector = glm::ivec2(1, 1)})).sectors[0] == whole.sectors[5]
                       ? ""
                       : "a sector alone differs";
        }));
    }

    void aCorrectionMakesACacheStaleAndComesBackFromAFreshOne() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("wood.props");
        Correction move = correctionOf(wood(), 0, plantsOf(bake(wood()), 0)[0]);
        move.x += 40;
        const ForestSpec forest = corrected(wood(), move);
        const ForestAsset asset = placed(forest);
        ExportJob job;
        must(exportCache(forest, *asset.terrain, *asset.placements, path, job));
        must(job.files.commit());
        QVERIFY(!checkFreshness(wood(), *asset.terrain, path));
        const Plants cached = plantsOf(must(readFreshCache(forest, *asset.terrain, path, {})), 0);
        QCOMPARE(std::ranges::count_if(
                     cached, [&](const PlacedPlant& plant) { return correctionOf(forest, 0, plant) == move; }),
                 1);
    }

    void oneOfALayerThatIsGoneIsKeptAndMarked() {
        const ForestSpec forest = corrected(wood(), {.layer = "felled wood", .fromX = 5, .fromZ = 5});
        QVERIFY(bake(forest).sectors == bake(wood()).sectors && bake(forest).orphans == std::vector<std::size_t>{0});
    }
};

QTEST_GUILESS_MAIN(CorrectionsTest)
#include "tst_corrections.moc"

#include "core/export/forest_export.h"
#include "core/forest/forest_parameters.h"
#include "core/forest/ground_layers.h"
#include "core/forest/renaming.h"
#include "core/project/collecting.h"
#include "core/project/forests/biome_files.h"
#include "core/project/forests/forest_files.h"
#include "core/project/forests/forest_format.h"
#include "core/project/forests/forest_links.h"
#include "tests/support/files.h"
#include "tests/support/packages.h"
#include "tests/support/placed_plants.h"

#include <QImage>
#include <QJsonArray>
#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

QByteArray biomeOf(const char* plant, const char* more = "") {
    return QByteArray(R"(format: 1
sliders: {trees: canopy.density}
grounds: [{name: floor, kind: leaves}]
layers:
  canopy: {arrangement: natural, density: 400, spacing: 4, variations: [{plant: PLANT, footprint: 1}]}
  herbs:
    density: 900
    spacing: 1
    variations: [{plant: fern, footprint: 0.2, neighbourhood: 0}]
    rules:
      tree: {node: closest_vegetation, layer: canopy, radius: 5}
      near: {node: mapping, value: tree, lower: 2, upper: 2.1, inversed: true}
      result: {node: result, probability: near}
  litter: {ground: floor}
)")
               .replace("PLANT", plant) +
           more;
}

/// Oaks everywhere, and over them birches in a square from 50 to 150.
ForestSpec twoWoods(const QTemporaryDir& folder) {
    write(folder.filePath("oaks.biome"), biomeOf("oak"));
    write(folder.filePath("birches.biome"), biomeOf("birch"));
    write(folder.filePath("map.forest"), R"(format: 2
sector_size: 64
terrain: {extent: 200, high: 6, samples: 101}
layers: {}
areas: {middle: {kind: region, points: "50 50, 100 50, 150 50, 150 100, 150 150, 100 150, 50 150, 50 100"}}
biomes:
  oaks: {biome: oaks.biome}
  birches: {biome: birches.biome, areas: middle, blend: 30}
)");
    return must(loadForestFile(folder.filePath("map.forest")));
}

float outsideSquare(const PlacedPlant& plant) {
    return std::max(std::abs(plant.position.x - 100), std::abs(plant.position.z - 100)) - 50;
}

std::string groundAt(const ForestAsset& forest, Vec2 place) {
    const Splat splat = forest.terrain->splatAt(place);
    return forest.spec.grounds[splat.blend < 128 ? splat.first : splat.second].name;
}

} // namespace

class BiomesTest : public QObject {
    Q_OBJECT

private slots:
    void everyBuiltInBiomeHasThreeStoreysAndEightKinds() {
        QVERIFY(biomePresets().size() >= 8);
        for (const Preset& preset : biomePresets()) {
            ForestSpec forest{.terrain = {.extent = 300, .high = 20, .samples = 101},
                              .cover = {.hasWater = true, .waterLevel = 3}};
            must(linkBiome(forest, preset.name.toStdString()));
            const ForestAsset asset =
                must(ForestAssetBuilder().build(forest, {.use = ForestUse::Placements, .coverAround = Vec2(150)}));
            QVERIFY2(asset.warnings.empty() && missingPlants(forest).empty() && forest.biomes[0].sliders.size() >= 3,
                     qPrintable(preset.name));
            std::set<int> storeys;
            for (std::size_t layer = 0; layer < asset.spec.layers.size(); ++layer) {
                for (const Variation& variation : asset.spec.layers[layer].variations) {
                    const float height =
                        test::preset(variation.plant.c_str()).height * variation.scaleHigh * variation.ageHigh;
                    storeys.insert(asset.placements->count(layer) == 0 ? -1
                                                                       : (height > 8 ? 2 : (height > 1.5F ? 1 : 0)));
                }
            }
            storeys.erase(-1);
            QVERIFY2(storeys.size() == 3 && plantsOf(asset.spec).size() >= 8, qPrintable(preset.name));
        }
    }

    void aBeechWoodIsMostlyBeech() {
        ForestSpec forest{.terrain = {.extent = 400, .samples = 101}};
        must(linkBiome(forest, "beech-wood"));
        const ForestAsset asset = placed(forest);
        const Plants canopy = plantsOf(asset, "beech-wood canopy");
        QCOMPARE(asset.spec.layers[0].variations[0].plant, "beech");
        QVERIFY(4 * std::ranges::count(canopy, 0, &PlacedPlant::variation) > 3 * std::ssize(canopy));
    }

    void biomesMingleAtTheirBorderAndKeepTheirSpacingAcrossIt() {
        const QTemporaryDir folder;
        ForestSpec forest = twoWoods(folder);
        const ForestAsset asset = placed(forest);
        const Plants oaks = plantsOf(asset, "oaks canopy");
        const Plants birches = plantsOf(asset, "birches canopy");
        const float deepestOak = outsideSquare(std::ranges::min(oaks, {}, outsideSquare));
        const float farthestBirch = outsideSquare(std::ranges::max(birches, {}, outsideSquare));
        QVERIFY(deepestOak < -4 && deepestOak > -25 && farthestBirch > 4 && farthestBirch < 30);
        QVERIFY(leastGap(oaks, birches) >= 4);
        QVERIFY(groundAt(asset, {100, 100}) == "birches floor" && groundAt(asset, {10, 10}) == "oaks floor");
        for (const PlacedPlant& herb : plantsOf(asset, "birches herbs")) { // Its rule looks at its own canopy.
            QVERIFY(leastGap({herb}, birches) < 2.2F);
        }
        forest.sectorSize = 512;
        QVERIFY(plantsOf(placed(forest), "birches herbs") == plantsOf(asset, "birches herbs"));
    }

    void masksAndBrushesPlaceABiomeToo() {
        const QTemporaryDir folder;
        ForestSpec forest = twoWoods(folder);
        QImage mask(64, 64, QImage::Format_Grayscale8);
        for (int i = 0; i < 64 * 64; ++i) {
            mask.scanLine(i / 64)[i % 64] = i % 64 < 16 ? 255 : 0;
        }
        QVERIFY(mask.save(folder.filePath("west.png")));
        forest.biomes[1].areas.clear();
        forest.biomes[1].mask = folder.filePath("west.png").toStdString();
        QVERIFY(plantsOf(placed(forest), "birches canopy").back().position.x < 56 &&
                plantsOf(placed(forest), "oaks canopy").front().position.x > 44);
        forest.biomes[1].mask.clear();
        forest.biomes[1].needsPaint = true;
        forest.strokes = {{Brush::Density, 30, 1, 1, "birches", {{100, 100}}}};
        must(renameBiome(forest, 1, "grove"));
        const ForestAsset asset = placed(forest);
        const Plants painted = plantsOf(asset, "grove canopy");
        QVERIFY(asset.warnings.empty() && painted.size() > 10 &&
                outsideSquare(std::ranges::max(painted, {}, outsideSquare)) < -16);
    }

    void aSliderAddsPlantsAndMovesNone() {
        const QTemporaryDir folder;
        ForestSpec forest = twoWoods(folder);
        const Plants all = plantsOf(placed(forest), "oaks canopy");
        must(setParameterFromText(forest, "biomes.oaks.sliders.trees", "0.25"));
        QVERIFY(must(parseForest(formatForest(forest), "saved")) == forest);
        const Plants few = plantsOf(placed(forest), "oaks canopy");
        QVERIFY(few.size() > 50 && 3 * few.size() < 2 * all.size());
        for (const PlacedPlant& oak : few) {
            QCOMPARE(std::ranges::count(all, oak.position, &PlacedPlant::position), 1);
        }
    }

    void aMissingOrCircularBiomeIsNamedAndNothingIsLost() {
        const QTemporaryDir folder;
        const ForestSpec forest = twoWoods(folder);
        write(folder.filePath("other.biome"), "format: 1\nincludes: [birches.biome]\nlayers: {}\n");
        for (const auto& [contents, message] :
             {std::pair{biomeOf("birch", "includes: [other.biome]\n"), "birches.biome → other.biome → birches.biome"},
              {biomeOf("birch").replace("canopy.density", "canopy.depth"), "the slider 'trees' names 'canopy.depth'"},
              {biomeOf("birch", "terrain: {}\n"), "birches.biome:15"},
              {QByteArray(), "birches.biome"}}) {
            QFile::remove(folder.filePath("birches.biome"));
            if (!contents.isEmpty()) {
                write(folder.filePath("birches.biome"), contents);
            }
            const ForestAsset asset = placed(forest);
            QCOMPARE(asset.warnings.size(), 1U);
            VERIFY_CONTAINS(QString::fromStdString(asset.warnings[0]), message);
            QVERIFY(!plantsOf(asset, "oaks canopy").empty() &&
                    must(loadForestFile(folder.filePath("map.forest"))).biomes.size() == 2);
            ExportJob job;
            QVERIFY(!exportForest(forest, folder.filePath("map.csv"), job));
        }
    }

    void layersBecomeABiomeThatTravelsWithItsForest() {
        const QTemporaryDir folder;
        const QTemporaryDir elsewhere;
        ForestSpec forest = smallWood(folder, ForestProfile::None);
        forest.layers.push_back({.name = "mud", .ground = "soil"});
        ExportJob job;
        must(exportForest(forest, folder.filePath("own.biome"), job));
        must(job.files.commit());
        write(folder.filePath("outer.biome"), "format: 1\nincludes: [own.biome]\nlayers: {}\n");
        forest.layers.clear();
        forest.props.clear();
        must(linkBiome(forest, folder.filePath("outer.biome").toStdString()));
        const Plants trees = plantsOf(placed(forest), "outer trees");
        ExportJob collecting;
        must(collectForest(forest, {}, elsewhere.filePath("map.forest"), collecting));
        must(collecting.files.commit());
        QVERIFY(QDir(folder.path()).removeRecursively());
        const ForestSpec moved = must(loadForestFile(elsewhere.filePath("map.forest")));
        QVERIFY(missingFiles(moved).empty() && trees.size() > 20 && plantsOf(placed(moved), "outer trees") == trees);
        QCOMPARE(groundAt(placed(moved), {40, 40}), "outer soil");
    }

    void aLayerPaintsGroundByItsRulesAndHeightsMayBeRelative() {
        ForestSpec forest = must(parseForest(R"(format: 2
terrain: {extent: 200, low: 1000, high: 1010, samples: 101}
layers:
  east:
    ground: sand
    rules: {at: {node: position}, half: {node: mapping, value: at.x, lower: 99, upper: 101}, result: {node: result, probability: half}}
  tops: {ground: snow, limits: {heights_from: terrain, height_low: 50}}
)",
                                             "painted"));
        const ForestAsset asset = placed(forest);
        for (int i = 0; i < 400; ++i) {
            const Vec2 place(glm::ivec2(i % 20, i / 20) * 10 + 4);
            QCOMPARE(groundAt(asset, place),
                     place.x > 100 ? "sand" : (asset.terrain->heightAt(place) >= 1005 ? "snow" : "grass"));
        }
        forest.layers[0].ground = "lava";
        VERIFY_CONTAINS(QString::fromStdString(placed(forest).warnings.at(0)), "paints 'lava'");
    }

    void aPackageHasCoverNearTheCameraAsMaps() {
        const QTemporaryDir folder;
        ForestSpec forest = smallWood(folder, ForestProfile::Generic);
        const std::size_t ferns = placed(forest).placements->count(1);
        forest.layers[1].isNearCamera = true;
        ExportJob job;
        must(exportForest(forest, folder.filePath("level"), job));
        must(job.files.commit());
        std::size_t counted = 0;
        for (const auto entry : manifestIn(folder.filePath("level"))["cover"].toArray()) {
            const QImage map(folder.filePath("level/" + entry.toObject()["map"].toString()));
            for (int i = 0; i < map.width() * map.height(); ++i) {
                counted += static_cast<std::size_t>(qRed(map.pixel(i % map.width(), i / map.width())));
            }
        }
        QVERIFY(ferns > 100);
        QCOMPARE(counted, ferns);
    }
};

QTEST_GUILESS_MAIN(BiomesTest)
#include "tst_biomes.moc"

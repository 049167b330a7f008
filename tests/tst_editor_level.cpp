#include "core/project/forests/biome_files.h"
#include "tests/support/files.h"
#include "tests/support/forest_driver.h"
#include "tests/support/placed_plants.h"

#include <QComboBox>
#include <QLabel>
#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

using Kind = ForestItem::Kind;

/// The bush that is nearest to the middle.
PlacedPlant middleBush(ForestDriver& editor) {
    return std::ranges::min(plantsOf(editor.waitForForest(), "bushes"), {},
                            [](const PlacedPlant& plant) { return glm::distance(onMap(plant.position), Vec2(50)); });
}

void lassoRound(ForestDriver& editor, Vec2 place, float radius) {
    editor.waitForFinePicture();
    editor.dragOver({place + Vec2(-radius, -radius), place + Vec2(radius, -radius), place + Vec2(radius, radius),
                     place + Vec2(-radius, radius)});
}

} // namespace

class EditorLevelTest : public QObject {
    Q_OBJECT

private slots:
    void singlePlantsAreMovedTurnedScaledSwappedRemovedAndRestored() {
        ForestDriver editor;
        ForestSpec forest = editor.smallForest();
        forest.layers[0].variations.push_back(forest.layers[0].variations[0]);
        forest.layers[0].variations[1].weight = 0;
        editor.open(forest);
        const std::size_t all = editor.waitForForest().placements->count();
        const PlacedPlant bush = middleBush(editor);
        const Vec2 place = onMap(bush.position);
        editor.trigger("correct-tool");
        editor.typeNumber("shortest", "0");
        lassoRound(editor, place, 2.5F);
        QCOMPARE(editor.steps(), 0);
        editor.press("Return");
        editor.waitForFinePicture();
        editor.dragOver({place, place + Vec2(1, 0), place + Vec2(3, 0)});
        editor.press(",");
        editor.trigger("enlarge-plants");
        editor.trigger("swap-plants");
        editor.find<QMenu>("swapMenu").actions().at(1)->trigger();
        editor.find<QMenu>("swapMenu").close();
        QCOMPARE(editor.forest().corrections.size(), 1U);
        const Correction moved = editor.forest().corrections[0];
        QVERIFY(glm::distance(moved.place(), place + Vec2(3, 0)) < 0.5F && moved.variation == 1 &&
                moved.rank == bush.rank);
        QVERIFY(std::abs(std::remainder(moved.yaw - bush.yaw - 15, 360.0F)) < 0.01F &&
                std::abs(moved.scale / bush.scale - 1.1F) < 0.001F);
        QCOMPARE(editor.steps(), 5);
        editor.typeNumber("corrections.0.scale", "2");
        QCOMPARE(std::ranges::count(plantsOf(editor.waitForForest(), "bushes"), 2.0F, &PlacedPlant::scale), 1);

        lassoRound(editor, Vec2(50), 20);
        editor.press("Del");
        const std::size_t removed = editor.forest().corrections.size();
        QVERIFY(removed > 3 && editor.waitForForest().placements->count() == all - removed);
        editor.clickRow({Kind::Layer, 0});
        editor.typeNumber("layers.bushes.seed", "7");
        editor.waitForForest();
        QCOMPARE(editor.find<Outliner>().rowOf({Kind::Correction, 0})->text(Outliner::CountColumn), "gone");
        editor.trigger("undo");
        lassoRound(editor, Vec2(50), 30);
        editor.trigger("restore-plants");
        QVERIFY(editor.forest() == forest && editor.waitForForest().placements->count() == all);
    }

    void aBiomeIsAddedToARegionTunedPaintedAndMadeOnesOwn() {
        ForestDriver editor;
        write(editor.path("scrub.biome"),
              "format: 1\nsliders: {bushes: thicket.density}\ngrounds: [{name: moss, kind: moss}]\nlayers:\n"
              "  thicket: {density: 400, spacing: 2, variations: [{plant: bush.tree, seeds: 1, neighbourhood: 0}]}\n  "
              "floor: {ground: moss}\n");
        editor.trigger("region-tool");
        editor.dragOver({{20, 20}, {80, 20}, {80, 80}, {20, 80}});
        editor.willChooseFile(editor.path("scrub.biome"));
        editor.trigger("add-biome-file");
        QCOMPARE(editor.forest().biomes.at(0).areas, "region");
        const std::size_t full = plantsOf(editor.waitForForest(), "scrub thicket").size();
        editor.typeNumber("biomes.scrub.sliders.bushes", "0.5");
        const std::size_t half = plantsOf(editor.waitForForest(), "scrub thicket").size();
        QVERIFY(half > 20 && 3 * half < 2 * full);
        editor.trigger("density-tool");
        editor.dragOver({{40, 50}, {50, 50}, {60, 50}});
        QVERIFY(editor.forest().strokes.at(0).layer == "scrub" &&
                plantsOf(editor.waitForForest(), "scrub thicket").size() < half);

        editor.trigger("copy-layers");
        editor.open(editor.smallForest());
        editor.trigger("paste-layers");
        editor.trigger("paste-layers");
        const ForestSpec& pasted = editor.forest();
        QVERIFY(pasted.layers.size() == 5 && pasted.layers[3].name == "thicket 2" && pasted.layers[3].density == 200 &&
                pasted.grounds.size() == 6);
        QVERIFY(editor.waitForForest().warnings.empty());
        editor.willChooseFile(editor.path("own.biome"));
        editor.trigger("export-biome");
        QCOMPARE(must(loadBiomeFile(editor.path("own.biome").toStdString())).contents.layers.size(), 5U);
    }

    void riversAndLakesAreDrawnSeenAndReversed() {
        ForestDriver editor;
        ForestSpec forest = editor.smallForest();
        forest.terrain.high = 12;
        forest.layers.clear();
        editor.open(forest);
        const Terrain dry = *editor.waitForForest().terrain;
        std::array ends{Vec2(20, 30), Vec2(80, 30)};
        std::ranges::sort(ends, {}, [&](Vec2 place) { return dry.heightAt(place); });
        QVERIFY(dry.heightAt(ends[1]) > dry.heightAt(ends[0]) + 1);
        editor.trigger("river-tool");
        editor.click(ends[0]);
        editor.doubleClick(ends[1]);
        editor.waitForForest();
        VERIFY_CONTAINS(editor.view().notice(), "drawn uphill");
        editor.trigger("reverse-river");
        QVERIFY(editor.waitForForest().warnings.empty() && editor.forest().grounds.back().kind == GroundKind::Pebbles);
        editor.trigger("lake-tool");
        editor.dragOver({{30, 55}, {70, 55}, {70, 85}, {30, 85}});
        const QImage picture = editor.waitForFinePicture().scaled(editor.view().size());
        const QColor water = picture.pixelColor(editor.pixelOf({50, 70}));
        const QColor grass = picture.pixelColor(editor.pixelOf({50, 45}));
        QVERIFY2(water.blue() > water.red() && grass.blue() < grass.red(), qPrintable(water.name() + grass.name()));
    }

    void aDragFromBesideTheTerrainDrawsWhereItArrives() {
        ForestDriver editor;
        editor.trigger("river-tool");
        editor.waitForFinePicture();
        QVERIFY(!editor.view().mapView()->groundAt(editor.pixelOf({-12, 50})));
        editor.dragOver({{-12, 50}, {10, 50}, {50, 50}, {90, 50}});
        QCOMPARE(editor.forest().rivers.size(), 1U);
        QVERIFY(glm::distance(editor.forest().rivers[0].points.front(), Vec2(10, 50)) < 1);
    }

    void aHiddenLayerStillCountsAndIsNoEdit() {
        ForestDriver editor;
        const std::size_t all = editor.waitForForest().placements->count();
        editor.clickRow({Kind::Layer, 0}, Outliner::EyeColumn);
        QVERIFY(editor.waitForForest().placements->count() == 0 && editor.steps() == 0 &&
                editor.forest().layers[0].isEnabled);
        editor.clickRow({Kind::Layer, 0}, Outliner::EyeColumn);
        QCOMPARE(editor.waitForForest().placements->count(), all);
    }

    void newLayersAreNaturalAndOneMayPaintGround() {
        ForestDriver editor;
        editor.trigger("add-ground-layer");
        auto& ground = editor.control<QComboBox>("layers.patches.ground");
        QCOMPARE(ground.currentText(), "soil");
        QTest::keyClick(&ground, Qt::Key_Down);
        QCOMPARE(editor.forest().layers[1].ground, "rock");
        QVERIFY(std::ranges::any_of(editor.waitForForest().terrain->splats.cells(),
                                    [](Splat splat) { return splat.first == 2 || splat.second == 2; }));
        editor.trigger("add-layer");
        QCOMPARE(editor.forest().layers[2].arrangement, Arrangement::Natural);
    }

    void coverFollowsTheCameraAndTheStatusBarThePointer() {
        ForestDriver editor;
        ForestSpec forest = editor.smallForest();
        forest.layers[0].isNearCamera = true;
        editor.open(forest);
        QCOMPARE(editor.waitForForest().placements->count(), 0U);
        moveMouse(editor.view(), editor.pixelOf({30, 60}), Qt::NoButton);
        const QStringList words = editor.find<QLabel>("pointedPlace").text().split(' ', Qt::SkipEmptyParts);
        QVERIFY(std::abs(words.value(1).toDouble() - 30) < 1 && std::abs(words.value(3).toDouble() - 60) < 1);
        editor.view().navigate([](Navigator& navigator) { navigator.focus({50, 50}, 8); });
        QVERIFY(editor.waitForForest().placements->count() > 10);
    }
};

QTEST_MAIN(EditorLevelTest)
#include "tst_editor_level.moc"

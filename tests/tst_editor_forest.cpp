#include "core/project/terrain/terrain_files.h"
#include "tests/support/forest_driver.h"
#include "tests/support/key_driver.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QStatusBar>

using namespace coppice;
using namespace coppice::test;

namespace {

using Kind = ForestItem::Kind;

int plantsNear(const ForestAsset& forest, Vec2 place, float radius) {
    int count = 0;
    for (const Sector& sector : forest.placements->sectors) {
        for (const PlacedPlant& plant : sector.layers.front()) {
            count += glm::distance(onMap(plant.position), place) < radius ? 1 : 0;
        }
    }
    return count;
}

bool isNear(Vec2 place, Vec2 wanted) {
    return glm::distance(place, wanted) < 1 && place == toCentimetres(place);
}

void rename(ForestDriver& editor, const QString& name) {
    editor.trigger("rename-item");
    auto& outliner = editor.find<Outliner>();
    auto* field = outliner.findChildren<QLineEdit*>().constLast();
    QTest::keyClicks(field, name);
    QTest::keyClick(field, Qt::Key_Return);
    for (int turn = 0; turn < 3; ++turn) { // The field closes, and then the name is taken.
        QCoreApplication::processEvents();
    }
}

void willAccept(ForestDriver& editor) {
    editor.willAnswer([](QWidget& dialog) { dynamic_cast<QDialog&>(dialog).accept(); });
}

} // namespace

class EditorForestTest : public QObject {
    Q_OBJECT

private slots:
    void nothingIsMadeBeforeTheTabAndANewForestHasALayer() {
        EditorDriver editor;
        QVERIFY(editor.window().findChild<ForestEditor*>() == nullptr);
        const int presetWidth = editor.find<QWidget>("presetDock").width();
        editor.type("height", "12");
        editor.trigger("new-forest");
        const ForestSpec& forest = editor.window().forestDocument().forest();
        QVERIFY(forest.layers.size() == 1 && forest.terrain.landform == Landform::Hills);
        QVERIFY(editor.window().windowTitle().startsWith("New forest") && !editor.window().isWindowModified());

        editor.press("3"); // The keys and the history are the forest's.
        editor.press("Ctrl+Z");
        QVERIFY(editor.find<ForestViewport>().navigator().mode() == Navigator::Mode::Walk);
        QVERIFY(editor.viewport().view().mode == ViewMode::Shaded && editor.plant().height == 12);

        editor.press("Ctrl+1");
        QVERIFY(editor.window().isWindowModified());
        editor.press("3");
        QVERIFY(editor.viewport().view().mode == ViewMode::Skeleton);
        QTRY_COMPARE(editor.find<QWidget>("presetDock").width(), presetWidth);
    }

    void paintPlaceDrawUndoSaveReopenExport() {
        ForestDriver editor;
        const ForestAsset before = editor.waitForForest();
        editor.press("R");
        editor.typeNumber("radius", "8");
        editor.press("]");
        editor.dragOver({{15, 20}, {25, 20}, {35, 20}});
        QVERIFY(editor.steps() == 1 && editor.forest().strokes.at(0).radius == 10);
        QVERIFY(editor.forest().strokes[0].dabs.size() >= 8 && isNear(editor.forest().strokes[0].dabs[0], {15, 20}));
        editor.dragOver({{70, 20}, {80, 20}}, Qt::ShiftModifier);
        const auto rise = [&](Vec2 place) {
            return editor.waitForForest().terrain->heightAt(place) - before.terrain->heightAt(place);
        };
        const float hill = rise({25, 20});
        QVERIFY(hill > 1 && rise({75, 20}) < -1 && rise({50, 80}) == 0);
        editor.press("O");
        editor.dragOver({{20, 20}, {30, 20}});
        QVERIFY(rise({25, 20}) < hill);
        const float hollow = rise({75, 20});
        editor.press("L");
        editor.dragOver({{60, 20}, {85, 20}});
        QVERIFY(rise({75, 20}) > hollow / 2);

        editor.press("H");
        editor.dragOver({{15, 85}, {45, 85}});
        editor.dragOver({{40, 85}, {45, 85}}, Qt::ShiftModifier);
        QVERIFY(editor.waitForForest().terrain->isHole({15, 85}) && !editor.waitForForest().terrain->isHole({43, 85}));
        editor.clickRow({Kind::Ground, 3});
        editor.press("G");
        editor.typeNumber("strength", "1");
        editor.dragOver({{80, 85}, {88, 85}});
        const Splat sand = editor.waitForForest().terrain->splatAt({84, 85});
        QCOMPARE(sand.blend > 127 ? sand.second : sand.first, 3);
        editor.press("B");
        editor.typeNumber("radius", "25");
        editor.dragOver({{20, 50}, {28, 50}});
        QVERIFY(plantsNear(before, {24, 50}, 14) > 0 && plantsNear(editor.waitForForest(), {24, 50}, 14) == 0);

        editor.press("P");
        editor.click({50, 5});
        editor.click({30, 30});
        editor.press("Backspace");
        editor.click({52, 50});
        editor.doubleClick({50, 95});
        QVERIFY(editor.forest().roads.at(0).points.size() == 3 && isNear(editor.forest().roads[0].points[1], {52, 50}));
        editor.press("C");
        for (const Vec2 corner : {Vec2(60, 35), Vec2(95, 35), Vec2(95, 70), Vec2(60, 70), Vec2(60, 35)}) {
            editor.click(corner);
        }
        QCOMPARE(editor.forest().areas.at(0).points.size(), 4U);
        QVERIFY(plantsNear(before, {78, 52}, 17) > 0 && plantsNear(editor.waitForForest(), {78, 52}, 17) == 0);
        editor.press("M");
        editor.click({78, 52});
        editor.drop(editor.path("bush.tree"), editor.pixelOf({24, 50}));
        QTRY_COMPARE(editor.forest().props.size(), 2U);
        QVERIFY(editor.forest().props[0].className == "spawn" && editor.waitForForest().placements->count(1) == 1);

        const ForestSpec made = editor.forest();
        QCOMPARE(editor.steps(), 12);
        editor.view().setFocus();
        for (int step = 0; step < 12; ++step) {
            editor.press("Ctrl+Z");
        }
        QVERIFY(editor.forest() == editor.smallForest() && !editor.window().isWindowModified());
        QVERIFY(*editor.waitForForest().terrain == *before.terrain);
        for (int step = 0; step < 12; ++step) {
            editor.press("Ctrl+Shift+Z");
        }
        editor.willChooseFile(editor.path("made"));
        editor.press("Ctrl+Shift+S");
        QVERIFY(editor.window().windowTitle().startsWith("made.forest"));
        editor.open(editor.smallForest());
        editor.willChooseFile(editor.path("made.forest"));
        editor.press("Ctrl+O");
        QVERIFY(editor.forest() == made && editor.steps() == 0);

        willAccept(editor);
        editor.willChooseFile(editor.path("made.glb"));
        editor.press("Ctrl+E");
        QVERIFY(contentsOf(editor.path("made.glb")).contains("spawn"));
        QCOMPARE(gltfFaults({editor.path("made.glb")}), QString());
        QCOMPARE(editor.messages, QStringList());
    }

    void propsAndPointsAreSelectedMovedAndDeleted() {
        ForestDriver editor;
        ForestSpec forest = editor.smallForest();
        forest.roads = {{.name = "lane", .points = {{10, 80}, {90, 80}}}};
        editor.open(forest);
        editor.press("T");
        editor.choosePlant("toolOptions", editor.path("bush.tree"));
        editor.dragOver({{30, 30}, {50, 30}});
        QVERIFY(editor.steps() == 1 && std::abs(editor.forest().props.at(0).yaw - 90) < 3);

        editor.press("V");
        editor.press("Esc");
        editor.dragOver({{30, 30}, {45, 35}, {60, 40}});
        QVERIFY(editor.steps() == 2 && isNear({editor.forest().props[0].x, editor.forest().props[0].z}, {60, 40}));
        editor.press("Del");
        QVERIFY(editor.forest().props.empty());

        editor.doubleClick({50, 80});
        editor.dragOver({{50, 80}, {50, 60}});
        QVERIFY(editor.forest().roads[0].points.size() == 3 && isNear(editor.forest().roads[0].points[1], {50, 60}));
        editor.press("Del");
        QVERIFY(editor.forest() == forest);
        editor.press("Del"); // A road of two points cannot spare one.
        QVERIFY(editor.forest().roads.empty());
    }

    void whatNamesAnItemFollowsIt() {
        ForestDriver editor;
        ForestSpec forest = editor.smallForest();
        forest.areas = {{"copse", AreaKind::Region, {{5, 5}, {95, 5}, {50, 95}}}};

        forest.roads = {{.name = "lane", .ground = 3, .points = {{10, 80}, {90, 80}}}};
        forest.strokes = {{.brush = Brush::Density, .layer = "bushes", .dabs = {{9, 9}}},
                          {.brush = Brush::Ground, .value = 1, .dabs = {{9, 9}}},
                          {.brush = Brush::Ground, .value = 4, .dabs = {{9, 9}}}};
        editor.open(forest);
        QCOMPARE(editor.find<Outliner>().rowOf({Kind::Layer, 0})->text(Outliner::CountColumn),
                 QString::number(editor.waitForForest().placements->count(0)));

        editor.clickRow({Kind::Area, 0});
        editor.trigger("confine-layer");
        editor.clickRow({Kind::Area, 0});
        rename(editor, "wood");
        editor.clickRow({Kind::Layer, 0});
        rename(editor, "a.b");
        VERIFY_CONTAINS(editor.messages.value(0), "cannot be a name");
        rename(editor, "scrub");
        QVERIFY(editor.forest().layers[0].areas == "wood" && editor.forest().strokes[0].layer == "scrub");

        editor.trigger("duplicate-item");
        editor.trigger("move-up");
        QVERIFY(editor.forest().layers[0].name == "scrub 2" && editor.forest().strokes.size() == 4);
        editor.clickRow({Kind::Layer, 0}, Outliner::SwitchColumn);
        QVERIFY(editor.waitForForest().placements->count(0) == 0 && editor.waitForForest().placements->count(1) > 0);
        editor.trigger("clear-strokes");
        QCOMPARE(editor.forest().strokes.size(), 3U);

        editor.clickRow({Kind::Ground, 1});
        editor.trigger("delete-item");
        QVERIFY(editor.forest().roads[0].ground == 2 && editor.forest().strokes.size() == 2);
        QCOMPARE(editor.forest().strokes[1].value, 3.0F);

        editor.clickRow({Kind::Road, 0});
        QCOMPARE(editor.control<QComboBox>("roads.lane.ground").currentText().toStdString(), forest.grounds[3].name);

        editor.press("Ctrl+F");
        QTest::keyClicks(editor.window().focusWidget(), "verge");
        editor.typeNumber("roads.lane.verge", "7");
        QCOMPARE(editor.forest().roads[0].verge, 7.0F);
    }

    void aNameBeingTypedOutlastsTheSwatches() {
        ForestDriver editor;
        must(editor.document().edit("Tint", [](ForestSpec& forest) {
            forest.grounds[0].tint = {200, 30, 30};
            return Status();
        }));
        editor.clickRow({Kind::Ground, 0});
        editor.trigger("rename-item");
        auto& name = editor.find<QLineEdit>({}, &editor.find<Outliner>());
        QTest::keyClicks(&name, "cl");
        editor.waitForForest();
        QTest::keyClicks(&name, "ay");
        QTest::keyClick(&name, Qt::Key_Return);
        QTRY_COMPARE(editor.forest().grounds[0].name, "clay");
    }

    void theCamerasStayAboveTheGround() {
        ForestDriver editor;
        const ForestCamera home = editor.camera();
        const auto clearance = [&] {
            return editor.camera().eye.y - editor.live().asset()->terrain->heightAt(onMap(editor.camera().eye));
        };
        const auto zoom = [&](QPoint at, int notches) {
            QWheelEvent wheel(at, {}, {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(&editor.view(), &wheel);
        };
        const QPoint aim = editor.pixelOf({20, 30});
        zoom(aim, 3);
        QVERIFY(editor.camera().eye.y < 0.7F * home.eye.y && (editor.pixelOf({20, 30}) - aim).manhattanLength() < 4);
        editor.dragOver({{30, 40}, {45, 40}}, {}, Qt::RightButton);
        editor.dragOver({{30, 40}, {45, 45}});
        QVERIFY(editor.camera().yaw < home.yaw && editor.camera().pitch > home.pitch);
        const ForestCamera chosen = editor.camera();
        editor.press("Ctrl+Home");
        for (int turn = 0; turn < 30; ++turn) {
            zoom(aim, 5);
        }
        QVERIFY(clearance() > 0.5F && clearance() < 3);
        editor.press("Home");
        QVERIFY(glm::distance(editor.camera().eye, chosen.eye) < 0.5F && editor.steps() == 1);

        editor.press("2");
        QTest::keyPress(&editor.view(), Qt::Key_Q, Qt::ShiftModifier);
        QTRY_VERIFY_WITH_TIMEOUT(clearance() < 1, 60000);
        QTest::keyRelease(&editor.view(), Qt::Key_Q);
        QVERIFY(clearance() > 0.5F);
        editor.press("3");
        const Vec3 start = editor.camera().eye;
        QTest::keyPress(&editor.view(), Qt::Key_W);
        QTRY_VERIFY_WITH_TIMEOUT(glm::dot(editor.camera().eye - start, editor.camera().forward()) > 1, 60000);
        QTest::keyRelease(&editor.view(), Qt::Key_W);
        QVERIFY(std::abs(clearance() - ForestCamera::eyeHeight) < 0.01F);
        const auto& wind = editor.find<QAction>("playWind", &editor.view());
        QVERIFY(!wind.isChecked());
        editor.press("1");
        editor.press("W");
        QVERIFY(wind.isChecked());
    }

    void theWeatherShowsWithoutABuild() {
        ForestDriver editor;
        const QImage summer = editor.waitForFinePicture();
        editor.find<QAction>("snow", &editor.find<ForestEditor>()).trigger();
        editor.dragOver({{30, 40}, {45, 45}}, Qt::ControlModifier);
        QVERIFY(editor.steps() == 2 && !editor.live().isBusy() && editor.undoSteps() == 0);
        QVERIFY(editor.live().asset()->spec.environment == editor.forest().environment);
        QVERIFY(editor.waitForFinePicture() != summer && editor.view().picture().size() == summer.size());
    }

    void paintedDensityShowsWhileItsBrushIsInHand() {
        ForestDriver editor;
        ForestSpec forest = editor.smallForest();
        forest.strokes = {
            {.brush = Brush::Density, .radius = 20, .strength = 1, .layer = "bushes", .dabs = {{30, 70}}}};
        editor.open(forest);
        const auto rednessAt = [&](Vec2 place) {
            const QColor color = editor.waitForFinePicture().pixelColor(editor.pixelOf(place));
            return color.red() - color.green();
        };
        const int plain = rednessAt({30, 70});
        editor.press("B");
        QVERIFY(rednessAt({30, 70}) > plain + 30 && rednessAt({70, 30}) < plain + 30);
        editor.press("V");
        QCOMPARE(rednessAt({30, 70}), plain);
    }

    void anAbsurdDensityOpensAndCanBeLowered() {
        ForestDriver editor;
        ForestSpec forest = editor.smallForest();
        forest.terrain.extent = 400;
        forest.layers[0].density = 1e9F;
        forest.layers[0].spacing = 0.02F;
        forest.layers[0].slopeLow = 89; // So that the test need not draw them all.
        forest.layers[0].slopeHigh = 90;
        editor.open(forest);
        VERIFY_CONTAINS(editor.view().notice(), "'bushes' is too dense");
        editor.typeNumber("layers.bushes.density", "20");
        editor.typeNumber("layers.bushes.limits.slope_low", "0");
        QVERIFY(editor.waitForForest().placements->count() > 200);
        QCOMPARE(editor.view().notice(), QString());
    }

    void heightsGoOutAndComeBack() {
        ForestDriver editor;
        const std::shared_ptr<const Terrain> shaped = editor.waitForForest().terrain;
        editor.willChooseFile(editor.path("ground.r16"));
        editor.trigger("export-heights");
        VERIFY_CONTAINS(editor.messages.value(0),
                        QString("white at %1 m").arg(static_cast<double>(shaped->heightRange().y), 0, 'f', 3));
        editor.willChooseFile(editor.path("splats.png"));
        editor.trigger("export-splats");
        QVERIFY(must(readSplats(editor.path("splats.png"), 101, 101)) == shaped->splats);

        editor.willAnswer([](QWidget& dialog) {
            const auto* box = dialog.findChild<QDialogButtonBox*>();
            const auto buttons = box->buttons();
            QAbstractButton* accept = *std::ranges::find(buttons, QDialogButtonBox::AcceptRole,
                                                         [&](auto* button) { return box->buttonRole(button); });
            QTRY_VERIFY(accept->isEnabled());
            accept->click();
        });
        editor.drop(editor.path("ground.r16"));
        QTRY_COMPARE(editor.forest().terrain.file, editor.path("ground.r16").toStdString());
        QVERIFY(editor.waitForForest().terrain->heights.width() == 101 && editor.view().notice().isEmpty());
    }

    void theFileIsFollowedAndClosingAsksAboutBoth() {
        ForestDriver editor;
        ForestSpec outside = editor.smallForest();
        outside.layers[0].density = 30;
        must(saveForestFile(outside, editor.path("small.forest")));
        QTRY_VERIFY(editor.forest() == outside);
        QVERIFY(editor.steps() == 1 && !editor.window().isWindowModified());
        write(editor.path("small.forest"), "format: 1\nhaze: 0,5\n");
        QTRY_VERIFY(editor.view().notice().contains("small.forest:2"));

        editor.typeNumber("layers.bushes.density", "10");
        editor.press("Ctrl+1");
        editor.type("height", "12");
        editor.willPress(QMessageBox::Discard);
        editor.willPress(QMessageBox::Cancel);
        QVERIFY(!editor.window().close());
        editor.willPress(QMessageBox::Discard);
        editor.willPress(QMessageBox::Save);
        editor.willPress(QMessageBox::Yes); // Over the change that could not be read.
        QVERIFY(editor.window().close());
        QCOMPARE(must(loadForestFile(editor.path("small.forest"))).layers[0].density, 10.0F);
    }

    void keysAlonePaintAndDrawARoad() {
        ForestDriver editor;
        KeyDriver keys(editor, editor.view());
        editor.press("R");
        keys.drag(editor.pixelOf({20, 20}), editor.pixelOf({60, 20}));
        QCOMPARE(editor.steps(), 1);
        const std::vector<Vec2> dabs = editor.forest().strokes.at(0).dabs;
        QVERIFY(glm::distance(dabs.front(), Vec2(20, 20)) < 2 && dabs.back().x > 50);

        editor.waitForForest();
        editor.press("P");
        keys.click(editor.pixelOf({50, 50}));
        const QPoint end = editor.pixelOf({50, 90});
        keys.click(end);
        QVERIFY(editor.forest().roads.empty());
        keys.click(end);
        QCOMPARE(editor.forest().roads.at(0).points.size(), 2);
    }

    void theHomeViewCanBeSetFromAField() {
        ForestDriver editor;
        editor.dragOver({{30, 40}, {45, 45}});
        editor.press("Ctrl+F");
        editor.press("Ctrl+Home");
        QVERIFY(editor.forest().view != editor.smallForest().view);
    }
};

QTEST_MAIN(EditorForestTest)
#include "tst_editor_forest.moc"

#include "core/image/image_filters.h"
#include "core/project/plants/plant_files.h"
#include "tests/support/exports.h"
#include "tests/support/files.h"
#include "tests/support/forest_driver.h"
#include "tests/support/full_disk.h"
#include "tests/support/heightmaps.h"
#include "tests/support/plants.h"

#include <QComboBox>
#include <QFile>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTabWidget>
#include <QTableWidget>
#include <QTest>

using namespace coppice;
using namespace coppice::test;

class EditorExportTest : public QObject {
    Q_OBJECT

private slots:
    void aBudgetIsTypedMeasuredExportedSavedAndExportedAgain() {
        EditorDriver editor;
        editor.press("Ctrl+E");
        editor.type("export.triangles", "8000");
        QTest::keyClicks(&editor.control<QComboBox>("export.profile"), "Godot");
        QTRY_VERIFY_WITH_TIMEOUT(!editor.window().liveLods().isBusy(), 120000);
        auto& table = editor.find<QTableWidget>("levelsTable");
        const int shown = table.locale().toInt(table.item(0, 0)->text());
        QVERIFY(shown > 6400 && shown <= 8000 && editor.undoSteps() == 2 && editor.messages.empty());

        editor.waitForPicture();
        const QImage live = editor.viewport().picture();
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualItemRect(table.item(3, 0)).center());
        editor.waitForPicture();
        QVERIFY(editor.viewport().view().lods == LodView::Impostor && editor.viewport().picture() != live);

        editor.exportTo(editor.path("oak.glb"));
        editor.waitForPicture();
        QCOMPARE(editor.viewport().picture(), live);
        VERIFY_CONTAINS(contentsOf(editor.path("oak.glb")).mid(20), "Oak_LOD3");
        editor.willChooseFile(editor.path("oak.tree"));
        editor.press("Ctrl+S");
        VERIFY_CONTAINS(contentsOf(editor.path("oak.tree")), "file: oak.glb");

        const QByteArray first = contentsOf(editor.path("oak.glb"));
        QVERIFY(QFile::remove(editor.path("oak.glb")));
        editor.press("Ctrl+N");
        editor.willChooseFile(editor.path("oak.tree"));
        editor.press("Ctrl+O");
        editor.willPress(QMessageBox::Yes);
        editor.press("F5");
        QVERIFY(contentsOf(editor.path("oak.glb")) == first && !editor.window().document().isModified());
    }

    void aSetIsChosenUndoneAndWrittenInOneAction() {
        EditorDriver editor;
        must(savePlantFile(quickPreset("shrub"), editor.path("a.tree")));
        editor.willChooseFile(editor.path("a.tree"));
        editor.press("Ctrl+O");
        editor.press("Ctrl+E");
        editor.find<QTabWidget>("exportTabs").setCurrentIndex(3);
        auto& ages = editor.control<QLineEdit>("export.ages");
        QTest::keyClicks(&ages, "0.5, 1");
        QTest::keyClick(&ages, Qt::Key_Return);
        const QList<QAction*> states = editor.find<QPushButton>("setStates").menu()->actions();
        states[0]->trigger();
        states[2]->trigger();
        VERIFY_CONTAINS(editor.find<QLabel>("setModels").text(), "Models: 4.");
        editor.press("Ctrl+Z");
        VERIFY_CONTAINS(editor.find<QLabel>("setModels").text(), "Models: 2.");
        editor.exportTo(editor.path("b.glb"));
        QCOMPARE(QDir(editor.path("")).entryList({"*.glb"}).join(' '), "b_age100.glb b_age50.glb");
    }

    void exportAgainAsksBeforeItWritesWhereAFileSays() {
        EditorDriver editor;
        QDir(editor.path("")).mkpath("shared");
        QDir(editor.path("")).mkpath("private");
        write(editor.path("private/index.html"), "my page");
        PlantSpec plant = quickPreset("shrub");
        plant.exporting.file = editor.path("private/index.html").toStdString();
        must(savePlantFile(plant, editor.path("shared/a.tree")));
        editor.willChooseFile(editor.path("shared/a.tree"));
        editor.press("Ctrl+O");
        editor.press("F5"); // The question is closed unanswered.
        VERIFY_CONTAINS(editor.messages.value(0), QDir::toNativeSeparators("private/index.html. Export it there?"));
        VERIFY_CONTAINS(editor.messages.value(0), "would be replaced:\n\n• index.html");
        QCOMPARE(contentsOf(editor.path("private/index.html")), "my page");
        QCOMPARE(QDir(editor.path("private")).entryList(QDir::Files | QDir::Hidden).size(), 1);

        editor.willPress(QMessageBox::Yes);
        editor.press("F5");
        const QByteArray first = contentsOf(editor.path("private/index.html"));
        editor.type("height", "2");
        editor.press("F5");
        QCOMPARE(editor.messages.size(), 2);
        QVERIFY(contentsOf(editor.path("private/index.html")) != first);
    }

    void exportAgainAsksBeforeItPutsAnotherThingUnderTheName_data() {
        QTest::addColumn<QString>("setting");
        QTest::addColumn<QString>("question");
        QTest::newRow("age") << "age=0.5"
                             << "Age was 1, and is now 0.5";
        QTest::newRow("state") << "export.state=burnt"
                               << "State was Standing, and is now Burnt";
        QTest::newRow("engine") << "export.profile=unity"
                                << "Engine was Generic, and is now Unity";
        QTest::newRow("season") << "season.year=0.7"
                                << "was 0.46, and is now 0.7";
    }

    void exportAgainAsksBeforeItPutsAnotherThingUnderTheName() {
        QFETCH(QString, setting);
        QFETCH(QString, question);
        EditorDriver editor;
        editor.window().showPlant(quickPreset("shrub"), ":/quick");
        editor.exportTo(editor.path("a.glb"));
        const QByteArray first = contentsOf(editor.path("a.glb"));
        editor.window().document().editInGesture(
            "Change", [&](PlantSpec& plant) { plant = with(plant, {setting.toStdString()}); });
        editor.press("F5");
        VERIFY_CONTAINS(editor.messages.value(0), question);
        QVERIFY(contentsOf(editor.path("a.glb")) == first);
        editor.willPress(QMessageBox::Yes);
        editor.press("F5");
        QVERIFY(contentsOf(editor.path("a.glb")) != first);
        editor.press("F5");
        QCOMPARE(editor.messages.size(), 2);
    }

    void theNoteOnLodsHeedsTheTargets() {
        EditorDriver editor;
        editor.window().showPlant(quickPreset("lotus"), {});
        editor.press("Ctrl+E");
        const auto& note = editor.find<QLabel>("levelsNote");
        QTRY_VERIFY_WITH_TIMEOUT(note.text().startsWith("Only LOD 0"), 120000);
        editor.window().showPlant(with(quickPreset("lotus"), {"export.targets=godot"}), {});
        QTRY_VERIFY_WITH_TIMEOUT(note.text().startsWith("Click a LOD"), 120000);
    }

    void everyFileThatWouldGoIsAskedAbout() {
        EditorDriver editor;
        editor.window().showPlant(with(quickPreset("shrub"), {"export.variants=2"}), ":/quick");
        for (const char* name : {"a_2.obj", "a_1.mtl", "a_2_wood.png", "a_3.obj"}) {
            write(editor.path(name), "mine");
        }
        const auto before = snapshotOf(editor.path(""));
        editor.exportTo(editor.path("a.obj"));
        VERIFY_CONTAINS(editor.messages.value(0), "would be replaced:\n\n• a_1.mtl\n• a_2.obj\n• a_2_wood.png");
        QCOMPARE(snapshotOf(editor.path("")), before);

        editor.willPress(QMessageBox::Yes);
        editor.exportTo(editor.path("a.obj"));
        VERIFY_CONTAINS(contentsOf(editor.path("a_1.mtl")), "newmtl wood");
        write(editor.path("a_1_wood.png"), "painted over");
        editor.type("height", "2");
        editor.press("F5");
        QCOMPARE(editor.messages.value(2), "These files would be replaced:\n\n• a_1_wood.png");
        QCOMPARE(contentsOf(editor.path("a_1_wood.png")), "painted over");
    }

    void aDocumentWithAMissingInputOpensAndAsksBeforeItExports() {
        ForestDriver editor;
        ForestSpec forest = editor.smallForest();
        forest.terrain.file = editor.path("gone.png").toStdString();
        editor.open(forest);
        QVERIFY(editor.waitForForest().placements->count() > 10);
        const auto exportCsv = [&](QMessageBox::StandardButton answer) {
            editor.willAnswer([&](QWidget& dialog) { editor.find<QPushButton>("exportButton", &dialog).click(); });
            editor.willChooseFile(editor.path("a.csv"));
            editor.willPress(answer);
            editor.trigger("export-forest");
        };
        exportCsv(QMessageBox::Cancel);
        VERIFY_CONTAINS(editor.messages.value(0), "gone.png: the image is missing");
        QVERIFY(!QFile::exists(editor.path("a.csv")));
        exportCsv(QMessageBox::Yes);
        VERIFY_CONTAINS(contentsOf(editor.path("a.csv")), "bushes,bush,");
        QCOMPARE(editor.messages.size(), 2);
    }

    void lostStrokesAreNamedAndCanBeCleared() {
        ForestDriver editor;
        ForestSpec forest = editor.smallForest();
        forest.strokes = {{.brush = Brush::Density, .layer = "bushes", .dabs = {{20, 20}}},
                          {.brush = Brush::Density, .layer = "ferns", .dabs = {{20, 20}}}};
        editor.open(forest);
        VERIFY_CONTAINS(editor.waitForForest().warnings.at(0).c_str(), "strokes paint 'ferns'");
        editor.trigger("clear-lost-strokes");
        QVERIFY(editor.waitForForest().warnings.empty());
        QCOMPARE(editor.forest().strokes.size(), 1);
        QCOMPARE(editor.forest().strokes.at(0).layer, "bushes");
        QVERIFY(!editor.find<QAction>("clear-lost-strokes").isEnabled());
        editor.press("Ctrl+Z");
        QVERIFY(editor.forest() == forest);
    }

    void aFallenTreeInAForestLosesItsLeavesInWinter() {
        ForestDriver editor;
        must(savePlantFile(with(quickPreset("birch"), {"export.state=fallen"}), editor.path("fallen.tree")));
        ForestSpec forest = editor.smallForest();
        forest.layers.clear();
        forest.props = {{.plant = editor.path("fallen.tree").toStdString(), .x = 50, .z = 50}};
        editor.open(forest);
        const auto coverage = [&] {
            const Model& model = *editor.waitForForest().prototypes->plants.at(0)->asset.model;
            return alphaCoverage(std::ranges::find(model.materials, Role::Foliage, &Material::role)->maps->color);
        };
        const float inSummer = coverage();
        editor.document().editEnvironment("Season", [](Environment& now) { now.year = 0.84F; });
        QVERIFY(coverage() < 0.5F * inSummer);
    }

    void theLodsFollowAnImageThatChanges() {
        EditorDriver editor;
        filledImage(8, 8, 0xFFC00000).save(editor.path("bark.png"));
        PlantSpec plant = quickPreset("shrub");
        plant.barks[0].bark.scan.color = editor.path("bark.png").toStdString();
        editor.window().showPlant(plant, ":/quick");
        editor.press("Ctrl+E");
        const auto isBlue = [&] {
            const PlantAsset& lods = editor.window().liveLods().asset();
            return lods.model && barkOf(lods)->color(1, 1)[2] > barkOf(lods)->color(1, 1)[0];
        };
        QTRY_VERIFY_WITH_TIMEOUT(!editor.window().liveLods().isBusy(), 120000);
        QVERIFY(!isBlue());
        filledImage(16, 16, 0xFF0000C0).save(editor.path("bark.png"));
        QTRY_VERIFY_WITH_TIMEOUT(isBlue(), 120000);
    }

    void theHeightsAreNotExportedOverTheTerrain() {
        ForestDriver editor;
        greyImage(9, 9, [](int x, int y) { return 99 * x * y; }).save(editor.path("land.png"));
        const QByteArray land = contentsOf(editor.path("land.png"));
        ForestSpec forest = editor.smallForest();
        forest.terrain.file = editor.path("land.png").toStdString();
        editor.open(forest);
        editor.willChooseFile(editor.path("land.png"));
        editor.willPress(QMessageBox::Yes);
        editor.trigger("export-heights");
        VERIFY_CONTAINS(editor.messages.value(1), "land.png: this file is one of the inputs");
        QCOMPARE(contentsOf(editor.path("land.png")), land);
    }

    void collectingListsWhatItTakesFromElsewhereFirst() {
        EditorDriver editor;
        QDir(editor.path("")).mkpath("shared/out");
        filledImage(8, 8, 0xFF804020).save(editor.path("photo.png"));
        PlantSpec plant = quickPreset("shrub");
        plant.barks[0].bark.scan.color = editor.path("photo.png").toStdString();
        editor.window().showPlant(plant, editor.path("shared/a.tree"));
        editor.willChooseFile(editor.path("shared/out/a.tree"));
        editor.trigger("collect");
        VERIFY_CONTAINS(editor.messages.value(0), "from outside the document's folder");
        VERIFY_CONTAINS(editor.messages.value(0), QDir::toNativeSeparators("/photo.png"));
        QVERIFY(QDir(editor.path("shared/out")).isEmpty());
        editor.willChooseFile(editor.path("shared/out/a.tree"));
        editor.willPress(QMessageBox::Yes);
        editor.trigger("collect");
        QCOMPARE(contentsOf(editor.path("shared/out/a-files/photo.png")), contentsOf(editor.path("photo.png")));
    }

    void theViewportStaysOnTheBudgetedLodWhileThePlantIsTuned() {
        EditorDriver editor;
        editor.window().showPlant(with(quickPreset("birch"), {"export.triangles=3000"}), {});
        editor.waitForPlant();
        const auto shown = [&]() -> const Lod& { return editor.viewport().plant().model->lods[0]; };
        QVERIFY(shown().triangles() > 3000);
        editor.press("Alt+2");
        QTRY_VERIFY_WITH_TIMEOUT(shown().triangles() <= 3000, 120000);
        editor.type("height", "30");
        editor.waitForPlant();
        QVERIFY(shown().triangles() <= 3000);
        QTRY_VERIFY_WITH_TIMEOUT(shown().bounds().high.y > 27, 120000);
        QVERIFY(shown().triangles() <= 3000);
    }

    void lodsStandSideBySideAndCollidersShow() {
        EditorDriver editor;
        const float distance = editor.viewport().view().camera.distance;
        editor.press("Alt+6");
        QTRY_VERIFY_WITH_TIMEOUT(!editor.window().liveLods().isBusy(), 120000);
        QVERIFY(editor.viewport().view().camera.distance > 2 * distance);
        editor.press("Alt+1");
        editor.waitForPicture();
        const QImage plain = editor.viewport().picture();
        editor.press("C");
        editor.waitForPicture();
        QVERIFY(editor.viewport().picture() != plain && editor.undoSteps() == 0);
    }

    void aModelOpensIsReducedAndIsNeverSavedOver() {
        EditorDriver editor;
        must(writePlant(quickPreset("birch"), editor.path("scan.glb")));
        editor.willChooseFile(editor.path("scan.glb"));
        editor.press("Ctrl+O");
        editor.waitForPicture();
        QVERIFY(editor.window().document().filePath().isEmpty() && editor.viewport().failure().isEmpty());
        const std::size_t whole = editor.window().livePlant().asset().mesh->triangles();
        editor.type("model.leaf_share", "0.2");
        editor.waitForPlant();
        QVERIFY(editor.window().livePlant().asset().mesh->triangles() < whole * 8 / 10);

        write(editor.path("bad.glb"), "glTF");
        editor.willChooseFile(editor.path("bad.glb"));
        editor.willPress(QMessageBox::Discard);
        editor.press("Ctrl+O");
        VERIFY_CONTAINS(editor.messages.join(' '), "bad.glb: the file ends too soon");
        QCOMPARE(editor.plant().model.leafShare, 0.2F);
    }
};

QTEST_MAIN(EditorExportTest)
#include "tst_editor_export.moc"

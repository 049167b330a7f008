#include "core/project/plants/plant_files.h"
#include "tests/support/editor_driver.h"
#include "tests/support/files.h"
#include "tests/support/plants.h"

#include <QAction>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QSlider>
#include <QTest>

using namespace coppice;
using namespace coppice::test;

class EditorGrowthTest : public QObject {
    Q_OBJECT

private slots:
    void aScrubIsOneStepAndSharesOneMesh() {
        EditorDriver editor;
        auto& timeline = editor.find<QSlider>("timeline");
        EditorDriver::drag(timeline, {0.99, 0.7, 0.5});
        editor.waitForPlant();
        const PlantAsset half = editor.window().livePlant().asset();
        QVERIFY(std::abs(half.spec.age - 0.5F) < 0.03F && editor.undoSteps() == 1);
        EditorDriver::drag(timeline, {0.5, 0.2});
        editor.waitForPicture();
        const PlantAsset& young = editor.window().livePlant().asset();
        QVERIFY(young.lifelong == half.lifelong && young.mesh->height() < 0.6F * half.mesh->height());
        editor.press("Ctrl+Z");
        QCOMPARE(timeline.value(), roundToInt(1000 * half.spec.age));
    }

    void playStartsFromTheSeedlingAndAnyEditStopsIt() {
        EditorDriver editor;
        editor.press("Ctrl+G");
        QTRY_VERIFY_WITH_TIMEOUT(editor.plant().age > 0.02F && editor.plant().age < 0.9F, 60000);
        QCOMPARE(editor.undoSteps(), 1);
        editor.press("Ctrl+Z");
        QVERIFY(!editor.find<QAction>("play").isChecked() && editor.plant().age == 1);

        editor.type("age", "0.97");
        editor.trigger("play");
        QTRY_VERIFY_WITH_TIMEOUT(!editor.find<QAction>("play").isChecked(), 60000);
        QCOMPARE(editor.plant().age, 1);
    }

    void aBarkIsChosenFromSwatches() {
        EditorDriver editor;
        editor.turnToPage(1);
        editor.find<QPushButton>("chooseBark").menu()->popup({});
        auto& barks = editor.find<QListWidget>("barks");
        QListWidgetItem* const palm = barks.findItems("Palm", Qt::MatchExactly).at(0);
        QTRY_VERIFY_WITH_TIMEOUT(!palm->icon().isNull(), 60000);
        QTest::mouseClick(barks.viewport(), Qt::LeftButton, {}, barks.visualItemRect(palm).center());
        QVERIFY(editor.plant().barks[0].bark == quickPreset("palm").barks[0].bark && editor.undoSteps() == 1);
    }

    void aFileThatChangesIsReloadedAndABadSaveKeepsThePlant() {
        EditorDriver editor;
        const QString path = editor.path("a.tree");
        editor.willChooseFile(path);
        editor.press("Ctrl+S");
        editor.type("seed", "99");
        editor.willPress(QMessageBox::Open);
        must(savePlantFile(with(quickPreset("oak"), {"height=7"}), path));
        QTRY_COMPARE_WITH_TIMEOUT(editor.plant().height, 7, 60000);
        QVERIFY(!editor.window().document().isModified());
        editor.waitForPlant();

        write(path, "format: 1\nheight: tall\n");
        QTRY_VERIFY_WITH_TIMEOUT(editor.viewport().notice().contains("a.tree:2"), 60000);
        QCOMPARE(editor.plant().height, 7);
        must(savePlantFile(with(quickPreset("oak"), {"height=8"}), path));
        QTRY_COMPARE_WITH_TIMEOUT(editor.plant().height, 8, 60000);
        QCOMPARE(editor.viewport().notice(), QString());

        editor.press("Ctrl+Z");
        editor.press("Ctrl+Z");
        QCOMPARE(editor.plant().seed, 99);
    }

    void aFloraTreeIsImportedWithNotesFollowedAndNeverOverwritten() {
        EditorDriver editor;
        write(editor.path("elm.tree.ron"), "(seed: 5, wind: (sway: 2.0, flutter_frequency: 2.0))");
        editor.willChooseFile(editor.path("elm.tree.ron"));
        editor.press("Ctrl+O");
        QVERIFY(editor.plant().seed == 5 && editor.window().document().filePath().isEmpty());
        VERIFY_CONTAINS(editor.messages.join(' '), "wind.flutter_frequency");
        QCOMPARE(editor.plant().response.sway, 2);
        write(editor.path("elm.tree.ron"), "(seed: 66)");
        QTRY_COMPARE_WITH_TIMEOUT(editor.plant().seed, 66, 60000);
    }
};

QTEST_MAIN(EditorGrowthTest)
#include "tst_editor_growth.moc"

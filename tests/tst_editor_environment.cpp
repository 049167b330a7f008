#include "core/project/plants/plant_files.h"
#include "tests/support/editor_driver.h"
#include "tests/support/plants.h"

#include <QAction>
#include <QComboBox>
#include <QSlider>
#include <QTest>

using namespace coppice;
using namespace coppice::test;

class EditorEnvironmentTest : public QObject {
    Q_OBJECT

private slots:
    void theEnvironmentIsUndoableAndSavedAndBuildsNothing() {
        EditorDriver editor;
        editor.waitForPicture();
        const PlantAsset before = editor.window().livePlant().asset();
        const QImage summer = editor.viewport().picture();
        editor.find<QWidget>("environmentDock").raise();
        editor.trigger("autumn");
        editor.type("wind.strength", "0.7");
        editor.type("day.hour", "17");
        QTest::keyClick(&editor.control<QComboBox>("day.tone"), Qt::Key_Down);
        editor.waitForPicture();
        QVERIFY(editor.undoSteps() == 4 && editor.window().livePlant().asset().mesh == before.mesh);
        QVERIFY(editor.viewport().picture() != summer && editor.viewport().view().sunElevation < 20);
        QCOMPARE(editor.find<QSlider>("yearTimeline").value(), 670);

        editor.willChooseFile(editor.path("a.tree"));
        editor.press("Ctrl+S");
        QVERIFY((must(loadPlantFile(editor.path("a.tree"))).environment ==
                 Environment{.wind = 0.7F, .year = 0.67F, .hour = 17, .tone = Tone::Neutral}));

        editor.window().document().history().setIndex(0);
        editor.waitForPicture();
        QCOMPARE(editor.viewport().picture(), summer);
        QVERIFY(editor.find<QAction>("summer").isChecked() && !editor.find<QAction>("autumn").isChecked());
    }

    void theWindPlaysAndPausesWithoutEditing() {
        EditorDriver editor;
        editor.press("W");
        QTRY_VERIFY_WITH_TIMEOUT(editor.viewport().view().seconds > 0.2F, 60000);
        editor.press("W");
        const float paused = editor.viewport().view().seconds;
        editor.waitForPicture();
        QVERIFY(editor.viewport().view().seconds == paused && editor.undoSteps() == 0);
    }

    void theYearPlaysRoundAsOneStep() {
        EditorDriver editor;
        EditorDriver::drag(editor.find<QSlider>("yearTimeline"), {0.5, 0.985});
        QVERIFY(editor.plant().environment.year > 0.95F);
        editor.press("Ctrl+T");
        QTRY_VERIFY_WITH_TIMEOUT(editor.plant().environment.year > 0.005F && editor.plant().environment.year < 0.9F,
                                 60000);
        QVERIFY(editor.viewport().view().yearPasses && editor.undoSteps() == 2);
        editor.press("Ctrl+Z");
        QVERIFY(!editor.viewport().view().yearPasses && editor.plant().environment.year > 0.95F);
    }

    void theLeafWorkspaceShowsLeavesInWinter() {
        EditorDriver editor;
        editor.trigger("winter");
        editor.press("Ctrl+2");
        QVERIFY(!editor.viewport().view().weather);
        editor.press("Ctrl+1");
        QVERIFY(editor.viewport().view().weather);
    }
};

QTEST_MAIN(EditorEnvironmentTest)
#include "tst_editor_environment.moc"

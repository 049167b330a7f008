#include "core/io/plants/plant_files.h"
#include "tests/support/editor_driver.h"
#include "tests/support/files.h"
#include "tests/support/plants.h"

#include <QComboBox>
#include <QFile>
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
        QTRY_VERIFY_WITH_TIMEOUT(!editor.window().liveLevels().isBusy(), 120000);
        auto& table = editor.find<QTableWidget>("levelsTable");
        const int shown = table.locale().toInt(table.item(0, 0)->text());
        QVERIFY(shown > 6400 && shown <= 8000 && editor.undoSteps() == 2 && editor.messages.empty());

        editor.waitForPicture();
        const QImage live = editor.viewport().picture();
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualItemRect(table.item(3, 0)).center());
        editor.waitForPicture();
        QVERIFY(editor.viewport().view().levels == LevelView::Impostor && editor.viewport().picture() != live);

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
        editor.press("F5");
        QVERIFY(contentsOf(editor.path("oak.glb")) == first && !editor.window().document().isModified());
    }

    void levelsStandSideBySideAndCollidersShow() {
        EditorDriver editor;
        const float distance = editor.viewport().view().camera.distance;
        editor.press("Alt+6");
        QTRY_VERIFY_WITH_TIMEOUT(!editor.window().liveLevels().isBusy(), 120000);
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
        must(exportPlant(quickPreset("birch"), editor.path("scan.glb")));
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
        VERIFY_CONTAINS(editor.messages.join(' '), "bad.glb: cannot read the model");
        QCOMPARE(editor.plant().model.leafShare, 0.2F);
    }
};

QTEST_MAIN(EditorExportTest)
#include "tst_editor_export.moc"

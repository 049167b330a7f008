#include "core/project/plants/plant_files.h"
#include "tests/support/editor_driver.h"
#include "tests/support/exports.h"

#include "core/formats/cache/cached_results.h"
#include "core/formats/cache/disk_cache.h"
#include <QDir>
#include <QDockWidget>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QSlider>
#include <QStatusBar>

using namespace coppice;
using namespace coppice::test;

class EditorFilesTest : public QObject {
    Q_OBJECT

private slots:
    void chooseDragUndoRedoSaveReopenExport() {
        EditorDriver editor;
        editor.choosePreset("Birch");
        editor.waitForPicture();
        QVERIFY(editor.plant() == preset("birch") && !editor.window().isWindowModified());
        const QImage before = editor.viewport().picture();
        QVERIFY(!before.isNull());

        EditorDriver::drag(editor.control<QSlider>("crown.width"), {0.3, 0.4, 0.5});
        const PlantSpec wider = editor.plant();
        QVERIFY(wider.crown.width > 0.7F && editor.undoSteps() == 1 && editor.window().isWindowModified());
        editor.waitForPicture();
        QVERIFY(editor.viewport().picture() != before);
        editor.press("Ctrl+Z");
        QVERIFY(editor.plant() == preset("birch") && !editor.window().isWindowModified());
        editor.press("Ctrl+Shift+Z");
        QVERIFY(editor.plant() == wider);

        editor.willChooseFile(editor.path("wide"));
        editor.press("Ctrl+S");
        QVERIFY(!editor.window().isWindowModified() && editor.window().windowTitle().startsWith("wide.tree"));
        editor.choosePreset("Spruce");
        QVERIFY(editor.plant() == preset("spruce") && editor.window().document().filePath().isEmpty());
        editor.willChooseFile(editor.path("wide.tree"));
        editor.press("Ctrl+O");
        QVERIFY(editor.plant() == wider && editor.undoSteps() == 0);

        editor.exportTo(editor.path("wide.glb"));
        QCOMPARE(gltfFaults({editor.path("wide.glb")}), QString());
        must(writePlant(wider, editor.path("direct.glb")));
        QVERIFY(contentsOf(editor.path("wide.glb")) == contentsOf(editor.path("direct.glb")));
        editor.waitForPlant();
        QVERIFY(sameMesh(editor.window().livePlant().asset().mesh->foliage,
                         must(PlantAssetBuilder().build(wider)).mesh->foliage));
        QCOMPARE(editor.messages, QStringList());
    }

    void workIsNeverLostWithoutAsking() {
        EditorDriver editor;
        editor.type("height", "12");
        const PlantSpec edited = editor.plant();
        editor.willPress(QMessageBox::Cancel);
        editor.choosePreset("Spruce");
        editor.willPress(QMessageBox::Cancel);
        QVERIFY(!editor.window().close());
        QVERIFY(editor.plant() == edited);

        editor.willPress(QMessageBox::Save);
        editor.willChooseFile(editor.path("kept.tree"));
        editor.press("Ctrl+N");
        QVERIFY(must(loadPlantFile(editor.path("kept.tree"))) == edited);
        editor.waitForPlant();
        QVERIFY(editor.plant().name == "New tree" && editor.window().livePlant().asset().mesh->triangles() > 3000);

        editor.type("height", "5");
        editor.willPress(QMessageBox::Discard);
        QVERIFY(editor.window().close());
        QCOMPARE(editor.messages.size(), 4);
    }

    void aBrokenFileLeavesTheDocument() {
        EditorDriver editor;
        editor.type("height", "12");
        write(editor.path("broken.tree"), "format: 1\nheight: 7,5\n");
        editor.willChooseFile(editor.path("broken.tree"));
        editor.willPress(QMessageBox::Discard);
        editor.press("Ctrl+O");
        VERIFY_CONTAINS(editor.messages.value(1), "broken.tree:2: height: '7,5' has a comma");
        QVERIFY(editor.plant().height == 12 && editor.undoSteps() == 1);
    }

    void aFailedSaveKeepsTheWorkAndTheWindow() {
        EditorDriver editor;
        QVERIFY(QDir().mkdir(editor.path("drive")));
        editor.willChooseFile(editor.path("drive/oak.tree"));
        editor.press("Ctrl+S");
        QVERIFY(QDir().rename(editor.path("drive"), editor.path("unplugged")));
        editor.type("height", "12");
        editor.willPress(QMessageBox::Save);
        QVERIFY(!editor.window().close());
        VERIFY_CONTAINS(editor.messages.value(1), QDir::toNativeSeparators("drive/oak.tree: cannot write the file"));
        QVERIFY(editor.window().isWindowModified() && editor.plant().height == 12);
        QVERIFY(must(loadPlantFile(editor.path("unplugged/oak.tree"))) == quickPreset("oak"));
    }

    void aLongExportCanBeCancelled() {
        EditorDriver editor;
        editor.window().showPlant(with(preset("oak"), {"bark.texture_size=2048", "twig.texture_size=2048"}), ":/large");
        editor.willCancelProgress();
        editor.exportTo(editor.path("large.glb"));
        QVERIFY(!QFile::exists(editor.path("large.glb")) && editor.messages.empty());
    }

    void droppedFilesOpenAndAreRemembered() {
        EditorDriver editor;
        must(savePlantFile(quickPreset("spruce"), editor.path("a&b.tree")));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(editor.path("a&b.tree"))});
        QDragEnterEvent enter({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&editor.window(), &enter);
        QCoreApplication::sendEvent(&editor.window(), &drop);
        QTRY_COMPARE(editor.plant().name, "Spruce");

        editor.press("Ctrl+N");
        auto& recent = editor.find<QMenu>("recent");
        recent.popup({});
        QVERIFY(recent.actions().size() == 1 && recent.actions()[0]->text().endsWith("a&&b.tree"));
        recent.setActiveAction(recent.actions()[0]);
        QTest::keyClick(&recent, Qt::Key_Return);
        QCOMPARE(editor.plant().name, "Spruce");
    }

    void theDiskCacheCanBeCleared() {
        const QTemporaryDir folder;
        EditorDriver editor;
        DiskCache::use(std::make_shared<const DiskCache>(folder.path(), 1 << 20, "build"));
        const auto switchOff = qScopeGuard([] { DiskCache::use(nullptr); });
        keepCached("key", EncodedImage(3060, 'x'));
        editor.trigger("clearDiskCache");
        QVERIFY(!findCached<EncodedImage>("key"));
        VERIFY_CONTAINS(editor.find<QStatusBar>().currentMessage(), "3.00 KiB");
    }

    void docksAndGuidesAreRemembered() {
        {
            EditorDriver editor;
            editor.window().addDockWidget(Qt::RightDockWidgetArea, &editor.find<QDockWidget>("partDock"));
            editor.find<QDockWidget>("presetDock").close();
            editor.press("G");
            QVERIFY(editor.window().close());
        }
        EditorDriver editor(true);
        QCOMPARE(editor.window().dockWidgetArea(&editor.find<QDockWidget>("partDock")), Qt::RightDockWidgetArea);
        QVERIFY(editor.find<QDockWidget>("presetDock").isHidden() && !editor.viewport().view().grid);
    }
};

QTEST_MAIN(EditorFilesTest)
#include "tst_editor_files.moc"

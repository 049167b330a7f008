#include "core/plant/outlines/leaf_library.h"
#include "tests/support/files.h"
#include "tests/support/leaf_driver.h"
#include "tests/support/plants.h"
#include "tests/support/twig_photo.h"

#include <QClipboard>
#include <QDialog>
#include <QDropEvent>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPushButton>
#include <QTabBar>

using namespace coppice;
using namespace coppice::test;

namespace {

constexpr const char* twoShapes =
    "<svg viewBox='0 0 200 200'><path d='M10 90 L30 10 L50 90 Z'/><rect x='70' y='10' width='20' height='80'/></svg>";

void drop(EditorDriver& editor, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent dropped({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&editor.window(), &enter);
    QCoreApplication::sendEvent(&editor.window(), &dropped);
    QCoreApplication::processEvents();
}

void chooseFromLibrary(LeafDriver& editor, const QString& name) {
    editor.find<QLineEdit>("librarySearch").setText(name);
    auto& list = editor.find<QListWidget>("library");
    QListWidgetItem* const item = list.findItems(name, Qt::MatchExactly).at(0);
    QTRY_VERIFY_WITH_TIMEOUT(!item->icon().isNull(), 60000);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(item).center());
}

} // namespace

class EditorLeafFilesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("COPPICE_USER_FOLDER", (m_home.path() + "/coppice").toUtf8()); }

    void aDropADialogAndAPasteAreEachOneStep() {
        EditorDriver editor;
        const PlantSpec before = editor.plant();
        write(editor.path("two.svg"), twoShapes);
        drop(editor, editor.path("two.svg"));
        QTRY_COMPARE(editor.undoSteps(), 1);
        const PlantSpec dropped = editor.plant();
        QCOMPARE(dropped.foliages[0].leaf.outlines.at(0).contours.size(), 2);
        editor.press("Ctrl+Z");
        QVERIFY(editor.plant() == before);

        editor.willChooseFile(editor.path("two.svg"));
        editor.press("Ctrl+I");
        QVERIFY(editor.plant() == dropped && editor.undoSteps() == 1);
        editor.press("Ctrl+Z");

        editor.press("Ctrl+2");
        QGuiApplication::clipboard()->setText(twoShapes);
        editor.press("Ctrl+V");
        QTRY_VERIFY(editor.plant() == dropped);
        QVERIFY(editor.undoSteps() == 1 && editor.messages.empty());
    }

    void theArtistChoosesAmongTheShapes() {
        LeafDriver editor;
        write(editor.path("two.svg"), twoShapes);
        drop(editor, editor.path("two.svg"));
        QTRY_COMPARE(editor.undoSteps(), 1);
        editor.willAnswer([&](QWidget& dialog) {
            auto& view = editor.find<QWidget>("shapeView", &dialog);
            QTest::mouseClick(&view, Qt::LeftButton, {}, {view.width() * 7 / 8, view.height() / 2});
            qobject_cast<QDialog*>(&dialog)->accept();
        });
        editor.trigger("choose-shapes");
        QCOMPARE(editor.outline().nodeCount(), 3);
    }

    void aBadFileGetsAMessageAndTheLeafStays() {
        LeafDriver editor;
        const PlantSpec before = editor.plant();
        for (const auto& [contents, cause] : {std::pair<QByteArray, QString>{"<svg/>", "nothing is drawn"},
                                              {QByteArray(twoShapes).left(50), "ends too soon"},
                                              {"<svg>" + QByteArray("<g>").repeated(99), "limit"}}) {
            write(editor.path("bad.svg"), contents);
            editor.messages.clear();
            drop(editor, editor.path("bad.svg"));
            QTRY_COMPARE(editor.messages.size(), 1);
            QVERIFY2(editor.messages[0].contains("bad.svg") && editor.messages[0].contains(cause),
                     qPrintable(editor.messages[0]));
        }
        QVERIFY(editor.plant() == before && editor.undoSteps() == 0);
    }

    void anImageWithoutLeavesIsTracedOrBecomesBark() {
        LeafDriver editor;
        QImage photo(64, 64, QImage::Format_RGB32);
        photo.fill(Qt::red);
        QVERIFY(photo.save(editor.path("photo.png")));
        for (const char* use : {"trace", "bark"}) {
            const int steps = editor.undoSteps();
            editor.willAnswer([&](QWidget& dialog) { editor.find<QPushButton>(use, &dialog).click(); });
            drop(editor, editor.path("photo.png"));
            QTRY_COMPARE_WITH_TIMEOUT(editor.undoSteps(), steps + 1, 60000);
        }

        QCOMPARE(QString::fromStdString(editor.plant().barks[0].bark.scan.color), editor.path("photo.png"));
        QTRY_VERIFY_WITH_TIMEOUT(editor.canvas().isSettled(), 60000);
        QVERIFY(editor.canvas().grab().toImage().pixelColor(editor.pixelOf({4, 4})).red() > 180);

        editor.waitForPlant();
        QVERIFY(QFile::remove(editor.path("photo.png")));
        editor.type("leaf.length", "0.2");
        editor.waitForPlant();
        VERIFY_CONTAINS(editor.viewport().notice(), "photo.png");
    }

    void importAsksWhatAPhotographShows() {
        LeafDriver editor;
        QVERIFY(twigPhoto().save(editor.path("twig.png")));
        for (const auto& [use, content] : {std::pair{"card", CardContent::Photo}, {"leaves", CardContent::Twig}}) {
            const int steps = editor.undoSteps();
            editor.willAnswer([&, name = use](QWidget& dialog) { editor.find<QPushButton>(name, &dialog).click(); });
            drop(editor, editor.path("twig.png"));
            QTRY_COMPARE_WITH_TIMEOUT(editor.undoSteps(), steps + 1, 60000);
            QVERIFY(editor.plant().foliages[0].twig.content == content && editor.plant().foliages[0].leaf.wearsPicture);
            editor.waitForPlant();
        }
    }

    void theLibraryGivesAndTakesLeaves() {
        LeafDriver editor;
        chooseFromLibrary(editor, "Ash");
        QVERIFY(editor.plant().foliages[0].leaf.form == LeafForm::Pinnate && editor.undoSteps() == 1);
        editor.type("leaflets.count", "5");
        const LeafSpec mine = editor.plant().foliages[0].leaf;
        editor.willAnswer([](QWidget& dialog) {
            qobject_cast<QInputDialog*>(&dialog)->setTextValue("Mine");
            qobject_cast<QDialog*>(&dialog)->accept();
        });
        editor.trigger("add-to-library");
        QVERIFY(userLeafPath("Mine").startsWith(m_home.path()));
        chooseFromLibrary(editor, "Alder");
        QVERIFY(editor.plant().foliages[0].leaf != mine);
        chooseFromLibrary(editor, "Mine");
        QVERIFY(editor.plant().foliages[0].leaf == mine);
    }

    void anExportedLeafComesBack() {
        LeafDriver editor;
        editor.use({plainOutline().contours});
        const LeafOutline drawn = editor.outline();
        editor.willChooseFile(editor.path("leaf.fxg"));
        editor.trigger("export-leaf");
        chooseFromLibrary(editor, "Alder");
        drop(editor, editor.path("leaf.fxg"));
        QTRY_VERIFY(editor.outline() == drawn);
    }

    void thePreviewsFollowTheSettings() {
        LeafDriver editor;
        const auto& figures = editor.find<QLabel>("previewFigures");
        const auto triangles = [&] { return figures.text().section(' ', 0, 0).remove(',').toInt(); };
        QTRY_VERIFY_WITH_TIMEOUT(triangles() > 0, 60000);
        const int coarse = triangles();
        editor.type("blade.longest_edge", "0.05");
        QTRY_VERIFY_WITH_TIMEOUT(triangles() > 3 * coarse, 60000);

        auto& formula = editor.control<QLineEdit>("blade.formula");
        QTest::keyClicks(&formula, "x * y +");
        QVERIFY(editor.plant().foliages[0].leaf.formula == "x * y" && editor.undoSteps() == 2);
        editor.press("Ctrl+1");
        editor.press("Ctrl+2");

        editor.find<QTabBar>("previews").setCurrentIndex(1);
        editor.type("twig.corners", "4");
        editor.waitForPlant();
        const int wasted = roundToInt(100 * twigsOf(editor.window().livePlant().asset())->wastedShare());
        QVERIFY(wasted > 20 && figures.text().startsWith("4 of 4 vertices") &&
                figures.text().contains(QString("%1%").arg(wasted)));
    }

private:
    QTemporaryDir m_home;
};

QTEST_MAIN(EditorLeafFilesTest)
#include "tst_editor_leaf_files.moc"

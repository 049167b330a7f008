#include "app/shell/preset_browser.h"
#include "core/project/plants/plant_files.h"
#include "tests/support/editor_driver.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

using namespace coppice;
using namespace coppice::test;

class EditorLibraryTest : public QObject {
    Q_OBJECT

private slots:
    void theBrowserIsSearchedAndFilteredByKindAndClimate() {
        EditorDriver editor;
        const QWidget* const dock = &editor.find<QWidget>("presetDock");
        auto& browser = editor.find<PresetBrowser>({}, dock);
        const auto shown = [&] {
            QStringList titles;
            for (int row = 0; row < browser.count(); ++row) {
                titles += browser.isRowHidden(row) ? QStringList() : QStringList(browser.item(row)->text());
            }
            return titles;
        };
        auto& search = editor.find<QLineEdit>("presetSearch", dock);
        QTest::keyClicks(&search, "PALM");
        QCOMPARE(shown(), QStringList({"Date palm", "Palm"}));
        QTest::keyClicks(&editor.find<QComboBox>("presetClimate", dock), "Arid");
        QCOMPARE(shown(), QStringList({"Date palm"}));
        search.clear();
        QCOMPARE(shown().size(), 11);
        auto& kind = editor.find<QComboBox>("presetKind", dock);
        while (kind.currentData() != "ground") {
            QTest::keyClick(&kind, Qt::Key_Down);
        }
        QCOMPARE(shown(), QStringList({"Boulder", "Dead branch", "Stones"}));
        editor.choosePreset("Boulder");
        QVERIFY(editor.plant() == preset("boulder"));

        auto& climate = editor.find<QComboBox>("presetClimate", dock);
        for (const Preset& each : presets()) { // None is out of the filters' reach.
            QVERIFY2(
                kind.findData(each.group) > 0 && (!each.climates.isEmpty() || each.group == u"fantasy") &&
                    std::ranges::all_of(each.climates, [&](const QString& key) { return climate.findData(key) > 0; }),
                qPrintable(each.name));
        }
    }

    void theInspectorShowsTheTrunksDiameterAndTheLeafsLength() {
        EditorDriver editor;
        editor.type("wood.diameter", "0.5");
        editor.waitForPlant();
        const auto& sizes = editor.find<QLabel>("trueSizes");
        VERIFY_CONTAINS(sizes.text(), "Trunk 50 cm");
        const auto leaves = [&] { return sizes.text().section("Leaves ", 1).section(' ', 0, 0).toFloat(); };
        const float before = leaves();
        QVERIFY(before > 8 && before < 11);
        editor.clickPart("leaves");
        editor.type("parts.leaves.cards.size", "2");
        editor.waitForPlant();
        QVERIFY(leaves() > 1.8F * before);
    }

    void aSkyIsChosenUndoneAndBuildsNothing() {
        EditorDriver editor;
        editor.waitForPicture();
        const auto mesh = editor.window().livePlant().asset().mesh;
        const QImage clear = editor.viewport().picture();
        editor.find<QWidget>("environmentDock").raise();
        QTest::keyClick(&editor.control<QComboBox>("sky.kind"), Qt::Key_End);
        editor.waitForPicture();
        QVERIFY(editor.plant().sky.kind == SkyKind::Overcast && editor.window().livePlant().asset().mesh == mesh);
        QVERIFY(qRed(editor.viewport().picture().pixel(3, 3)) > qRed(clear.pixel(3, 3)) + 60);
        editor.press("Ctrl+Z");
        QVERIFY(editor.plant().sky == SkySpec());
    }
};

QTEST_MAIN(EditorLibraryTest)
#include "tst_editor_library.moc"

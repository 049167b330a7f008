#include "app/exporting/export_dialog.h"
#include "app/inspector/curve_editor.h"
#include "app/inspector/parameter_row.h"
#include "tests/support/editor_driver.h"

#include <QColorDialog>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QSignalSpy>
#include <QSlider>
#include <QToolButton>

using namespace coppice;
using namespace coppice::test;

class EditorInspectorTest : public QObject {
    Q_OBJECT

private slots:
    void eachDragIsOneStepAndOneThatEndsWhereItBeganIsNone() {
        EditorDriver editor;
        auto& slider = editor.control<QSlider>("density");
        EditorDriver::drag(slider, {0.2, 0.3, 0.4});
        EditorDriver::drag(slider, {0.7, 0.8, 1});
        QVERIFY(editor.undoSteps() == 2 && editor.plant().density == 2);
        EditorDriver::drag(slider, {0.6, 0.3, 1});
        QCOMPARE(editor.undoSteps(), 2);
        editor.press("Ctrl+Z");
        editor.press("Ctrl+Z");
        QCOMPARE(editor.control<QDoubleSpinBox>("density").value(), 1.0);
    }

    void typedValuesGoPastTheSliderButNotTheLimit() {
        EditorDriver editor;
        editor.type("height", "41.5");
        QCOMPARE(editor.control<QDoubleSpinBox>("height").text(), "41.5 m");
        QCOMPARE(editor.plant().height, 41.5F);
        editor.type("height", "tall");
        QCOMPARE(editor.plant().height, 41.5F);
        editor.type("height", "-3");
        QCOMPARE(editor.plant().height, 0.02F);
        editor.press("Ctrl+Z");
        QCOMPARE(editor.plant().height, 41.5F);
    }

    void resetGoesBackToTheOpenedValue() {
        EditorDriver editor;
        auto& reset = editor.control<QToolButton>("height", "reset");
        QVERIFY(!reset.isVisible());
        editor.type("height", "9");
        QVERIFY(reset.isVisible());
        QTest::mouseClick(&reset, Qt::LeftButton);
        QVERIFY(editor.plant() == quickPreset("oak") && editor.undoSteps() == 2);
    }

    void theWheelOverASliderChangesNothing() {
        EditorDriver editor;
        QWheelEvent wheel({5, 5}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&editor.control<QSlider>("wood.flare"), &wheel);
        QCOMPARE(editor.undoSteps(), 0);
    }

    void controlsWithoutEffectAreDisabled() {
        EditorDriver editor;
        QVERIFY(editor.control<QSlider>("wood.roots").isEnabled());
        editor.type("wood.flare", "0");
        QVERIFY(!editor.control<QSlider>("wood.roots").isEnabled());
    }

    void aCurveIsEditedWithTheMouse() {
        EditorDriver editor;
        editor.clickPart("limbs");
        auto& curve = editor.control<CurveEditor>("parts.limbs.path.length_curve");
        QVERIFY(!curve.isVisible());
        QTest::mouseClick(&editor.control<QToolButton>("parts.limbs.path.length", "extra"), Qt::LeftButton);
        QTRY_VERIFY(curve.isVisible() && curve.width() > 100);
        QCoreApplication::processEvents();
        const QPoint peak = curve.toWidget({0.5F, 1.5F}).toPoint();
        QTest::mousePress(&curve, Qt::LeftButton, {}, curve.toWidget({0.3F, 1}).toPoint());
        moveMouse(curve, peak, Qt::LeftButton);
        QTest::mouseRelease(&curve, Qt::LeftButton, {}, peak);
        QVERIFY(std::abs(editor.plant().parts[1].path.length.curve(0.5F) - 1.5F) < 0.05F);
        QCOMPARE(editor.undoSteps(), 1);
        curve.setFocus();
        editor.press("Del");
        QVERIFY(editor.plant() == quickPreset("oak") && editor.undoSteps() == 2);
    }

    void aColourFollowsThePickerAndCancellingRestoresIt() {
        EditorDriver editor;
        editor.turnToPage(2);
        for (const bool accepted : {false, true}) {
            Color whileOpen;
            editor.willAnswer([&](QWidget& dialog) {
                auto& picker = dynamic_cast<QColorDialog&>(dialog);
                picker.setCurrentColor(Qt::blue);
                picker.setCurrentColor(Qt::red);
                whileOpen = editor.plant().foliages[0].leaf.color;
                accepted ? picker.accept() : picker.reject();
            });
            EditorDriver::click(editor.control<QPushButton>("leaf.color"));
            QTRY_VERIFY(whileOpen == Color::fromHex(0xff0000));
            QCOMPARE(editor.undoSteps(), accepted ? 1 : 0);
            QVERIFY(editor.plant().foliages[0].leaf.color ==
                    (accepted ? whileOpen : quickPreset("oak").foliages[0].leaf.color));
        }
    }

    void editedTexturesEndAtFullSize() {
        EditorDriver editor;
        editor.turnToPage(1);
        QTest::keyClick(&editor.control<QComboBox>("bark.texture_size"), Qt::Key_Down);
        editor.type("bark.flakes", "0.1");
        editor.waitForPlant();
        QCOMPARE(barkOf(editor.window().livePlant().asset())->color.width(), 512);
    }

    void aChoiceCanReplaceTheRowsAroundIt() {
        EditorDriver editor;
        editor.clickPart("twigs");
        QTest::keyClick(&editor.control<QComboBox>("parts.twigs.skin"), Qt::Key_Down);
        QVERIFY(editor.plant().parts[3].skin == Skin::Cards &&
                editor.control<QSlider>("parts.twigs.cards.fold").isVisible());
        editor.type("parts.twigs.cards.fold", "0.5");
        QCOMPARE(editor.undoSteps(), 2);
    }

    void searchFindsASettingInEveryPart() {
        EditorDriver editor;
        editor.press("Ctrl+F");
        QTest::keyClicks(editor.window().focusWidget(), "ZIGZAG");
        QCoreApplication::processEvents();
        QStringList shown;
        for (const ParameterRow* row : editor.find<QWidget>("inspectorDock").findChildren<ParameterRow*>()) {
            if (row->isVisible() && row->objectName().contains('.')) {
                shown << row->objectName();
            }
        }
        shown.sort();
        QCOMPARE(
            shown.join(' '),
            "crown.width parts.branches.path.zigzag parts.branches.paths parts.leaves.paths parts.limbs.path.zigzag "
            "parts.limbs.paths parts.trunk.path.zigzag parts.trunk.paths parts.twigs.path.zigzag parts.twigs.paths");
    }

    void anAbsurdCountIsExplainedAndTheLastPlantStays() {
        EditorDriver editor;
        const std::shared_ptr<const PlantMesh> before = editor.window().livePlant().asset().mesh;
        editor.clickPart("twigs");
        editor.type("parts.twigs.attach.count", "1000000");
        editor.waitForPlant();
        VERIFY_CONTAINS(editor.viewport().notice(), "limit of 2 million branches");
        QVERIFY(editor.window().livePlant().asset().mesh == before);
        editor.press("Ctrl+Z");
        editor.waitForPlant();
        QCOMPARE(editor.viewport().notice(), QString());
        VERIFY_CONTAINS(editor.find<QLabel>("triangles").text(), QLocale().toString(qulonglong{before->triangles()}));
    }

    void aLongBuildCanBeCancelled() {
        EditorDriver editor;
        editor.clickPart("twigs");
        editor.type("parts.twigs.attach.count", "5000");
        editor.find<QToolButton>("cancel-build").click();
        editor.waitForPlant();
        VERIFY_CONTAINS(editor.viewport().notice(), "cancelled");
    }

    void aFieldUndoesOnlyWhatIsStillBeingTyped() {
        EditorDriver editor;
        const float height = editor.plant().height;
        editor.type("height", "12");
        editor.press("Ctrl+F");
        auto& search = editor.find<QLineEdit>("search");
        QTest::keyClicks(&search, "bark");
        editor.press("Ctrl+Z");
        QCOMPARE(search.text(), "");
        QCOMPARE(editor.plant().height, 12.0F);

        QTest::keyClicks(&search, "bark");
        editor.press("Ctrl+A");
        editor.press("Backspace");
        editor.press("Ctrl+Z");
        QCOMPARE(search.text(), "");
        QCOMPARE(editor.plant().height, height);
        editor.press("Ctrl+Z"); // The document has no more steps.
        QCOMPARE(search.text(), "");
        editor.press("Ctrl+Shift+Z");
        QCOMPARE(editor.plant().height, 12.0F);

        QTest::keyClicks(&search, "bark");
        editor.press("Return");
        editor.press("Ctrl+Z");
        QCOMPARE(search.text(), "bark");
        QCOMPARE(editor.plant().height, height);

        editor.type("height", "12");
        auto& field = editor.control<QDoubleSpinBox>("height");
        QTest::keyClicks(&field, "7");
        QCOMPARE(field.cleanText(), "7");
        editor.press("Ctrl+Z");
        QCOMPARE(field.cleanText(), "12");
        QCOMPARE(editor.plant().height, 12.0F);
    }

    void commandsWorkFromAFieldWithTheKeysOfX11() {
        NEEDS_LINUX("It starts an X server");
        if (QGuiApplication::platformName() != "xcb") { // Offscreen, fields have the keys of Windows.
            QCOMPARE(QProcess::execute("xvfb-run",
                                       {"-a", "-s", "-screen 0 1280x1024x24 -noreset", "env", "QT_QPA_PLATFORM=xcb",
                                        QCoreApplication::applicationFilePath(), QTest::currentTestFunction()}),
                     0);
            return;
        }
        EditorDriver editor;
        editor.clickPart("twigs");
        editor.type("height", "12");
        editor.press("Ctrl+D");
        QCOMPARE(editor.plant().parts.size(), quickPreset("oak").parts.size() + 2);

        editor.press("Ctrl+2");
        editor.press("Ctrl+F");
        QTest::keyClicks(editor.window().focusWidget(), "vein");
        editor.press("Ctrl+U");
        QVERIFY(editor.find<QAction>("source").isChecked());
        QCOMPARE(editor.find<QLineEdit>("search").text(), "vein");

        auto& height = editor.control<QDoubleSpinBox>("height");
        height.setFocus();
        height.selectAll();
        QTest::keyClicks(&height, "9"); // With no Return.
        editor.press("Ctrl+E");
        auto& dialog = editor.find<ExportDialog>();
        QVERIFY(dialog.isVisible());
        QCOMPARE(editor.plant().height, 9.0F);

        dialog.activateWindow();
        // qWaitForWindowActive is content while the dialog's parent has the focus.
        QTRY_COMPARE(QApplication::activeWindow(), &dialog);
        const QSignalSpy exports(&dialog, &ExportDialog::exportWanted);
        editor.type("export.variants", "2");
        QTest::keySequence(dialog.focusWidget(), QKeySequence("Ctrl+E"));
        QTRY_COMPARE(exports.size(), 1);
    }
};

QTEST_MAIN(EditorInspectorTest)
#include "tst_editor_inspector.moc"

#include "app/inspector/plant_inspector.h"
#include "core/plant/spec/plant_parameters.h"
#include "tests/support/editor_driver.h"

#include <QDialog>
#include <QSlider>

using namespace coppice;
using namespace coppice::test;

class EditorSweepTest : public QObject {
    Q_OBJECT

private slots:
    // Nothing here waits between the moves of a drag, so each lands on a build or a picture that is under way.
    void everySliderGoesToBothEndsAndTheLastValueWins() {
        EditorDriver editor;
        int swept = 0;
        const auto sweepPage = [&] {
            for (const Parameter& parameter : listParameters(editor.plant())) {
                const QString path = QString::fromStdString(parameter.path);
                const QWidget* const row = editor.window().findChild<QWidget*>(path);
                if (row == nullptr || row->findChild<QSlider*>() == nullptr || !row->isEnabled() ||
                    m_done.contains(path)) {
                    continue;
                }
                m_done.insert(path);
                const int stepsBefore = editor.undoSteps();
                const bool endHigh = ++swept % 2 == 0;
                auto& slider = editor.control<QSlider>(path);
                EditorDriver::drag(slider, {0.5, -0.1, 1.1, 0.3, endHigh ? 1.1 : -0.1});

                const double end = endHigh ? parameter.info->slider.max : parameter.info->slider.min;
                PlantSpec expected = quickPreset("oak");
                must(setParameterFromText(expected, parameter.path, QString::number(end).toStdString()));
                QVERIFY2(editor.plant() == expected, parameter.path.c_str());
                editor.waitForPlant();
                QVERIFY2(editor.window().livePlant().asset().spec == expected, parameter.path.c_str());
                editor.window().document().history().setIndex(stepsBefore);
            }
        };
        editor.trigger("export");
        sweepPage();
        editor.find<QDialog>().close();
        editor.find<QWidget>("environmentDock").raise();
        sweepPage();
        editor.find<QWidget>("inspectorDock").raise();
        for (int page = 0; page < PlantInspector::PartPage; ++page) {
            editor.turnToPage(page);
            sweepPage();
        }
        for (const Part& part : quickPreset("oak").parts) {
            editor.clickPart(QString::fromStdString(part.name));
            sweepPage();
        }
        QCOMPARE(swept, std::ranges::count_if(listParameters(editor.plant()), [](const Parameter& parameter) {
                     return parameter.enabled && parameter.info->type <= ParameterType::Integer &&
                            !parameter.path.starts_with("camera."); // The viewport sets that.
                 }));
        editor.waitForPicture();
        QCOMPARE(editor.viewport().failure(), QString());
        QVERIFY(sameMesh(editor.window().livePlant().asset().mesh->wood,
                         must(PlantAssetBuilder().build(quickPreset("oak"))).mesh->wood));
    }

private:
    QSet<QString> m_done;
};

QTEST_MAIN(EditorSweepTest)
#include "tst_editor_sweep.moc"

#pragma once

#include "app/forest/forest_document.h"
#include "app/forest/forest_editor.h"
#include "app/forest/forest_viewport.h"
#include "app/forest/live_forest.h"
#include "app/forest/outliner.h"
#include "core/project/forests/forest_files.h"
#include "tests/support/editor_driver.h"

#include <QDoubleSpinBox>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>

namespace coppice::test {

/// The editor in its Forest tab, with the mouse aimed at places on the map.
class ForestDriver : public EditorDriver {
public:
    /// Opens `smallForest` from a file.
    ForestDriver() {
        must(savePlantFile(with(quickPreset("shrub"), {"density=0.3"}), path("bush.tree")));
        open(smallForest());
    }

    /// A hectare of gentle hills, seen from high above, with some bushes of one mesh.
    [[nodiscard]] ForestSpec smallForest() const {
        const Variation bush{.plant = path("bush.tree").toStdString(), .seeds = 1, .neighbourhood = 0};
        return {.name = "Small",
                .terrain = {.extent = 100, .high = 4, .samples = 101},
                .view = {.yaw = 0, .pitch = 70, .distance = 1.6F},
                .layers = {{.name = "bushes", .density = 60, .variations = {bush}}}};
    }

    void open(const ForestSpec& spec) {
        must(saveForestFile(spec, path("small.forest")));
        window().showForest(spec, path("small.forest"));
        waitForForest();
    }

    ForestDocument& document() { return window().forestDocument(); }
    const ForestSpec& forest() { return document().forest(); }
    const LiveForest& live() { return find<ForestEditor>().liveForest(); }
    ForestViewport& view() { return find<ForestViewport>("forestView"); }
    const ForestCamera& camera() { return view().navigator().camera(); }
    int steps() { return document().history().index(); }

    const ForestAsset& waitForForest() {
        if (!QTest::qWaitFor([this] { return !live().isBusy() && live().asset(); }, 300'000)) {
            throw std::runtime_error("no forest was built: " + live().failure().toStdString());
        }
        return *live().asset();
    }

    const QImage& waitForFinePicture() {
        waitForForest();
        if (!QTest::qWaitFor([this] { return view().isSettled(); }, 300'000) || view().picture().isNull()) {
            throw std::runtime_error("no picture: " + view().failure().toStdString());
        }
        return view().picture();
    }

    /// Where the picture shows a place, once it has caught up with the camera.
    QPoint pixelOf(Vec2 place) {
        if (!QTest::qWaitFor([this] { return view().mapView()->camera == camera(); }, 300'000)) {
            throw std::runtime_error("still waiting for the picture");
        }
        return view().mapView()->pixelOf(place).value().toPoint();
    }

    void click(Vec2 place) { QTest::mouseClick(&view(), Qt::LeftButton, {}, pixelOf(place)); }
    void doubleClick(Vec2 place) {
        click(place);
        QTest::mouseDClick(&view(), Qt::LeftButton, {}, pixelOf(place));
        QTest::mouseRelease(&view(), Qt::LeftButton, {}, pixelOf(place));
    }

    void dragOver(std::initializer_list<Vec2> places, Qt::KeyboardModifiers keys = {},
                  Qt::MouseButton button = Qt::LeftButton) {
        QList<QPoint> pixels;
        for (const Vec2 place : places) {
            pixels << pixelOf(place);
        }
        QTest::mousePress(&view(), button, keys, pixels.front());
        for (const QPoint pixel : std::as_const(pixels)) {
            moveMouse(view(), pixel, button, keys);
        }
        QTest::mouseRelease(&view(), button, keys, pixels.back());
    }

    void clickRow(ForestItem item, int column = Outliner::NameColumn) {
        auto& outliner = find<Outliner>();
        const QModelIndex index = outliner.indexFromItem(outliner.rowOf(item), column);
        outliner.scrollTo(index);
        QTest::mouseClick(outliner.viewport(), Qt::LeftButton, {}, outliner.visualRect(index).center());
        QCoreApplication::processEvents();
    }

    /// Into a row of the inspector, or an option of the tool.
    void typeNumber(const QString& name, const QString& text) {
        QCoreApplication::processEvents();
        auto& field = find<QDoubleSpinBox>({}, &find<QWidget>(name, &find<ForestEditor>()));
        field.setFocus();
        field.selectAll();
        QTest::keyClicks(&field, text);
        QTest::keyClick(&field, Qt::Key_Return);
        view().setFocus();
    }

    /// Through the plant chooser that is in the widget of that name.
    void choosePlant(const QString& name, const QString& file) {
        QMenu* popup = control<QPushButton>(name, "choosePlant").menu();
        popup->popup({});
        popup->close();
        willChooseFile(file);
        find<QAction>("choosePlantFile", popup).trigger();
    }

    void drop(const QString& file, QPoint inView = {-20, 20}) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(file)});
        const QPoint at = view().mapTo(&window(), inView);
        QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent dropped(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&window(), &enter);
        QCoreApplication::sendEvent(&window(), &dropped);
        QCoreApplication::processEvents();
    }
};

} // namespace coppice::test

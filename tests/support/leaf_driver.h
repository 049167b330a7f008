#pragma once

#include "app/leaf/outline_canvas.h"
#include "core/plant/leaf/mask.h"
#include "tests/support/editor_driver.h"

#include <QTest>

namespace coppice::test {

/// The window in its leaf workspace. Places are in the drawing's units.
class LeafDriver : public EditorDriver {
public:
    LeafDriver() {
        window().resize(1400, 860);
        press("Ctrl+2");
        QCoreApplication::processEvents();
    }

    OutlineCanvas& canvas() { return find<OutlineCanvas>(); }
    const LeafOutline& outline() { return plant().foliages[0].leaf.outlines.front(); }
    QPoint pixelOf(Vec2 point) { return toQt(canvas().view().toPixel(point)).toPoint(); }
    /// The drawing's units in so many pixels.
    float units(float pixels) { return pixels / canvas().view().scale; }
    bool isAt(Vec2 point, Vec2 expected) { return glm::distance(point, expected) < units(2); }

    void use(const LeafOutline& drawn) {
        PlantSpec changed = plant();
        changed.foliages[0].leaf.outlines = {drawn};
        window().showPlant(changed, ":/quick");
    }

    void click(Vec2 point, Qt::KeyboardModifiers keys = {}) { stroke(point, point, keys); }

    void doubleClick(Vec2 point) {
        click(point);
        QTest::mouseDClick(&canvas(), Qt::LeftButton, {}, pixelOf(point));
        QTest::mouseRelease(&canvas(), Qt::LeftButton, {}, pixelOf(point));
    }

    void stroke(Vec2 from, Vec2 to, Qt::KeyboardModifiers keys = {}) {
        QTest::mousePress(&canvas(), Qt::LeftButton, keys, pixelOf(from));
        for (const float share : {0.3F, 0.6F, 1.0F}) {
            moveMouse(canvas(), pixelOf(glm::mix(from, to, share)), Qt::LeftButton, keys);
        }
        QTest::mouseRelease(&canvas(), Qt::LeftButton, keys, pixelOf(to));
        QCoreApplication::processEvents();
    }
};

} // namespace coppice::test

#include "app/forest/tools/thing_tool.h"

#include "app/forest/forest_document.h"
#include "app/forest/forest_editing.h"
#include "app/forest/overlays.h"
#include "app/forest/plant_fit.h"
#include "app/labels.h"

#include <QPainter>

#include <glm/trigonometric.hpp>

namespace coppice {

QString ThingTool::hint() const {
    return m_placesMarkers ? tr("Click: place a marker   ·   Drag: place it and turn it")
                           : tr("Click: place the plant   ·   Drag: place it and turn it");
}

QString ThingTool::title() const {
    return m_placesMarkers ? tr("Place a Marker") : tr("Place a Plant");
}

Thing ThingTool::thingAt(Vec2 place) const {
    Thing thing = thingFor(m_placesMarkers ? std::string() : settings().plant);
    thing.x = toCentimetres(place.x);
    thing.z = toCentimetres(place.y);
    if (m_placesMarkers) {
        thing.className = settings().className;
    } else {
        constexpr std::size_t goldenAngle = 137; // No two in a row show the same side.
        thing.yaw = std::remainder(static_cast<float>(document().forest().things.size() * goldenAngle), 360.0F);
    }
    return thing;
}

bool ThingTool::press(const MapView& view, MapPointer pointer) {
    const std::optional<Vec2> place = view.groundAt(pointer.at);
    if (!place) {
        return false;
    }
    Result<ForestItem> placed;
    document().editInGesture(title(), [&](ForestSpec& forest) { placed = addThing(forest, thingAt(*place)); });
    if (placed) {
        m_placed = *placed;
        document().select(*placed);
    } else {
        emit document().refused(messageOf(placed.error()));
    }
    return true;
}

void ThingTool::drag(const MapView& view, MapPointer pointer) {
    const std::optional<Vec2> place = view.groundAt(pointer.at);
    if (place && m_placed == document().selection()) {
        document().editInGesture(title(), [&](ForestSpec& forest) {
            Thing& thing = forest.things[m_placed->index];
            thing.yaw = std::round(glm::degrees(std::atan2(place->x - thing.x, place->y - thing.z)));
        });
    }
}

void ThingTool::release() {
    m_placed.reset();
    document().finishGesture();
}

void ThingTool::paint(QPainter& painter, const MapView& view, std::optional<QPointF> hover) const {
    if (const std::optional<Vec2> place = hover && !m_placed ? view.groundAt(*hover) : std::nullopt) {
        paintLine(painter, view.ring(*place, thingAt(*place).footprint), brushColor, 1.2);
    }
}

} // namespace coppice

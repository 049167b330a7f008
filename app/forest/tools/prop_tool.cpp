#include "app/forest/tools/prop_tool.h"

#include "app/forest/forest_document.h"
#include "app/forest/forest_editing.h"
#include "app/forest/overlays.h"
#include "app/forest/plant_fit.h"
#include "app/labels.h"

#include <QPainter>

#include <glm/trigonometric.hpp>

namespace coppice {

QString PropTool::hint() const {
    return m_placesMarkers ? tr("Click: place a marker   ·   Drag: place it and turn it")
                           : tr("Click: place the plant   ·   Drag: place it and turn it");
}

QString PropTool::title() const {
    return m_placesMarkers ? tr("Place a Marker") : tr("Place a Plant");
}

Prop PropTool::propAt(Vec2 place) const {
    Prop prop = propFor(m_placesMarkers ? std::string() : settings().plant);
    prop.x = toCentimetres(place.x);
    prop.z = toCentimetres(place.y);
    if (m_placesMarkers) {
        prop.className = settings().className;
    } else {
        constexpr std::size_t goldenAngle = 137; // No two in a row show the same side.
        prop.yaw = std::remainder(static_cast<float>(document().forest().props.size() * goldenAngle), 360.0F);
    }
    return prop;
}

bool PropTool::press(const MapView& view, MapPointer pointer) {
    const std::optional<Vec2> place = view.groundAt(pointer.at);
    if (!place) {
        return false;
    }
    Result<ForestItem> placed;
    document().editInGesture(title(), [&](ForestSpec& forest) { placed = addProp(forest, propAt(*place)); });
    if (placed) {
        m_placed = *placed;
        document().select(*placed);
    } else {
        emit document().refused(messageOf(placed.error()));
    }
    return true;
}

void PropTool::drag(const MapView& view, MapPointer pointer) {
    const std::optional<Vec2> place = view.groundAt(pointer.at);
    if (place && m_placed == document().selection()) {
        document().editInGesture(title(), [&](ForestSpec& forest) {
            Prop& prop = forest.props[m_placed->index];
            prop.yaw = std::round(glm::degrees(std::atan2(place->x - prop.x, place->y - prop.z)));
        });
    }
}

void PropTool::release() {
    m_placed.reset();
    document().finishGesture();
}

void PropTool::paint(QPainter& painter, const MapView& view, std::optional<QPointF> hover) const {
    if (const std::optional<Vec2> place = hover && !m_placed ? view.groundAt(*hover) : std::nullopt) {
        paintLine(painter, view.ring(*place, propAt(*place).footprint), brushColor, 1.2);
    }
}

} // namespace coppice

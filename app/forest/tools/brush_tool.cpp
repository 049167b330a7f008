#include "app/forest/tools/brush_tool.h"

#include "app/forest/forest_document.h"
#include "app/forest/overlays.h"

#include <QPainter>

namespace coppice {
namespace {

constexpr float dabsPerRadius = 4;
constexpr float longestLeapInDabs = 400; // Toward the horizon, one pixel may be a mile.
constexpr std::size_t dabsInTrail = 160;

} // namespace

QString BrushTool::hint() const {
    const QString size = tr("[ and ]: size");
    switch (m_brush) {
    case Brush::Raise:
        return tr("Drag: raise   ·   Shift+drag: lower   ·   %1").arg(size);
    case Brush::Smooth:
        return tr("Drag: smooth   ·   %1").arg(size);
    case Brush::Flatten:
        return tr("Drag: level to the height where it begins   ·   %1").arg(size);
    case Brush::Ground:
        return tr("Drag: paint the ground   ·   %1").arg(size);
    case Brush::Hole:
        return tr("Drag: cut a hole   ·   Shift+drag: fill it   ·   %1").arg(size);
    case Brush::Burn:
        return tr("Drag: char the ground and its plants   ·   Shift+drag: restore   ·   %1").arg(size);
    default:
        if (!settings().mask.empty()) {
            return tr("Drag: paint the mask %1   ·   Shift+drag: the opposite   ·   %2")
                .arg(QString::fromStdString(settings().mask), size);
        }
        if (document().currentLayer() == ForestItem::none) {
            return tr("Add a layer to paint its density");
        }
        return (settings().density < 0.5F ? tr("Drag: thin out %1   ·   Shift+drag: restore   ·   %2")
                                          : tr("Drag: sow %1   ·   Shift+drag: clear   ·   %2"))
            .arg(QString::fromStdString(document().forest().layers[document().currentLayer()].name), size);
    }
}

int BrushTool::paintedLayer() const {
    return m_brush == Brush::Density && settings().mask.empty() ? document().currentLayer() : ForestItem::none;
}

QString BrushTool::title() const {
    switch (m_stroke.brush) {
    case Brush::Ground:
        return tr("Paint the Ground");
    case Brush::Hole:
        return tr("Cut a Hole");
    case Brush::Fill:
        return tr("Fill a Hole");
    case Brush::Density:
        return settings().mask.empty() ? tr("Paint the Density") : tr("Paint a Mask");
    case Brush::Burn:
        return tr("Paint a Burn");
    default:
        return tr("Sculpt");
    }
}

Stroke BrushTool::newStroke(float groundHeight, bool isOpposite) const {
    Stroke stroke{.brush = m_brush, .radius = settings().radius, .strength = settings().strength};
    switch (m_brush) {
    case Brush::Raise:
        stroke.brush = isOpposite ? Brush::Lower : Brush::Raise;
        break;
    case Brush::Hole:
        stroke.brush = isOpposite ? Brush::Fill : Brush::Hole;
        stroke.strength = 1;
        break;
    case Brush::Flatten:
        stroke.value = toCentimetres(groundHeight);
        break;
    case Brush::Burn:
        stroke.value = isOpposite ? 0 : 1;
        break;
    case Brush::Ground:
        stroke.value = static_cast<float>(settings().ground);
        break;
    case Brush::Density:
        stroke.value = isOpposite ? (settings().density < 0.5F ? 1.0F : 0.0F) : settings().density;
        stroke.layer =
            settings().mask.empty() ? document().forest().layers[document().currentLayer()].name : settings().mask;
        break;
    default:
        break;
    }
    return stroke;
}

bool BrushTool::press(const MapView& view, MapPointer pointer) {
    const std::optional<Vec2> place = view.groundAt(pointer.at);
    if (!place || (m_brush == Brush::Density && document().currentLayer() == ForestItem::none)) {
        return false;
    }
    m_before = view.forest;
    m_stroke = newStroke(view.terrain().heightAt(*place), pointer.hasShift);
    m_stroke.dabs = {toCentimetres(*place)};
    m_strokeNumber = document().forest().strokes.size();
    store();
    return true;
}

void BrushTool::drag(const MapView& view, MapPointer pointer) {
    const std::optional<Vec2> place = MapView{m_before, view.camera, view.size}.groundAt(pointer.at);
    if (!place) {
        return;
    }
    const Vec2 last = m_stroke.dabs.back();
    const float steps = glm::distance(last, *place) / m_stroke.radius * dabsPerRadius;
    if (steps > longestLeapInDabs) {
        m_stroke.dabs.push_back(toCentimetres(*place));
    } else {
        for (int step = 1; step <= floorToInt(steps); ++step) {
            m_stroke.dabs.push_back(toCentimetres(lerp(last, *place, static_cast<float>(step) / steps)));
        }
    }
    if (steps >= 1) {
        store();
    }
}

void BrushTool::store() {
    document().editInGesture(title(), [this](ForestSpec& forest) {
        m_strokeNumber = std::min(m_strokeNumber, forest.strokes.size()); // An undo may come in between.
        forest.strokes.resize(m_strokeNumber);
        forest.strokes.push_back(m_stroke);
    });
}

void BrushTool::release() {
    m_before.reset();
    document().finishGesture();
}

void BrushTool::paint(QPainter& painter, const MapView& view, std::optional<QPointF> hover) const {
    const MapView start{m_before ? m_before : view.forest, view.camera, view.size};
    const auto endsWithStroke = [this](const ForestSpec& forest) {
        return !forest.strokes.empty() && forest.strokes.back() == m_stroke;
    };
    // The trail answers at once, and stays for as long as a slow device takes to show the effect.
    if (m_before || (endsWithStroke(document().forest()) && !endsWithStroke(view.forest->spec))) {
        QPainterPath trail;
        trail.setFillRule(Qt::WindingFill);
        const std::size_t count = m_stroke.dabs.size();
        for (std::size_t i = count > dabsInTrail ? count - dabsInTrail : 0; i < count; ++i) {
            trail.addPath(start.ring(m_stroke.dabs[i], m_stroke.radius));
        }
        painter.fillPath(trail, QColor(255, 255, 255, 48));
    }
    if (const std::optional<Vec2> place = hover ? start.groundAt(*hover) : std::nullopt) {
        paintLine(painter, start.ring(*place, settings().radius), brushColor);
        painter.strokePath(start.ring(*place, settings().radius / 2), QPen(QColor(255, 255, 255, 110), 1));
    }
}

} // namespace coppice

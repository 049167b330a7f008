#include "app/forest/tools/curve_tool.h"

#include "app/forest/forest_document.h"
#include "app/forest/forest_editing.h"
#include "app/forest/overlays.h"
#include "core/terrain/map_shapes.h"

#include <QKeyEvent>
#include <QPainter>

namespace coppice {
namespace {

constexpr double handlePixels = 9;
constexpr double freehandPixels = 45;

bool isNear(const MapView& view, Vec2 place, QPointF pixel, double distance) {
    const std::optional<QPointF> shown = view.pixelOf(place);
    return shown && QLineF(*shown, pixel).length() < distance;
}

} // namespace

QString CurveTool::hint() const {
    if (!m_points.empty()) {
        return tr("Double click or Enter: finish   ·   Backspace: take a point back   ·   Esc: give up");
    }
    return !m_area                         ? tr("Click along the road's way, or drag to draw it")
           : *m_area == AreaKind::Clearing ? tr("Click around the clearing, or drag to draw it")
                                           : tr("Click around the region, or drag to draw it");
}

bool CurveTool::hasEnoughPoints() const {
    return std::ssize(m_points) >= fewestPoints(m_area ? ForestItem::Kind::Area : ForestItem::Kind::Road);
}

bool CurveTool::closesAt(const MapView& view, QPointF pixel) const {
    return m_area && hasEnoughPoints() && isNear(view, m_points.front(), pixel, handlePixels);
}

void CurveTool::extend(const MapView& view, QPointF pixel, double leastPixels) {
    const std::optional<Vec2> place = view.groundAt(pixel);
    if (place && (m_points.empty() || !isNear(view, m_points.back(), pixel, leastPixels))) {
        m_points.push_back(toCentimetres(*place));
    }
}

bool CurveTool::press(const MapView& view, MapPointer pointer) {
    m_isOneDrag = m_points.empty();
    closesAt(view, pointer.at) ? finish() : extend(view, pointer.at, handlePixels);
    return true;
}

void CurveTool::drag(const MapView& view, MapPointer pointer) {
    if (!m_points.empty()) {
        extend(view, pointer.at, freehandPixels);
    }
}

void CurveTool::release() {
    if (m_isOneDrag && hasEnoughPoints()) {
        finish();
    }
}

bool CurveTool::doubleClick(const MapView& view, MapPointer pointer) {
    if (!m_points.empty()) {
        extend(view, pointer.at, handlePixels);
    }
    if (hasEnoughPoints()) {
        finish();
    }
    return true;
}

bool CurveTool::takesKey(const QKeyEvent& key) const {
    const std::array keys{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Escape, Qt::Key_Backspace, Qt::Key_Delete};
    return !m_points.empty() && (key.matches(QKeySequence::Undo) || std::ranges::count(keys, key.key()) > 0);
}

void CurveTool::pressKey(const QKeyEvent& key) {
    if (key.key() == Qt::Key_Escape) {
        m_points.clear();
    } else if (key.key() != Qt::Key_Return && key.key() != Qt::Key_Enter) {
        m_points.pop_back();
    } else if (hasEnoughPoints()) {
        finish();
    }
}

void CurveTool::finish() {
    if (hasEnoughPoints()) {
        const bool isClearing = m_area == AreaKind::Clearing;
        const QString title = !m_area ? tr("Draw a Road") : (isClearing ? tr("Draw a Clearing") : tr("Draw a Region"));
        document().editItems(title, [&](ForestSpec& forest) {
            if (m_area) {
                return addArea(forest, {(isClearing ? tr("clearing") : tr("region")).toStdString(), *m_area, m_points});
            }
            return addRoad(forest, {.name = tr("road").toStdString(),
                                    .width = settings().roadWidth,
                                    .ground = settings().ground,
                                    .points = m_points});
        });
    }
    m_points.clear();
}

void CurveTool::paint(QPainter& painter, const MapView& view, std::optional<QPointF> hover) const {
    if (m_points.empty()) {
        return;
    }
    const bool closes = hover && closesAt(view, *hover);
    std::vector<Vec2> points = m_points;
    if (const std::optional<Vec2> place = hover && !closes ? view.groundAt(*hover) : std::nullopt;
        place && !isNear(view, points.back(), *hover, handlePixels)) {
        points.push_back(*place);
    }
    if (points.size() > 1) {
        const bool isClosed = m_area && points.size() > 2;
        const std::vector<Vec2> line = curveThrough(points, isClosed);
        paintLine(painter, m_area ? view.draped(line, isClosed) : roadEdges(view, line, settings().roadWidth),
                  brushColor);
    }
    for (const Vec2& point : m_points) {
        if (const std::optional<QPointF> pixel = view.pixelOf(point)) {
            paintHandle(painter, *pixel, closes && point == m_points.front() ? selectionColor : Qt::white, 4.5);
        }
    }
}

} // namespace coppice

#include "app/forest/tools/curve_tool.h"

#include "app/forest/forest_document.h"
#include "app/forest/forest_editing.h"
#include "app/forest/overlays.h"
#include "core/terrain/map_shapes.h"

#include "core/base/limits.h"
#include "core/forest/renaming.h"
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

/// Pebbles, which it adds to a forest that has none.
int bedGroundOf(ForestSpec& forest) {
    if (!forest.cover.stack.empty() || forest.grounds.size() == limits::grounds) {
        return Bed().ground;
    }
    if (std::ranges::count(forest.grounds, GroundKind::Pebbles, &Ground::kind) == 0) {
        forest.grounds.push_back({.name = freeName(ForestTool::tr("pebbles").toStdString(), namesIn(forest.grounds)),
                                  .kind = GroundKind::Pebbles,
                                  .size = 3});
    }
    return static_cast<int>(std::ranges::find(forest.grounds, GroundKind::Pebbles, &Ground::kind) -
                            forest.grounds.begin());
}

} // namespace

QString CurveTool::hint() const {
    if (!m_points.empty()) {
        return tr("Double click or Enter: finish   ·   Backspace: take a point back   ·   Esc: give up");
    }
    const std::array hints{
        tr("Click around the clearing, or drag to draw it"), tr("Click around the region, or drag to draw it"),
        tr("Click around the lake's shore, or drag to draw it"), tr("Click along the road's way, or drag to draw it"),
        tr("Click along the river from its source down, or drag to draw it")};
    return hints[static_cast<std::size_t>(m_shape)];
}

bool CurveTool::hasEnoughPoints() const {
    return std::ssize(m_points) >= fewestPoints(isArea() ? ForestItem::Kind::Area : ForestItem::Kind::Road);
}

bool CurveTool::closesAt(const MapView& view, QPointF pixel) const {
    return isArea() && hasEnoughPoints() && isNear(view, m_points.front(), pixel, handlePixels);
}

void CurveTool::extend(const MapView& view, QPointF pixel, double leastPixels) {
    const std::optional<Vec2> place = view.groundAt(pixel);
    if (place && (m_points.empty() || !isNear(view, m_points.back(), pixel, leastPixels))) {
        m_points.push_back(toCentimetres(*place));
    }
}

bool CurveTool::press(const MapView& view, MapPointer pointer) {
    m_isOneDrag = m_points.empty();
    m_awaitsGround = m_isOneDrag && !view.groundAt(pointer.at);
    closesAt(view, pointer.at) ? finish() : extend(view, pointer.at, handlePixels);
    return true;
}

void CurveTool::drag(const MapView& view, MapPointer pointer) {
    if (!m_points.empty() || m_awaitsGround) {
        extend(view, pointer.at, freehandPixels);
        m_awaitsGround = m_points.empty();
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

ForestItem CurveTool::add(ForestSpec& forest) const {
    const std::array names{tr("clearing"), tr("region"), tr("lake"), tr("road"), tr("river")};
    const std::string name = names[static_cast<std::size_t>(m_shape)].toStdString();
    if (m_shape == Shape::Road) {
        return addRoad(forest,
                       {.name = name, .width = settings().roadWidth, .ground = settings().ground, .points = m_points});
    }
    if (m_shape == Shape::River) {
        return addRiver(forest, {name, settings().riverWidth, {.ground = bedGroundOf(forest)}, m_points});
    }
    Area area{name, static_cast<AreaKind>(m_shape), m_points};
    area.bed.ground = m_shape == Shape::Lake ? bedGroundOf(forest) : area.bed.ground;
    return addArea(forest, std::move(area));
}

void CurveTool::finish() {
    if (hasEnoughPoints()) {
        const std::array titles{tr("Draw a Clearing"), tr("Draw a Region"), tr("Draw a Lake"), tr("Draw a Road"),
                                tr("Draw a River")};
        document().editItems(titles[static_cast<std::size_t>(m_shape)],
                             [this](ForestSpec& forest) { return add(forest); });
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
        const bool isClosed = isArea() && points.size() > 2;
        const std::vector<Vec2> line = curveThrough(points, isClosed);
        paintLine(painter,
                  isArea()
                      ? view.draped(line, isClosed)
                      : roadEdges(view, line, m_shape == Shape::Road ? settings().roadWidth : settings().riverWidth),
                  brushColor);
    }
    for (const Vec2& point : m_points) {
        if (const std::optional<QPointF> pixel = view.pixelOf(point)) {
            paintHandle(painter, *pixel, closes && point == m_points.front() ? selectionColor : Qt::white, 4.5);
        }
    }
}

} // namespace coppice

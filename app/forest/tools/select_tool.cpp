#include "app/forest/tools/select_tool.h"

#include "app/forest/forest_document.h"
#include "app/forest/overlays.h"
#include "core/terrain/map_shapes.h"

#include <QKeyEvent>
#include <QPainter>

namespace coppice {
namespace {

using Kind = ForestItem::Kind;

constexpr float gripPixels = 9;

Vec2 vectorOf(QPointF pixel) {
    return Vec2(pixel.x(), pixel.y());
}

float pixelsToCurve(const MapView& view, const ForestSpec& forest, ForestItem curve, QPointF pixel) {
    const bool isClosed = curve.kind == Kind::Area;
    float nearest = std::numeric_limits<float>::max();
    for (const QPolygonF& piece :
         view.draped(curveThrough(pointsOf(forest, curve), isClosed), isClosed).toSubpathPolygons()) {
        std::vector<Vec2> line;
        std::ranges::transform(piece, std::back_inserter(line), vectorOf);
        nearest = std::min(nearest, distanceToLine(line, vectorOf(pixel)));
    }
    return nearest;
}

/// Before which of the curve's points one at `place` belongs.
int slotFor(const std::vector<Vec2>& points, bool isClosed, Vec2 place) {
    const auto count = static_cast<int>(points.size());
    int slot = count;
    float nearest = std::numeric_limits<float>::max();
    for (int i = 1; i < count + (isClosed ? 1 : 0); ++i) {
        const float distance = glm::distance(place, nearestOnSegment(points[i - 1], points[i % count], place));
        if (distance < nearest) {
            nearest = distance;
            slot = i;
        }
    }
    return slot;
}

} // namespace

QString SelectTool::hint() const {
    const ForestItem selection = document().selection();
    if (selection.isCurve()) {
        return tr("Drag a point or the line: move   ·   Double click: add a point   ·   Delete: remove");
    }
    return selection.isOnMap() && selection.kind == Kind::Prop
               ? tr("Drag it: move   ·   Delete: remove   ·   Ctrl+D: duplicate")
               : tr("Click a plant, a marker or a line: select   ·   Double click: go there");
}

std::optional<ForestItem> SelectTool::gripAt(const MapView& view, QPointF pixel) const {
    const ForestSpec& forest = document().forest();
    std::optional<ForestItem> found;
    float nearest = gripPixels;
    const auto consider = [&](ForestItem item, float distance) {
        if (distance < nearest) {
            nearest = distance;
            found = item;
        }
    };
    const auto considerHandle = [&](ForestItem item, std::optional<QPointF> foot, double height) {
        if (foot) {
            const Vec2 top = vectorOf(*foot - QPointF(0, height));
            consider(item, glm::distance(vectorOf(pixel), nearestOnSegment(vectorOf(*foot), top, vectorOf(pixel))));
        }
    };
    if (const ForestItem selection = document().selection(); selection.isCurve()) {
        const std::vector<Vec2>& points = pointsOf(forest, selection);
        for (int i = 0; i < std::ssize(points); ++i) {
            considerHandle({selection.kind, selection.index, i}, view.pixelOf(points[i]), 0);
        }
    }
    for (int i = 0; i < std::ssize(forest.props); ++i) {
        considerHandle({Kind::Prop, i}, view.pixelOf(forest.props[i]), forest.props[i].plant.empty() ? pinHeight : 0);
    }
    if (found) {
        return found;
    }
    for (const Kind kind : {Kind::Road, Kind::River, Kind::Area}) {
        for (ForestItem curve{kind, 0}; curve.index < siblingCount(forest, curve); ++curve.index) {
            consider(curve, pixelsToCurve(view, forest, curve, pixel));
        }
    }
    return found;
}

bool SelectTool::press(const MapView& view, MapPointer pointer) {
    const ForestSpec& forest = document().forest();
    const ForestItem selection = document().selection();
    std::optional<ForestItem> grip = gripAt(view, pointer.at);
    if (!grip && selection.kind == Kind::Prop && view.plantAt(pointer.at) == selection) {
        grip = selection;
    }
    // A whole curve moves only once it is selected, or an orbit that began on a road would drag it off.
    if (!grip || (grip->isCurve() && grip->whole() != selection.whole())) {
        return false;
    }
    m_held = *grip;
    m_before = view.forest;
    if (m_held.kind == Kind::Prop) {
        m_places = {{forest.props[m_held.index].x, forest.props[m_held.index].z}};
        m_anchor = m_places.front();
    } else {
        m_places = pointsOf(forest, m_held);
        m_anchor =
            m_held == m_held.whole() ? view.groundAt(pointer.at).value_or(m_places.front()) : m_places[m_held.part];
    }
    m_fromPointer = view.pixelOf(m_anchor).value_or(pointer.at) - pointer.at;
    document().select(m_held);
    return true;
}

void SelectTool::drag(const MapView& view, MapPointer pointer) {
    const std::optional<Vec2> place = MapView{m_before, view.camera, view.size}.groundAt(pointer.at + m_fromPointer);
    if (!place || document().selection() != m_held) {
        return;
    }
    std::vector<Vec2> moved = m_places;
    for (int i = 0; i < std::ssize(moved); ++i) {
        if (m_held.part == ForestItem::none || m_held.part == i) {
            moved[i] = toCentimetres(moved[i] + *place - m_anchor);
        }
    }
    document().editInGesture(tr("Move"), [&](ForestSpec& forest) {
        if (m_held.isCurve()) {
            pointsOf(forest, m_held) = moved;
        } else {
            forest.props[m_held.index].x = moved.front().x;
            forest.props[m_held.index].z = moved.front().y;
        }
    });
}

void SelectTool::release() {
    m_before.reset();
    document().finishGesture();
}

void SelectTool::click(const MapView& view, MapPointer pointer) {
    const std::optional<ForestItem> grip = gripAt(view, pointer.at);
    const ForestItem behind{view.groundAt(pointer.at) ? Kind::Terrain : Kind::Forest};
    document().select(grip ? *grip : view.plantAt(pointer.at).value_or(behind));
}

bool SelectTool::doubleClick(const MapView& view, MapPointer pointer) {
    const std::optional<ForestItem> grip = gripAt(view, pointer.at);
    const std::optional<Vec2> place = view.groundAt(pointer.at);
    if (!grip || !grip->isCurve() || *grip != grip->whole() || !place) {
        return false;
    }
    return document().editItems(tr("Add a Point"), [&](ForestSpec& forest) {
        std::vector<Vec2>& points = pointsOf(forest, *grip);
        const int slot = slotFor(points, grip->kind == Kind::Area, *place);
        points.insert(points.begin() + slot, toCentimetres(*place));
        return ForestItem{grip->kind, grip->index, slot};
    });
}

bool SelectTool::takesKey(const QKeyEvent& key) const {
    return key.key() == Qt::Key_Escape && document().selection().isOnMap();
}

void SelectTool::pressKey(const QKeyEvent& /*key*/) {
    document().select({});
}

void SelectTool::paint(QPainter& painter, const MapView& view, std::optional<QPointF> hover) const {
    const std::optional<ForestItem> grip = hover && !m_before ? gripAt(view, *hover) : std::nullopt;
    if (!grip) {
        return;
    }
    const ForestSpec& forest = document().forest();
    if (grip->isCurve() && *grip == grip->whole()) {
        const bool isClosed = grip->kind == Kind::Area;
        painter.strokePath(view.draped(curveThrough(pointsOf(forest, *grip), isClosed), isClosed),
                           QPen(QColor(255, 255, 255, 110), 5));
    } else if (const std::optional<QPointF> pixel = grip->isCurve() ? view.pixelOf(pointsOf(forest, *grip)[grip->part])
                                                                    : view.pixelOf(forest.props[grip->index])) {
        QPainterPath halo;
        halo.addEllipse(*pixel, 9, 9);
        paintLine(painter, halo, brushColor, 1.2);
    }
}

} // namespace coppice

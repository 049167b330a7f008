#include "app/forest/overlays.h"

#include "core/forest/scatter/scatter.h"
#include "core/terrain/map_shapes.h"

#include <QPainter>

namespace coppice {
namespace {

using Kind = ForestItem::Kind;

constexpr QColor rimColor(12, 14, 16, 90);
constexpr QColor roadColor(240, 226, 200);
constexpr QColor clearingColor(255, 170, 140);
constexpr QColor regionColor(140, 205, 255);
constexpr QColor waterColor(90, 220, 235);
constexpr QColor markerColor(96, 176, 240);
constexpr QColor treeColor(200, 236, 180);
// Past these a picture would be all labels, and slow to paint.
constexpr int mostLabels = 120;
constexpr int mostProps = 2000;
constexpr int mostSectorLines = 48;

void paintLabel(QPainter& painter, QPointF centre, const QString& text, const QColor& color) {
    if (text.isEmpty()) {
        return;
    }
    const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, 180);
    QRectF box(0, 0, painter.fontMetrics().horizontalAdvance(shown) + 10, painter.fontMetrics().height() + 2);
    box.moveCenter(centre);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 18, 20, 170));
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(QColor(color.rgb()));
    painter.drawText(box, Qt::AlignCenter, shown);
}

void paintPin(QPainter& painter, QPointF foot, const QColor& color) {
    const QPointF head = foot - QPointF(0, pinHeight);
    QPainterPath pin(foot);
    pin.arcTo(QRectF(head - QPointF(8, 8), QSizeF(16, 16)), -22, 224);
    pin.closeSubpath();
    painter.setPen(QPen(QColor(12, 14, 16, 200), 1.2));
    painter.setBrush(color);
    painter.drawPath(pin);
    paintHandle(painter, head, Qt::white, 3);
}

void paintCurve(QPainter& painter, const MapView& view, const ForestSpec& forest, ForestItem item,
                ForestItem selection) {
    const bool isLine = item.kind != Kind::Area;
    const std::vector<Vec2>& points = pointsOf(forest, item);
    const std::vector<Vec2> line = curveThrough(points, !isLine);
    const QPainterPath path = view.draped(line, !isLine);
    if (item != selection.whole()) {
        constexpr std::array areaColors{clearingColor, regionColor, waterColor};
        const QColor lineColor = item.kind == Kind::Road ? roadColor : waterColor;
        paintLine(painter, path,
                  isLine ? lineColor : areaColors[static_cast<std::size_t>(forest.areas[item.index].kind)], 1.2);
        return;
    }
    QColor faint = selectionColor;
    faint.setAlpha(isLine ? 150 : 36);
    if (isLine) {
        const float width = item.kind == Kind::Road ? forest.roads[item.index].width : forest.rivers[item.index].width;
        painter.strokePath(roadEdges(view, line, width), QPen(faint, 1));
    } else if (path.toSubpathPolygons().size() == 1) {
        painter.fillPath(path, faint);
    }
    paintLine(painter, path, selectionColor, 2);
    for (int i = 0; i < std::ssize(points); ++i) {
        if (const std::optional<QPointF> pixel = view.pixelOf(points[i])) {
            paintHandle(painter, *pixel, i == selection.part ? selectionColor : Qt::white,
                        i == selection.part ? 6 : 4.5);
        }
    }
}

void paintProp(QPainter& painter, QPointF foot, const Prop& prop, bool isSelected, bool hasLabel) {
    const bool isMarker = prop.plant.empty();
    const QColor color = isSelected ? selectionColor : (isMarker ? markerColor : treeColor);
    isMarker ? paintPin(painter, foot, color) : paintHandle(painter, foot, color, isSelected ? 5.5 : 3.5);
    if (hasLabel) {
        paintLabel(painter, foot + QPointF(0, isMarker ? -pinHeight - 20 : 18), QString::fromStdString(prop.className),
                   isSelected ? selectionColor : Qt::white);
    }
}

} // namespace

void paintLine(QPainter& painter, const QPainterPath& line, const QColor& color, double width) {
    painter.strokePath(line, QPen(rimColor, width + 2, Qt::SolidLine, Qt::RoundCap));
    painter.strokePath(line, QPen(color, width, Qt::SolidLine, Qt::RoundCap));
}

void paintHandle(QPainter& painter, QPointF at, const QColor& color, double radius) {
    painter.setPen(QPen(QColor(12, 14, 16, 200), 1.2));
    painter.setBrush(color);
    painter.drawEllipse(at, radius, radius);
}

QPainterPath roadEdges(const MapView& view, std::span<const Vec2> line, float width) {
    QPainterPath edges;
    for (const float side : {-width / 2, width / 2}) {
        std::vector<Vec2> edge;
        for (std::size_t i = 0; i < line.size(); ++i) {
            const Vec2 along = line[std::min(i + 1, line.size() - 1)] - line[i == 0 ? 0 : i - 1];
            edge.push_back(line[i] + Vec2(-along.y, along.x) * (side / std::max(glm::length(along), 1e-6F)));
        }
        edges.addPath(view.draped(edge, false));
    }
    return edges;
}

void paintItems(QPainter& painter, const MapView& view, const ForestSpec& forest, ForestItem selection, bool showsAll) {
    for (const Kind kind : {Kind::Area, Kind::Road, Kind::River}) {
        for (ForestItem item{kind, 0}; item.index < siblingCount(forest, item); ++item.index) {
            if (showsAll || item == selection.whole()) {
                paintCurve(painter, view, forest, item, selection);
            }
        }
    }
    const QRectF picture = QRectF({}, view.size).adjusted(-60, -30, 60, 60);
    int painted = 0;
    for (const Prop& prop : forest.props) {
        const std::optional<QPointF> foot = showsAll || prop.plant.empty() ? view.pixelOf(prop) : std::nullopt;
        if (foot && picture.contains(*foot) && ++painted <= mostProps) {
            paintProp(painter, *foot, prop, false, painted <= mostLabels);
        }
    }
    if (selection.kind == Kind::Correction && selection.isMember()) {
        const Correction& correction = forest.corrections[selection.index];
        QPainterPath ring = view.ring(correction.place(), 1.5F);
        ring.addPath(view.draped(std::array{correction.origin(), correction.place()}, false));
        paintLine(painter, ring, selectionColor);
    }
    if (selection.kind == Kind::Prop && selection.isMember()) {
        const Prop& prop = forest.props[selection.index];
        const Vec2 place(prop.x, prop.z);
        const float radius = std::max(prop.footprint * prop.scale, 0.5F);
        const Vec2 turn = onCircle(radians(prop.yaw));
        QPainterPath ring = view.ring(place, radius);
        ring.addPath(view.draped(std::array{place, place + radius * Vec2(turn.y, turn.x)}, false));
        paintLine(painter, ring, selectionColor);
        if (const std::optional<QPointF> foot = view.pixelOf(prop)) {
            paintProp(painter, *foot, prop, true, true);
        }
    }
}

void paintCorrections(QPainter& painter, const MapView& view) {
    const std::vector<Correction>& corrections = view.forest->spec.corrections;
    const QRectF picture({}, view.size);
    int painted = 0;
    for (std::size_t i = 0; i < corrections.size() && painted < mostProps; ++i) {
        const std::optional<QPointF> foot = view.pixelOf(corrections[i].place());
        if (!foot || !picture.contains(*foot)) {
            continue;
        }
        ++painted;
        const QColor color = std::ranges::binary_search(view.forest->placements->orphans, i) ? goneColor : treeColor;
        if (corrections[i].isRemoved) {
            QPainterPath cross(*foot - QPointF(4, 4));
            cross.lineTo(*foot + QPointF(4, 4));
            cross.moveTo(*foot + QPointF(-4, 4));
            cross.lineTo(*foot + QPointF(4, -4));
            paintLine(painter, cross, color);
        } else {
            paintHandle(painter, *foot, color, 3.5);
        }
    }
}

void paintSectors(QPainter& painter, const MapView& view) {
    const float side = view.forest->spec.sectorSize;
    const Vec2 size = view.terrain().size();
    // Of very many, those about the middle of the view.
    const Vec2 middle = view.groundAt(QRectF({}, view.size).center()).value_or(size / 2.0F);
    const glm::ivec2 counts = sectorCounts(view.forest->spec, view.terrain());
    const glm::ivec2 first =
        glm::max(glm::min(glm::ivec2(middle / side) - mostSectorLines / 2, counts - mostSectorLines), 0);
    const glm::ivec2 end = glm::min(first + mostSectorLines, counts);
    const auto corner = [&](int x, int z) { return glm::min(Vec2(x, z) * side, size); };
    QPainterPath lines;
    for (int x = first.x; x <= end.x; ++x) {
        lines.addPath(view.draped(std::array{corner(x, first.y), corner(x, end.y)}, false));
    }
    for (int z = first.y; z <= end.y; ++z) {
        lines.addPath(view.draped(std::array{corner(first.x, z), corner(end.x, z)}, false));
    }
    painter.strokePath(lines, QPen(QColor(255, 255, 255, 170), 1));
    for (int z = first.y; z < end.y; ++z) {
        for (int x = first.x; x < end.x; ++x) {
            const Vec3 centre = view.terrain().pointAt((corner(x, z) + corner(x + 1, z + 1)) / 2.0F);
            const std::optional<QPointF> pixel = view.pixelOf(centre);
            if (pixel && glm::distance(centre, view.camera.eye) < 9 * side) {
                paintLabel(painter, *pixel, QString("%1,%2").arg(x).arg(z), Qt::white);
            }
        }
    }
}

} // namespace coppice

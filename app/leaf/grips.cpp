#include "app/leaf/grips.h"

#include "core/plant/leaf/mask.h"

#include <QCoreApplication>
#include <QPainter>

namespace coppice {
namespace {

using Kind = Grip::Kind;

constexpr float boxMargin = 16;
// More handles than this are a thicket.
constexpr std::size_t mostWithHandles = 12;

QString nameOf(Kind marker) {
    return marker == Kind::Stalk ? QCoreApplication::translate("coppice", "Stalk")
                                 : QCoreApplication::translate("coppice", "Tip");
}

} // namespace

Bounds Grips::selectionBounds() const {
    Bounds bounds;
    const NodeSet segments = segmentsWithin(outline, selection);
    for (const NodeId id : selection) {
        for (int step = 0; step < (segments.contains(id) ? 8 : 1); ++step) {
            bounds.add(Vec3(outline.contours[id.contour].pointAt(id.node, static_cast<float>(step) / 8), 0));
        }
    }
    return bounds;
}

void Grips::addBox(std::vector<Grip>& grips) const {
    const Bounds box = selectionBounds();
    const Vec2 centre(box.centre());
    const Vec2 half = Vec2(box.size()) / 2.0F + boxMargin / view.scale;
    for (const float y : {-1.0F, 0.0F, 1.0F}) {
        for (const float x : {-1.0F, 0.0F, 1.0F}) {
            if (x != 0 || y != 0) {
                grips.push_back({.kind = Kind::Scale, .point = centre + half * Vec2(x, y), .corner = {x, y}});
            }
        }
    }
    grips.push_back({Kind::Turn, centre + Vec2(half.x + 24 / view.scale, 0)});
}

std::vector<Grip> Grips::points() const {
    std::vector<Grip> grips;
    if (selection.size() > 1) {
        addBox(grips);
    }
    for (const NodeId id : selection.size() <= mostWithHandles ? selection : NodeSet()) {
        const Contour& contour = outline.contours[id.contour];
        // Also the far handles of the two segments, since they shape the same curves.
        for (const auto& [node, side] : {std::pair{id.node, Side::Before},
                                         {id.node, Side::After},
                                         {contour.before(id.node), Side::After},
                                         {contour.after(id.node), Side::Before}}) {
            if (const std::optional<Vec2> handle = handleOf(contour, node, side)) {
                grips.push_back({Kind::Handle, *handle, {id.contour, node}, side});
            }
        }
    }
    for (const NodeId id : allNodes(outline)) {
        grips.push_back({Kind::Node, pointOf(outline, id), id});
    }
    return grips;
}

Grip Grips::segmentAt(Vec2 point) const {
    Grip found;
    float nearest = 0.75F * CanvasView::grip / view.scale;
    const int steps = outline.nodeCount() > 500 ? 4 : 32;
    for (const NodeId id : allNodes(outline)) {
        Vec2 from = pointOf(outline, id);
        for (int step = 1; step <= steps; ++step) {
            const Vec2 to =
                outline.contours[id.contour].pointAt(id.node, static_cast<float>(step) / static_cast<float>(steps));
            const float share = nearestShare(point, from, to);
            const Vec2 onIt = glm::mix(from, to, share);
            if (glm::distance(point, onIt) < nearest) {
                nearest = glm::distance(point, onIt);
                found = {.kind = Kind::Segment,
                         .point = onIt,
                         .node = id,
                         .t = (static_cast<float>(step - 1) + share) / static_cast<float>(steps)};
            }
            from = to;
        }
    }
    return found;
}

Grip Grips::at(Vec2 point) const {
    Grip found;
    for (const Grip& grip : points()) {
        if (view.isNear(point, grip.point) &&
            (found.kind == Kind::Nothing || glm::distance(point, grip.point) <= glm::distance(point, found.point))) {
            found = grip;
        }
    }
    for (const Kind marker : {Kind::Stalk, Kind::Tip}) {
        if (found.kind == Kind::Nothing && tagOf(marker).contains(toQt(view.toPixel(point)))) {
            found = {marker, marker == Kind::Stalk ? outline.stalk : outline.tip};
        }
    }
    found = found.kind == Kind::Nothing ? segmentAt(point) : found;
    // Only a wholly selected contour has a body: elsewhere a drag must be free to begin a box.
    for (std::size_t i = outline.contours.size(); i-- > 0 && found.kind == Kind::Nothing;) {
        const auto held = std::distance(selection.lower_bound({i, 0}), selection.lower_bound({i + 1, 0}));
        if (held == std::ssize(outline.contours[i].nodes) &&
            toQt(std::vector{outline.contours[i]}).contains(toQt(point))) {
            found = {Kind::Body, point, {i, 0}};
        }
    }
    return found;
}

QRectF Grips::tagOf(Kind marker) const {
    const Vec2 at = marker == Kind::Stalk ? outline.stalk : outline.tip;
    const Vec2 outward = unitOr(2.0F * at - outline.stalk - outline.tip, Vec2(0, 1));
    const QFontMetricsF font{QFont()};
    QRectF tag({}, font.size(0, nameOf(marker)) + QSizeF(16, 4));
    tag.moveCenter(toQt(view.toPixel(at) + outward * (24.0F + Vec2(tag.width(), tag.height()) / 2.0F)));
    return tag;
}

void Grips::paintMarker(QPainter& painter, Kind marker, bool isHovered) const {
    const QColor color = QColor(marker == Kind::Stalk ? 0xc9955c : 0x86c06a).lighter(isHovered ? 125 : 100);
    const QPointF at = toQt(view.toPixel(marker == Kind::Stalk ? outline.stalk : outline.tip));
    const QRectF tag = tagOf(marker);
    painter.setPen(QPen(color, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(at, 7.5, 7.5);
    painter.drawLine(at, tag.center());
    painter.setBrush(color);
    painter.drawRoundedRect(tag, tag.height() / 2, tag.height() / 2);
    painter.setPen(QColor(0x15171a));
    painter.drawText(tag, Qt::AlignCenter, nameOf(marker));
}

void Grips::paint(QPainter& painter, const Grip& hovered) const {
    for (const Kind marker : {Kind::Stalk, Kind::Tip}) {
        paintMarker(painter, marker, hovered.kind == marker);
    }
    const std::vector<Grip> grips = points();
    if (selection.size() > 1) {
        painter.setPen(QPen(marks::selected, 1, Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(QRectF(toQt(view.toPixel(grips[0].point)), toQt(view.toPixel(grips[7].point))));
        painter.drawLine(toQt(view.toPixel(grips[4].point)), toQt(view.toPixel(grips[8].point)));
    }
    const float usual = outline.nodeCount() > 80 ? 2.5F : 4;
    const QRect visible = painter.window();
    QPoint last(-9, -9);
    for (const Grip& grip : grips) {
        const Vec2 at = view.toPixel(grip.point);
        const float growth = grip.isSameProp(hovered) ? 1.5F : 0;
        if (grip.kind == Kind::Handle) {
            marks::drawHandle(painter, view.toPixel(pointOf(outline, grip.node)), at);
        } else if (grip.kind != Kind::Node) {
            marks::drawNode(painter, at, grip.kind == Kind::Turn, marks::handle,
                            (grip.kind == Kind::Turn ? 5.0F : 3.0F) + growth);
        } else if (visible.contains(toQt(at).toPoint()) &&
                   (grips.size() < 500 || (toQt(at).toPoint() - last).manhattanLength() > 5)) {
            last = toQt(at).toPoint();
            marks::drawNode(painter, at, isSmooth(outline.contours[grip.node.contour], grip.node.node),
                            selection.contains(grip.node) ? marks::selected : marks::line, usual + growth);
        }
    }
    if (hovered.kind == Kind::Segment) {
        marks::drawNode(painter, view.toPixel(hovered.point), true, marks::selected, 2.5F);
    }
}

} // namespace coppice

#pragma once

#include "app/leaf/canvas_view.h"

#include <QRectF>
#include <QString>

namespace coppice {

/// Something on the canvas that the pointer can take hold of.
struct Grip {
    enum class Kind { Nothing, Node, Handle, Segment, Body, Stalk, Tip, Scale, Turn };

    Kind kind = Kind::Nothing;
    Vec2 point{0}; ///< In the drawing.
    NodeId node;   ///< For a segment, the node that it leaves; for a body, any of its contour.
    Side side = Side::After;
    float t = 0;    ///< Along a segment.
    Vec2 corner{0}; ///< Of the box that scales: -1, 0 or 1 each way.

    [[nodiscard]] bool isSameProp(const Grip& other) const {
        return kind == other.kind && node == other.node && side == other.side && corner == other.corner;
    }
};

/// Finds and draws the grips of an outline and its selection, so that what is seen is what can be held.
struct Grips {
    const LeafOutline& outline;
    const NodeSet& selection;
    const CanvasView& view;

    [[nodiscard]] Grip at(Vec2 point) const;
    void paint(QPainter& painter, const Grip& hovered) const;
    [[nodiscard]] Bounds selectionBounds() const;

private:
    /// All but the segments, bodies and markers. Later ones lie on top.
    [[nodiscard]] std::vector<Grip> points() const;
    void addBox(std::vector<Grip>& grips) const;
    [[nodiscard]] Grip segmentAt(Vec2 point) const;
    [[nodiscard]] QRectF tagOf(Grip::Kind marker) const;
    void paintMarker(QPainter& painter, Grip::Kind marker, bool isHovered) const;
};

} // namespace coppice

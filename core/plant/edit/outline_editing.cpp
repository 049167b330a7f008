#include "core/plant/edit/outline_editing.h"

#include <algorithm>
#include <ranges>

namespace coppice {
namespace {

constexpr Side opposite(Side side) {
    return side == Side::Before ? Side::After : Side::Before;
}

std::size_t segmentAt(const Contour& contour, std::size_t node, Side side) {
    return side == Side::After ? node : contour.before(node);
}

Vec2 neighbourOf(const Contour& contour, std::size_t node, Side side) {
    return contour.nodes[side == Side::After ? contour.after(node) : contour.before(node)].point;
}

/// The direction in which the contour leaves a node on one side.
Vec2 headingOf(const Contour& contour, std::size_t node, Side side) {
    const Vec2 neighbour = neighbourOf(contour, node, side);
    return unitOr(handleOf(contour, node, side).value_or(neighbour) - contour.nodes[node].point, Vec2(0));
}

void setHandle(Contour& contour, std::size_t node, Side side, Vec2 to) {
    PathNode& segment = contour.nodes[segmentAt(contour, node, side)];
    segment.first = side == Side::After || segment.segment == Segment::Quadratic ? to : segment.first;
    segment.second = side == Side::Before || segment.segment == Segment::Quadratic ? to : segment.second;
}

void removeNode(Contour& contour, std::size_t node) {
    const std::size_t before = contour.before(node);
    PathNode& from = contour.nodes[before];
    const PathNode& gone = contour.nodes[node];
    if (from.segment != Segment::Line || gone.segment != Segment::Line) {
        setSegment(contour, before, Segment::Cubic);
        setSegment(contour, node, Segment::Cubic);
        // Undoes a split exactly: the handles of a split node tell where on the curve it was made.
        const Vec2 end = neighbourOf(contour, node, Side::After);
        const Vec2 reach(glm::distance(from.second, gone.point), glm::distance(gone.point, gone.first));
        const float t = std::clamp(reach.x / (reach.x + reach.y + 1e-12F), 0.15F, 0.85F);
        const float longest = 2 * (glm::distance(from.point, gone.point) + glm::distance(gone.point, end));
        const auto stretched = [longest](Vec2 handle, float share) {
            return handle * std::min(1 / share, longest / (glm::length(handle) + 1e-12F));
        };
        from.first = from.point + stretched(from.first - from.point, t);
        from.second = end + stretched(gone.second - end, 1 - t);
    }
    contour.nodes.erase(contour.nodes.begin() + static_cast<std::ptrdiff_t>(node));
}

} // namespace

NodeSet allNodes(const LeafOutline& outline) {
    NodeSet nodes;
    for (std::size_t contour = 0; contour < outline.contours.size(); ++contour) {
        for (std::size_t node = 0; node < outline.contours[contour].nodes.size(); ++node) {
            nodes.insert(nodes.end(), {contour, node});
        }
    }
    return nodes;
}

NodeSet segmentsWithin(const LeafOutline& outline, const NodeSet& nodes) {
    NodeSet segments = nodes;
    std::erase_if(segments, [&](NodeId id) {
        return !nodes.contains({id.contour, outline.contours[id.contour].after(id.node)});
    });
    return segments;
}

std::optional<Vec2> handleOf(const Contour& contour, std::size_t node, Side side) {
    const PathNode& segment = contour.nodes[segmentAt(contour, node, side)];
    if (segment.segment == Segment::Line) {
        return std::nullopt;
    }
    return side == Side::After ? segment.first : segment.second;
}

bool isSmooth(const Contour& contour, std::size_t node) {
    return (handleOf(contour, node, Side::Before) || handleOf(contour, node, Side::After)) &&
           glm::dot(headingOf(contour, node, Side::Before), headingOf(contour, node, Side::After)) < -0.988F;
}

void moveHandle(Contour& contour, std::size_t node, Side side, Vec2 to, bool alone) {
    const Vec2 point = contour.nodes[node].point;
    const std::optional<Vec2> other = handleOf(contour, node, opposite(side));
    if (other && !alone && isSmooth(contour, node) && to != point) {
        setHandle(contour, node, opposite(side), point + glm::normalize(point - to) * glm::distance(point, *other));
    }
    setHandle(contour, node, side, to);
}

void bendSegment(Contour& contour, std::size_t node, float t, Vec2 to) {
    t = std::clamp(t, 0.05F, 0.95F);
    const Vec2 pull = to - contour.pointAt(node, t);
    if (contour.nodes[node].segment == Segment::Quadratic) {
        setHandle(contour, node, Side::After, contour.nodes[node].first + pull / (2 * t * (1 - t)));
        return;
    }
    setSegment(contour, node, Segment::Cubic);
    // The least movement of the two handles that does it.
    const Vec2 weights = 3 * t * (1 - t) * Vec2(1 - t, t);
    const Vec2 shares = weights / glm::dot(weights, weights);
    const PathNode before = contour.nodes[node];
    moveHandle(contour, node, Side::After, before.first + pull * shares.x, false);
    moveHandle(contour, contour.after(node), Side::Before, before.second + pull * shares.y, false);
}

void transformNodes(LeafOutline& outline, const NodeSet& nodes, const std::function<Vec2(Vec2)>& map) {
    const float near = 2e-3F * glm::distance(outline.stalk, outline.tip);
    for (Vec2* marker : {&outline.stalk, &outline.tip}) {
        const auto holdsMarker = [&](NodeId id) { return glm::distance(pointOf(outline, id), *marker) < near; };
        if (nodes.size() == outline.nodeCount() || std::ranges::any_of(nodes, holdsMarker)) {
            *marker = map(*marker);
        }
    }
    for (const NodeId id : allNodes(outline)) {
        Contour& contour = outline.contours[id.contour];
        PathNode& node = contour.nodes[id.node];
        const float start = nodes.contains(id) ? 1 : 0;
        const float end = nodes.contains({id.contour, contour.after(id.node)}) ? 1 : 0;
        const auto follow = [&](Vec2& point, float share) {
            point = share > 0 ? glm::mix(point, map(point), share) : point;
        };
        follow(node.point, start);
        if (node.segment != Segment::Line) {
            const bool isShared = node.segment == Segment::Quadratic;
            follow(node.first, isShared ? (start + end) / 2 : start);
            follow(node.second, isShared ? (start + end) / 2 : end);
        }
    }
}

void setSegment(Contour& contour, std::size_t node, Segment kind) {
    PathNode& from = contour.nodes[node];
    const Vec2 end = neighbourOf(contour, node, Side::After);
    if (from.segment == kind) {
        return;
    }
    // The quadratic with the same middle.
    const Vec2 control = 2.0F * contour.pointAt(node, 0.5F) - (from.point + end) / 2.0F;
    const float share = kind == Segment::Cubic ? 2.0F / 3 : 1;
    from.segment = kind;
    from.first = kind == Segment::Line ? Vec2(0) : glm::mix(from.point, control, share);
    from.second = kind == Segment::Line ? Vec2(0) : glm::mix(end, control, share);
}

void makeSmooth(Contour& contour, std::size_t node) {
    if (isSmooth(contour, node) && handleOf(contour, node, Side::Before) && handleOf(contour, node, Side::After)) {
        moveHandle(contour, node, Side::After, contour.nodes[node].first, false);
        return;
    }
    const Vec2 point = contour.nodes[node].point;
    const Vec2 back = unitOr(neighbourOf(contour, node, Side::Before) - point, Vec2(0, 1));
    const Vec2 onward = unitOr(neighbourOf(contour, node, Side::After) - point, Vec2(0, 1));
    // Between only two nodes both neighbours lie the same way, and the curves must tell the direction.
    const Vec2 tangent =
        unitOr(onward - back, unitOr(headingOf(contour, node, Side::After) - headingOf(contour, node, Side::Before),
                                     {onward.y, -onward.x}));
    for (const Side side : {Side::Before, Side::After}) {
        setSegment(contour, segmentAt(contour, node, side), Segment::Cubic);
        const float reach = 0.37F * glm::distance(point, neighbourOf(contour, node, side));
        setHandle(contour, node, side, point + tangent * (side == Side::After ? reach : -reach));
    }
}

void makeCorner(Contour& contour, std::size_t node) {
    const Vec2 point = contour.nodes[node].point;
    for (const Side side : {Side::Before, Side::After}) {
        const std::size_t segment = segmentAt(contour, node, side);
        if (contour.nodes[segment].segment != Segment::Line) {
            setSegment(contour, segment, Segment::Cubic);
            // Short, but still there to be taken hold of.
            const PathNode& curve = contour.nodes[segment];
            setHandle(contour, node, side, glm::mix(point, side == Side::After ? curve.second : curve.first, 0.3F));
        }
    }
}

NodeSet insertNodes(LeafOutline& outline, const NodeSet& segments) {
    NodeSet added;
    std::vector<std::size_t> shifts(outline.contours.size());
    for (const NodeId id : segments) {
        const std::size_t node = id.node + shifts[id.contour]++;
        splitSegment(outline.contours[id.contour], node, 0.5F);
        added.insert({id.contour, node + 1});
    }
    return added;
}

void removeNodes(LeafOutline& outline, const NodeSet& nodes) {
    for (const NodeId id : std::views::reverse(nodes)) {
        removeNode(outline.contours[id.contour], id.node);
    }
    std::erase_if(outline.contours, [](const Contour& contour) {
        const auto isCurved = [](const PathNode& node) { return node.segment != Segment::Line; };
        return contour.nodes.size() < (std::ranges::any_of(contour.nodes, isCurved) ? 2 : 3);
    });
}

} // namespace coppice

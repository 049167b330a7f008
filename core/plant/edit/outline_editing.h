#pragma once

#include "core/plant/spec/leaf_outline.h"

#include <optional>
#include <set>

// What a vector program does to nodes. A node is smooth for as long as its two sides line up; nothing else says so.
namespace coppice {

struct NodeId {
    std::size_t contour = 0;
    std::size_t node = 0;

    auto operator<=>(const NodeId&) const = default;
};

using NodeSet = std::set<NodeId>;

enum class Side { Before, After };

NodeSet allNodes(const LeafOutline& outline);
inline Vec2 pointOf(const LeafOutline& outline, NodeId id) {
    return outline.contours[id.contour].nodes[id.node].point;
}
/// The segments whose two ends are among `nodes`, each named by the node that it leaves.
NodeSet segmentsWithin(const LeafOutline& outline, const NodeSet& nodes);

/// None beside a straight segment.
std::optional<Vec2> handleOf(const Contour& contour, std::size_t node, Side side);
bool isSmooth(const Contour& contour, std::size_t node);

/// At a smooth node the other handle turns with it, unless `alone`.
void moveHandle(Contour& contour, std::size_t node, Side side, Vec2 to, bool alone);
/// Pulls a segment so that its point at `t` comes to `to`.
void bendSegment(Contour& contour, std::size_t node, float t, Vec2 to);
/// Nodes take their handles along, and any marker that lies on them. All the nodes together take both markers.
void transformNodes(LeafOutline& outline, const NodeSet& nodes, const std::function<Vec2(Vec2)>& map);

/// Keeps the shape as far as the new kind can.
void setSegment(Contour& contour, std::size_t node, Segment kind);
void makeSmooth(Contour& contour, std::size_t node);
void makeCorner(Contour& contour, std::size_t node);

/// Adds a node in the middle of each segment, and returns the new nodes.
NodeSet insertNodes(LeafOutline& outline, const NodeSet& segments);
/// Curves close over the gaps. A contour that no longer encloses anything goes.
void removeNodes(LeafOutline& outline, const NodeSet& nodes);

} // namespace coppice

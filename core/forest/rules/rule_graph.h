#pragma once

#include "core/base/parameter.h"

#include <map>
#include <set>

// A layer's rules as plain data. The rest of this folder declares, edits and evaluates its nodes.

namespace coppice {

/// A point of a curve node. Its Bezier handles are absolute, like the point.
struct CurveKnot {
    Vec2 point{0};
    Vec2 before = point;
    Vec2 after = point;

    bool operator==(const CurveKnot&) const = default;
};

struct RuleNode {
    std::string id;   ///< Unique in its graph: a small letter, and then small letters, digits or '_'.
    std::string type; ///< A `NodeType`'s key.
    Vec2 position{0}; ///< Of its top left corner, in the editor's pixels.
    std::string label;
    bool isMuted = false;
    std::map<std::string, Value, std::less<>> values; ///< One for each of its type's settings.
    std::vector<CurveKnot> curve;                     ///< By x, never falling. For a type that `hasCurve`.

    bool operator==(const RuleNode&) const = default;
};

/// Nodes are named by id, and sockets by key. The links into one input sort together.
struct RuleLink {
    std::string to;
    std::string input;
    std::string from;
    std::string output;

    auto operator<=>(const RuleLink&) const = default;
};

/// A labelled box behind some nodes, with no effect on the plants.
struct RuleFrame {
    std::string label;
    Vec2 position{0};
    Vec2 size{400, 240};

    bool operator==(const RuleFrame&) const = default;
};

/// The last result node that is not muted decides. Without one, the graph has no effect.
struct RuleGraph {
    std::vector<RuleNode> nodes;
    std::set<RuleLink> links;
    std::vector<RuleFrame> frames;

    bool operator==(const RuleGraph&) const = default;
};

} // namespace coppice

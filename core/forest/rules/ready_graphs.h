#pragma once

#include "core/forest/rules/rule_graph.h"

namespace coppice {

/// A graph to start from. Its label and help are looked up with `translate("coppice", text)`.
struct ReadyGraph {
    const char* key;
    const char* label;
    const char* help;
    RuleGraph graph; ///< Laid out, and with a result node.
};

/// `heights` is the terrain's `heightRange`, which the tree line is fitted to.
std::vector<ReadyGraph> readyGraphs(Vec2 heights = {0, 30});

} // namespace coppice

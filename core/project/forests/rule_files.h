#pragma once

#include "core/forest/rules/rule_graph.h"
#include "core/project/schema_reader.h"
#include "core/terrain/terrain_spec.h"

// A layer's `rules` in a `.forest` file, which docs/rules.md describes.

namespace coppice {

/// Reads the nodes and links. If any node has no position, all are laid out. An image mask that states no flip gets
/// `unstatedFlip`.
Status readRules(const SchemaReader& reader, const YamlNode& map, int line, ImageFlip unstatedFlip, RuleGraph& graph);
/// The nodes' positions, which stand apart from their settings so that a move and an edit of one node merge. It comes
/// after the rules, and passes over a node that is not there.
Status readLayout(const SchemaReader& reader, const YamlNode& map, int line, RuleGraph& graph);
/// Nothing for a graph with no nodes.
std::string formatRules(const RuleGraph& graph, const std::string& indent);

/// Of the layer's list `frames`.
const Schema<RuleFrame>& frameSchema();

} // namespace coppice

#pragma once

#include "core/forest/forest_spec.h"
#include "core/forest/rules/catalogue.h"

#include <optional>
#include <ranges>

// A refused edit leaves the graph as it was, and says why in the user's language.

namespace coppice {

constexpr std::size_t mostRuleNodes = 10'000; ///< In one graph, and as many frames.

/// Null if there is none.
const RuleNode* findNode(const RuleGraph& graph, std::string_view id);
RuleNode* findNode(RuleGraph& graph, std::string_view id);
/// The one that decides, or null.
const RuleNode* resultOf(const RuleGraph& graph);

using LinkRange = std::ranges::subrange<std::set<RuleLink>::const_iterator>;
/// Those into one input; or into any, if `input` is empty.
LinkRange linksInto(const RuleGraph& graph, const std::string& node, const std::string& input = {});

/// Returns its id.
Result<std::string> addNode(RuleGraph& graph, const NodeType& type, Vec2 position);
/// With their links.
void removeNodes(RuleGraph& graph, std::span<const std::string> ids);

/// Refuses an unknown node or socket, a vector into a number, and a cycle.
Status checkLink(const RuleGraph& graph, const RuleLink& link);
/// Replaces the input's link, unless it `takesMany`. To remove one, erase it from `links`.
Status addLink(RuleGraph& graph, const RuleLink& link);
/// The part of `checkLink` that needs no graph, for a reader that looks for cycles once, at the end.
Status checkSockets(const RuleNode& from, const RuleNode& to, const RuleLink& link);

struct NodeOrder {
    std::vector<std::size_t> nodes;     ///< Indices, each after those that it reads. Incomplete if there is a cycle.
    std::optional<std::size_t> inCycle; ///< One node of a cycle.
};
NodeOrder orderOf(const RuleGraph& graph);

/// Those nodes and the links between them, and the frames with those indices.
RuleGraph copyOf(const RuleGraph& graph, std::span<const std::string> ids, std::span<const std::size_t> frames = {});
/// Adds all of `piece`, moved by `offset`. Returns the ids of the new nodes, which are fresh where need be.
Result<std::vector<std::string>> paste(RuleGraph& graph, const RuleGraph& piece, Vec2 offset);

/// Puts the nodes in columns, each to the left of those that read it.
void layOut(RuleGraph& graph);

/// Makes the settings that name `from` name `to`, in every graph.
void renameInRules(ForestSpec& forest, Named kind, std::string_view from, const std::string& to);
/// What a setting of a node in that layer could name. For masks: those that any graph reads, or any stroke paints.
std::vector<std::string> choicesFor(const ForestSpec& forest, std::size_t layer, Named kind);
/// A preset's name, or a file's without its folders.
std::string plantNameOf(const Variation& variation);

} // namespace coppice

#pragma once

#include "core/forest/rules/ready_graphs.h"
#include "nodes/link_gestures.h"

// Each is one undo step, unless it says otherwise. A refusal goes to the model's `refused`.

namespace coppice {

/// Links it to `end`, if there is one, by `socket` or else by the first that suits. An empty graph gets a result too.
void addNodeAt(GraphModel& model, const RuleNode& node, QPointF place, const std::optional<LinkEnd>& end,
               const Socket* socket);
/// Beside rules that are there already it goes in a frame, and feeds their result.
void addReadyGraph(GraphModel& model, const ReadyGraph& ready);
/// Below the rules that are there, in a frame of that name.
void addGroup(GraphModel& model, RuleGraph group, const QString& name);

RuleGraph copyOfSelection(const GraphModel& model);
/// Shows and selects a copy of `piece`, and leaves it to the caller to store. False if it is refused.
bool previewPaste(GraphModel& model, const RuleGraph& piece, QPointF offset);
void pasteAt(GraphModel& model, const RuleGraph& piece, QPointF centre);

void selectAll(GraphModel& model);
void removeSelection(GraphModel& model);
/// Unmutes them if all are muted.
void muteSelection(GraphModel& model);
/// Selects the new frame. False if it is refused.
bool frameSelection(GraphModel& model);
void arrangeNodes(GraphModel& model);

/// Watches `row`, or else the node's next socket; after the last, none. No undo step.
void watchNext(GraphModel& model, const NodeBox& box, const NodeRow* row);

} // namespace coppice

#include "nodes/graph_commands.h"

#include "core/forest/rules/graph_editing.h"
#include "nodes/node_style.h"
#include "nodes/words.h"

#include <algorithm>

namespace coppice {
namespace {

RuleFrame frameAround(const QRectF& nodes, const QString& label) {
    const QRectF rect = nodes.adjusted(-20, -40, 20, 20);
    return {label.toStdString(), glm::round(toVec2(rect.topLeft())), glm::round(Vec2(rect.width(), rect.height()))};
}

/// Selects the copy, and returns its ids in the order of `piece`.
std::optional<std::vector<std::string>> showCopy(GraphModel& model, const RuleGraph& piece, QPointF offset) {
    const std::size_t firstFrame = model.graph().frames.size();
    Result<std::vector<std::string>> ids;
    model.preview([&](RuleGraph& graph) { ids = paste(graph, piece, glm::round(toVec2(offset))); });
    if (!ids) {
        emit model.refused(QString::fromStdString(ids.error().message));
        return std::nullopt;
    }
    GraphSelection selection{{ids->begin(), ids->end()}};
    for (std::size_t i = 0; i < piece.frames.size(); ++i) {
        selection.frames.insert(firstFrame + i);
    }
    model.select(std::move(selection));
    return *ids;
}

} // namespace

void addNodeAt(GraphModel& model, const RuleNode& node, QPointF place, const std::optional<LinkEnd>& end,
               const Socket* socket) {
    const NodeType& type = typeOf(node);
    const RuleGraph piece{{node}};
    const GraphLayout alone(piece, {});
    QPointF grip = alone.boxes().front().header().center();
    if (end) {
        const std::vector<Socket>& sockets = end->isOutput ? type.inputs : type.outputs;
        if (socket == nullptr) {
            socket = &*std::ranges::find_if(sockets, [&](const Socket& each) { return end->suits(each); });
        }
        grip = alone.boxes().front().rowOf(socket->key, !end->isOutput)->pin;
    }
    const bool needsResult = model.graph().nodes.empty() && type.kind != NodeKind::Result;
    if (const auto ids = showCopy(model, piece, place - grip)) {
        model.edit(tr("Add %1").arg(catalogueText(type.label)), [&](RuleGraph& graph) {
            if (end) {
                std::ignore = addLink(graph, end->linkWith(ids->front(), *socket));
            }
            if (needsResult) {
                std::ignore = addNode(graph, *nodeTypeNamed("result"), graph.nodes.back().position + Vec2(480, 0));
            }
        });
    }
}

void addReadyGraph(GraphModel& model, const ReadyGraph& ready) {
    const QString title = tr("Add %1").arg(catalogueText(ready.label));
    const RuleNode* const decider = resultOf(model.graph());
    const std::string result = decider != nullptr ? decider->id : std::string();
    const QRectF taken = model.layout().bounds();
    RuleGraph piece = ready.graph;
    const std::string ownResult = resultOf(ready.graph)->id;
    if (!result.empty()) {
        removeNodes(piece, std::span(&ownResult, 1));
        piece.frames = {frameAround(GraphLayout(piece, {}).bounds(), catalogueText(ready.label))};
    }
    const QPointF below = taken.bottomLeft() + QPointF(0, 30) - GraphLayout(piece, {}).bounds().topLeft();
    const auto ids = showCopy(model, piece, taken.isNull() ? QPointF() : below);
    if (!ids) {
        return;
    }
    model.edit(title, [&](RuleGraph& graph) {
        for (const RuleLink& link : linksInto(ready.graph, ownResult)) {
            const bool isFree = linksInto(graph, result, link.input).empty() || link.input == "probability";
            if (!result.empty() && isFree) {
                const std::string& from = (*ids)[findNode(piece, link.from) - piece.nodes.data()];
                graph.links.insert({result, link.input, from, link.output});
            }
        }
    });
    model.select({});
}

void addGroup(GraphModel& model, RuleGraph group, const QString& name) {
    group.frames.insert(group.frames.begin(), frameAround(GraphLayout(group, {}).bounds(), name));
    const QPointF below = model.layout().bounds().bottomLeft() + QPointF(0, 30);
    if (showCopy(model, group, below - GraphLayout(group, {}).bounds().topLeft())) {
        model.edit(tr("Add %1").arg(name), [](RuleGraph&) {});
    }
}

RuleGraph copyOfSelection(const GraphModel& model) {
    const GraphSelection all = model.carried();
    return copyOf(model.graph(), std::vector(all.nodes.begin(), all.nodes.end()),
                  std::vector(all.frames.begin(), all.frames.end()));
}

bool previewPaste(GraphModel& model, const RuleGraph& piece, QPointF offset) {
    return showCopy(model, piece, offset).has_value();
}

void pasteAt(GraphModel& model, const RuleGraph& piece, QPointF centre) {
    if (previewPaste(model, piece, centre - GraphLayout(piece, {}).bounds().center())) {
        model.store(tr("Paste Nodes"));
        model.finishGesture();
    }
}

void selectAll(GraphModel& model) {
    GraphSelection all;
    for (const RuleNode& node : model.graph().nodes) {
        all.nodes.insert(node.id);
    }
    for (std::size_t i = 0; i < model.graph().frames.size(); ++i) {
        all.frames.insert(i);
    }
    model.select(std::move(all));
}

void removeSelection(GraphModel& model) {
    const GraphSelection gone = model.selection();
    model.select({});
    model.edit(tr("Delete Nodes"), [&](RuleGraph& graph) {
        removeNodes(graph, std::vector(gone.nodes.begin(), gone.nodes.end()));
        for (auto frame = gone.frames.rbegin(); frame != gone.frames.rend(); ++frame) {
            graph.frames.erase(graph.frames.begin() + static_cast<std::ptrdiff_t>(*frame));
        }
    });
}

void muteSelection(GraphModel& model) {
    const std::set<std::string> ids = model.carried().nodes;
    const bool mutes = std::ranges::any_of(
        model.graph().nodes, [&](const RuleNode& node) { return !node.isMuted && ids.contains(node.id); });
    model.edit(mutes ? tr("Mute Nodes") : tr("Unmute Nodes"), [&](RuleGraph& graph) {
        for (RuleNode& node : graph.nodes) {
            node.isMuted = ids.contains(node.id) ? mutes : node.isMuted;
        }
    });
}

bool frameSelection(GraphModel& model) {
    const RuleGraph piece = copyOfSelection(model);
    const bool holdsFrames = !piece.frames.empty();
    if (!previewPaste(model, {.frames = {frameAround(GraphLayout(piece, {}).bounds(), tr("Frame"))}}, {})) {
        return false;
    }
    model.edit(tr("Frame Nodes"), [holdsFrames](RuleGraph& graph) {
        if (holdsFrames) { // It goes behind them.
            std::ranges::rotate(graph.frames, std::prev(graph.frames.end()));
        }
    });
    model.select({.frames = {holdsFrames ? 0 : model.graph().frames.size() - 1}});
    return true;
}

void arrangeNodes(GraphModel& model) {
    if (!model.graph().frames.empty()) {
        emit model.refused(tr("Arranging would take nodes out of their frames; delete the frames first"));
        return;
    }
    model.edit(tr("Arrange Nodes"), layOut);
}

void watchNext(GraphModel& model, const NodeBox& box, const NodeRow* row) {
    std::vector<SocketName> sockets;
    const bool isChosen = row != nullptr && box.canWatch(*row);
    for (const NodeRow& each : box.rows) {
        if (box.canWatch(each) && (!isChosen || &each == row)) {
            sockets.emplace_back(box.node->id, each.socket->key);
        }
    }
    model.mark([&](GraphMarks& marks) {
        auto next = std::ranges::find(sockets, marks.watched.value_or(SocketName()));
        next = next == sockets.end() ? sockets.begin() : next + 1;
        marks.watched = next == sockets.end() ? std::nullopt : std::optional(*next);
    });
}

} // namespace coppice

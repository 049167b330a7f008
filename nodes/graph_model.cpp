#include "nodes/graph_model.h"

#include "core/forest/rules/graph_editing.h"

#include <utility>

namespace coppice {

NodeField GraphModel::fieldOf(const NodeBox& box, const NodeRow& row) const {
    const auto chosen = m_marks.chosenKnots.find(box.node->id);
    const std::size_t last = std::max<std::size_t>(box.node->curve.size(), 1) - 1;
    return {box.node->id, row, chosen == m_marks.chosenKnots.end() ? last : std::min(chosen->second, last)};
}

GraphSelection GraphModel::carried() const {
    GraphSelection all = m_selection;
    for (const std::size_t frame : m_selection.frames) {
        const QRectF rect = rectOf(m_shown.frames[frame]);
        for (const NodeBox& box : m_layout.boxes()) {
            if (rect.contains(box.rect.center())) {
                all.nodes.insert(box.node->id);
            }
        }
        for (std::size_t inner = 0; inner < m_shown.frames.size(); ++inner) {
            if (rect.contains(rectOf(m_shown.frames[inner]))) {
                all.frames.insert(inner);
            }
        }
    }
    return all;
}

void GraphModel::open(const RuleGraph& graph) {
    m_shown = m_stored = graph;
    m_selection = {};
    m_layout = GraphLayout(m_shown, {});
    emit interrupted();
    mark([](GraphMarks& marks) { marks = {}; });
    emit opened();
}

void GraphModel::follow(const RuleGraph& graph) {
    if (graph != m_stored) {
        m_shown = m_stored = graph;
        m_marks.heldPlots.clear();
        refresh();
        emit interrupted();
    }
}

void GraphModel::select(GraphSelection selection) {
    if (selection != m_selection) {
        m_selection = std::move(selection);
        refresh();
    }
}

void GraphModel::mark(const std::function<void(GraphMarks&)>& change) {
    const std::optional<SocketName> watched = m_marks.watched;
    change(m_marks);
    emit changed();
    if (watched != m_marks.watched) {
        emit watchedChanged();
    }
}

void GraphModel::preview(const Change& change) {
    change(m_shown);
    refresh();
}

void GraphModel::dropPreview() {
    m_shown = m_stored;
    refresh();
}

void GraphModel::store(const QString& title) {
    if (m_shown != m_stored) {
        m_stored = m_shown;
        emit edited(title);
    }
}

void GraphModel::edit(const QString& title, const Change& change) {
    preview(change);
    store(title);
    finishGesture();
}

void GraphModel::refresh() {
    m_layout = GraphLayout(m_shown, m_selection.nodes);
    std::erase_if(m_selection.nodes, [this](const std::string& id) { return m_layout.boxOf(id) == nullptr; });
    std::erase_if(m_selection.frames, [this](std::size_t frame) { return frame >= m_shown.frames.size(); });
    mark([this](GraphMarks& marks) {
        const NodeBox* box = marks.watched ? m_layout.boxOf(marks.watched->first) : nullptr;
        const NodeRow* row = box != nullptr ? box->rowOf(marks.watched->second, !box->type->outputs.empty()) : nullptr;
        if (row == nullptr || !box->canWatch(*row)) {
            marks.watched.reset();
        }
    });
}

} // namespace coppice

#include "nodes/node_gestures.h"

#include "core/forest/rules/graph_editing.h"
#include "nodes/graph_painting.h"
#include "nodes/node_style.h"

#include <QPainter>

#include <algorithm>

namespace coppice {

BoxGesture::BoxGesture(GraphModel& model, QPointF start, GraphSelection kept)
    : Gesture(model, start), m_kept(std::move(kept)) {
    model.select(m_kept);
}

void BoxGesture::move(QPointF place, Qt::KeyboardModifiers /*keys*/) {
    m_box = QRectF(start(), place).normalized();
    GraphSelection selection = m_kept;
    for (const NodeBox& box : model().layout().boxes()) {
        if (m_box.intersects(box.rect)) {
            selection.nodes.insert(box.node->id);
        }
    }
    for (std::size_t i = 0; i < model().graph().frames.size(); ++i) {
        if (m_box.contains(rectOf(model().graph().frames[i]))) {
            selection.frames.insert(i);
        }
    }
    model().select(std::move(selection));
}

void BoxGesture::paint(QPainter& painter) const {
    painter.setPen(QPen(QColor(255, 255, 255, 170), 0, Qt::DashLine));
    painter.setBrush(QColor(255, 255, 255, 14));
    painter.drawRect(m_box);
}

MoveGesture::MoveGesture(GraphModel& model, QPointF start, QString title, GraphSelection moved, GraphSelection clicked)
    : Gesture(model, start), m_title(std::move(title)), m_moved(std::move(moved)), m_clicked(std::move(clicked)),
      m_before(model.graph()) {}

void MoveGesture::move(QPointF place, Qt::KeyboardModifiers keys) {
    m_hasMoved = true;
    const float step = keys.testFlag(Qt::ControlModifier) ? 24 : 1;
    const auto moved = [&](Vec2 from) { return glm::round((from + toVec2(place - start())) / step) * step + 0.0F; };
    model().preview([&](RuleGraph& graph) {
        for (std::size_t i = 0; i < graph.nodes.size(); ++i) {
            if (m_moved.nodes.contains(graph.nodes[i].id)) {
                graph.nodes[i].position = moved(m_before.nodes[i].position);
            }
        }
        for (const std::size_t i : m_moved.frames) {
            graph.frames[i].position = moved(m_before.frames[i].position);
        }
    });
}

const Wire* MoveGesture::wireUnderneath() const {
    if (!m_hasMoved || m_moved.nodes.size() != 1 || !m_moved.frames.empty()) {
        return nullptr;
    }
    const std::string& id = *m_moved.nodes.begin();
    const NodeBox& box = *model().layout().boxOf(id);
    const auto touches = [&](const RuleLink& link) { return link.from == id || link.to == id; };
    if (box.type->inputs.empty() || box.type->outputs.empty() || std::ranges::any_of(model().graph().links, touches)) {
        return nullptr;
    }
    for (const Wire& wire : model().layout().wires()) {
        const SocketType wanted = model().layout().boxOf(wire.link->to)->type->input(wire.link->input)->type;
        const bool fits = wire.type <= box.type->inputs.front().type && box.type->outputs.front().type <= wanted;
        const double middle = box.rect.center().x();
        if (fits && wire.from.x() < middle && middle < wire.to.x() &&
            wirePath(wire.from, wire.to).intersects(box.rect.adjusted(40, 0, -40, 0))) {
            return &wire;
        }
    }
    return nullptr;
}

void MoveGesture::finish() {
    if (const Wire* wire = wireUnderneath()) {
        const RuleLink old = *wire->link;
        const std::string& id = *m_moved.nodes.begin();
        const NodeType& type = *model().layout().boxOf(id)->type;
        model().preview([&](RuleGraph& graph) {
            graph.links.erase(old);
            graph.links.insert({id, type.inputs.front().key, old.from, old.output});
            graph.links.insert({old.to, old.input, id, type.outputs.front().key});
        });
    }
    if (!m_hasMoved && !m_clicked.isEmpty()) {
        model().select(m_clicked);
    }
    model().store(m_title);
    model().finishGesture();
}

void MoveGesture::paint(QPainter& painter) const {
    if (const Wire* wire = wireUnderneath()) {
        paintWire(painter, wire->from, wire->to, nodeColors::selection);
    }
}

void ResizeGesture::move(QPointF place, Qt::KeyboardModifiers /*keys*/) {
    model().preview([&](RuleGraph& graph) {
        graph.frames[m_frame].size = glm::max(glm::round(m_size + toVec2(place - start())), Vec2(120, 64));
    });
}

void ResizeGesture::finish() {
    model().store(tr("Resize a Frame"));
    model().finishGesture();
}

ScrubGesture::ScrubGesture(GraphModel& model, QPointF start, const NodeField& field, std::function<void()> type)
    : LiveGesture(model, start, field.title()), m_field(field), m_type(std::move(type)),
      m_number(numberIn(field.valueIn(*findNode(model.graph(), field.node)))), m_lastX(start.x()) {
    // An input may carry shares, degrees or metres, so its own size sets the pace where that is the greater.
    const Range slider = field.info().slider;
    m_perPixel = std::max(slider.max - slider.min, std::abs(m_number)) / NodeBox::width;
}

void ScrubGesture::move(QPointF place, Qt::KeyboardModifiers keys) {
    m_type = {};
    const ParameterInfo& info = m_field.info();
    const double pace = m_perPixel * (keys.testFlag(Qt::ShiftModifier) ? 0.1 : 1);
    m_number =
        std::clamp(m_number + (place.x() - std::exchange(m_lastX, place.x())) * pace, info.hard.min, info.hard.max);
    const Value value =
        info.type == ParameterType::Integer
            ? Value(static_cast<int>(std::round(m_number)))
            : static_cast<float>(std::clamp(roundedTo(m_number, 2 * pace), info.hard.min, info.hard.max));
    apply([&](RuleGraph& graph) { m_field.set(graph, value); });
}

void ScrubGesture::finish() {
    LiveGesture::finish();
    if (m_type) {
        m_type();
    }
}

} // namespace coppice

#include "nodes/link_gestures.h"

#include "core/forest/rules/graph_editing.h"
#include "nodes/graph_painting.h"
#include "nodes/node_style.h"

#include <QPainter>

namespace coppice {
namespace {

bool crosses(const Wire& wire, const QLineF& stroke) {
    const QPolygonF line = wirePath(wire.from, wire.to).toSubpathPolygons().value(0);
    for (qsizetype i = 1; i < line.size(); ++i) {
        if (stroke.intersects({line[i - 1], line[i]}) == QLineF::BoundedIntersection) {
            return true;
        }
    }
    return false;
}

} // namespace

bool LinkEnd::suits(const Socket& other) const {
    return isOutput ? socket->type <= other.type : other.type <= socket->type;
}

RuleLink LinkEnd::linkWith(const std::string& otherNode, const Socket& other) const {
    return isOutput ? RuleLink{otherNode, other.key, node, socket->key}
                    : RuleLink{node, socket->key, otherNode, other.key};
}

LinkGesture::LinkGesture(GraphModel& model, QPointF start, const NodeBox& box, const NodeRow& row, Search search)
    : Gesture(model, start), m_end{box.node->id, row.socket, row.isOutput}, m_search(std::move(search)) {
    double nearest = std::numeric_limits<double>::max();
    for (const Wire& wire : model.layout().wires()) {
        const double distance = std::abs(wire.to.y() - start.y());
        if (!row.isOutput && wire.link->to == m_end.node && wire.link->input == row.socket->key && distance < nearest) {
            nearest = distance;
            m_pickedUp = *wire.link;
        }
    }
    if (m_pickedUp) {
        m_end = {m_pickedUp->from, model.layout().boxOf(m_pickedUp->from)->type->output(m_pickedUp->output), true};
    }
}

const NodeRow* LinkGesture::targetIn(const GraphHit& hit) const {
    const auto isOpposite = [this](const NodeRow& row) {
        return row.socket != nullptr && row.isOutput != m_end.isOutput;
    };
    if (hit.row != nullptr && isOpposite(*hit.row)) {
        return hit.row;
    }
    if (hit.box == nullptr || hit.box->node->id == m_end.node) {
        return nullptr;
    }
    // Anywhere else on a node stands for its first free socket.
    for (const NodeRow& row : hit.box->rows) {
        if (isOpposite(row) && (row.links == 0 || row.socket->takesMany) && m_end.suits(*row.socket)) {
            return &row;
        }
    }
    return nullptr;
}

void LinkGesture::move(QPointF place, Qt::KeyboardModifiers /*keys*/) {
    if (m_pickedUp && !m_looseEnd) {
        model().preview([this](RuleGraph& graph) { graph.links.erase(*m_pickedUp); });
    }
    const GraphHit hit = model().layout().hitAt(place);
    const NodeRow* target = targetIn(hit);
    m_isOverNode = hit.box != nullptr;
    m_looseEnd = target != nullptr ? target->pin : place;
    m_offered.reset();
    m_objection.clear();
    if (target != nullptr) {
        m_offered = m_end.linkWith(hit.box->node->id, *target->socket);
        if (const Status allowed = checkLink(model().graph(), *m_offered); !allowed) {
            m_objection = QString::fromStdString(allowed.error().message);
        }
    } else if (m_isOverNode && hit.box->node->id != m_end.node) {
        m_objection = m_end.isOutput ? tr("This node has no free input that takes the link")
                                     : tr("This node has no output that suits the link");
    }
}

void LinkGesture::finish() {
    if (!m_objection.isEmpty()) {
        cancel();
        emit model().refused(m_objection);
    } else if (m_offered) {
        model().edit(tr("Link Nodes"), [this](RuleGraph& graph) { std::ignore = addLink(graph, *m_offered); });
    } else if (m_pickedUp) {
        model().store(tr("Unlink Nodes"));
        model().finishGesture();
    } else if (m_looseEnd && !m_isOverNode) {
        m_search(m_end);
    }
}

void LinkGesture::paint(QPainter& painter) const {
    if (!m_looseEnd) {
        return;
    }
    const QPointF pin = model().layout().boxOf(m_end.node)->rowOf(m_end.socket->key, m_end.isOutput)->pin;
    const QColor color = !m_objection.isEmpty() ? nodeColors::fault
                         : m_offered            ? nodeColors::selection
                                                : colorOf(m_end.socket->type).lighter(125);
    paintWire(painter, m_end.isOutput ? pin : *m_looseEnd, m_end.isOutput ? *m_looseEnd : pin, color);
    painter.setPen(QPen(nodeColors::rim, 1.2));
    painter.setBrush(color);
    painter.drawEllipse(*m_looseEnd, 5.5, 5.5);
}

void CutGesture::move(QPointF place, Qt::KeyboardModifiers /*keys*/) {
    const QLineF piece(m_stroke.back(), place);
    m_stroke << place;
    std::vector<RuleLink> cut;
    for (const Wire& wire : model().layout().wires()) {
        if (crosses(wire, piece)) {
            cut.push_back(*wire.link);
        }
    }
    for (const RuleLink& link : cut) {
        model().preview([&](RuleGraph& graph) { graph.links.erase(link); });
    }
}

void CutGesture::finish() {
    model().store(tr("Cut Links"));
    model().finishGesture();
}

void CutGesture::paint(QPainter& painter) const {
    painter.setPen(QPen(nodeColors::fault, 1.5, Qt::DashLine));
    painter.drawPolyline(m_stroke);
}

} // namespace coppice

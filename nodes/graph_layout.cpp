#include "nodes/graph_layout.h"

#include "core/forest/rules/graph_editing.h"
#include "nodes/node_style.h"

#include <algorithm>

namespace coppice {
namespace {

using Kind = NodeRow::Kind;
using Part = GraphHit::Part;

constexpr double rowHeight = 20;
constexpr double rowGap = 3;
constexpr double inset = 10;
constexpr double curveHeight = 112;
constexpr double pinRadius = 11; // For the pointer; it is drawn smaller.

NodeRow& addRow(NodeBox& box, Kind kind, const NodeSetting* setting = nullptr, double height = rowHeight) {
    const QRectF rect(box.rect.left() + inset, box.rect.bottom(), NodeBox::width - 2 * inset, height);
    box.rect.setBottom(rect.bottom() + rowGap);
    return box.rows.emplace_back(NodeRow{kind, rect, setting});
}

void addCurve(NodeBox& box) {
    constexpr double fieldWidth = 69;
    addRow(box, Kind::Curve, nullptr, curveHeight);
    QRectF rest = addRow(box, Kind::RemoveKnot).rect;
    box.rows.back().rect.setLeft(rest.right() - rowHeight);
    for (const Kind kind : {Kind::KnotX, Kind::KnotY}) {
        box.rows.push_back({kind, {rest.topLeft(), QSizeF(fieldWidth, rowHeight)}});
        rest.translate(fieldWidth + rowGap, 0);
    }
}

void addInput(NodeBox& box, const Socket& input, int links) {
    const bool isField = links == 0 && input.settings.size() == 1;
    NodeRow& row =
        isField ? addRow(box, Kind::Setting, box.type->setting(input.settings.front())) : addRow(box, Kind::Label);
    row.socket = &input;
    row.pin = {box.rect.left(), row.rect.center().y()};
    row.links = links;
    if (links == 0 && !isField) {
        for (const std::string& component : input.settings) {
            addRow(box, Kind::Setting, box.type->setting(component));
        }
    }
}

NodeBox layOutNode(const RuleGraph& graph, const RuleNode& node) {
    NodeBox box{&node, &typeOf(node), {toPoint(node.position), QSizeF(NodeBox::width, NodeBox::headerHeight + 5)}};
    for (const Socket& output : box.type->outputs) {
        NodeRow& row = addRow(box, Kind::Label);
        row.socket = &output;
        row.isOutput = true;
        row.pin = {box.rect.right(), row.rect.center().y()};
    }
    for (const NodeSetting& setting : box.type->settings) {
        if (!setting.belongsToInput) {
            addRow(box, Kind::Setting, &setting);
        }
    }
    if (box.type->kind == NodeKind::PaintedMask) {
        addRow(box, Kind::PaintMask);
    }
    if (box.type->hasCurve) {
        addCurve(box);
    }
    for (const Socket& input : box.type->inputs) {
        addInput(box, input, static_cast<int>(std::ranges::distance(linksInto(graph, node.id, input.key))));
    }
    box.rect.adjust(0, 0, 0, 4);
    return box;
}

GraphHit hitIn(const NodeBox& box, QPointF place) {
    for (const NodeRow& row : box.rows) {
        const QPointF away = place - row.pin;
        if (row.socket != nullptr && std::abs(away.x()) < inset && std::abs(away.y()) <= pinRadius) {
            return {Part::Pin, &box, &row};
        }
        if (row.rect.contains(place)) {
            return {row.kind == Kind::Label ? Part::Body : Part::Field, &box, &row};
        }
    }
    if (box.rect.contains(place)) {
        return {box.eye().contains(place) ? Part::Eye : Part::Body, &box};
    }
    return {};
}

} // namespace

double NodeRow::pinReach() const {
    return socket->takesMany ? std::clamp(2.5 * (links - 1), 3.0, 7.0) : 0;
}

const NodeRow* NodeBox::rowOf(std::string_view socket, bool isOutput) const {
    const auto found = std::ranges::find_if(rows, [&](const NodeRow& row) {
        return row.socket != nullptr && row.isOutput == isOutput && row.socket->key == socket;
    });
    return found == rows.end() ? nullptr : &*found;
}

bool NodeBox::canWatch(const NodeRow& row) const {
    return row.isOutput ||
           (row.socket != nullptr && type->outputs.empty() && (row.links > 0 || row.setting != nullptr));
}

QPainterPath wirePath(QPointF from, QPointF to) {
    const QPointF pull(std::clamp(std::abs(to.x() - from.x()) / 2 + std::abs(to.y() - from.y()) / 8, 12.0, 160.0), 0);
    QPainterPath path(from);
    path.cubicTo(from + pull, to - pull, to);
    return path;
}

QRectF rectOf(const RuleFrame& frame) {
    return {toPoint(frame.position), toPoint(frame.position + frame.size)};
}

QRectF titleRectOf(const RuleFrame& frame) {
    return {toPoint(frame.position), QSizeF(rectOf(frame).width(), 32)};
}

GraphLayout::GraphLayout(const RuleGraph& graph, const std::set<std::string>& inFront) : m_frames(graph.frames) {
    for (const bool isFront : {false, true}) {
        for (const RuleNode& node : graph.nodes) {
            if (inFront.contains(node.id) == isFront) {
                m_indices.emplace(node.id, m_boxes.size());
                m_boxes.push_back(layOutNode(graph, node));
            }
        }
    }
    std::map<const NodeRow*, std::vector<std::size_t>> shared;
    for (const RuleLink& link : graph.links) {
        const NodeBox& from = *boxOf(link.from);
        const NodeRow& output = *from.rowOf(link.output, true);
        const NodeRow& input = *boxOf(link.to)->rowOf(link.input, false);
        if (input.links > 1) {
            shared[&input].push_back(m_wires.size());
        }
        m_wires.push_back({&link, output.pin, input.pin, output.socket->type, from.node->isMuted});
    }
    // Wires that share a socket fan out along it, in an order in which they do not cross.
    for (auto& [input, wires] : shared) {
        std::ranges::stable_sort(wires, {}, [this](std::size_t wire) { return m_wires[wire].from.y(); });
        for (int i = 0; i < input->links; ++i) {
            m_wires[wires[i]].to.ry() += input->pinReach() * (2.0 * i / (input->links - 1) - 1);
        }
    }
}

const NodeBox* GraphLayout::boxOf(std::string_view id) const {
    const auto found = m_indices.find(id);
    return found == m_indices.end() ? nullptr : &m_boxes[found->second];
}

GraphHit GraphLayout::hitAt(QPointF place) const {
    for (auto box = m_boxes.rbegin(); box != m_boxes.rend(); ++box) {
        if (box->rect.adjusted(-inset, 0, inset, 0).contains(place)) {
            if (const GraphHit hit = hitIn(*box, place); hit.part != Part::Nothing) {
                return hit;
            }
        }
    }
    for (std::size_t i = m_frames.size(); i-- > 0;) {
        const QRectF rect = rectOf(m_frames[i]);
        if ((place - rect.bottomRight()).manhattanLength() < 22) {
            return {.part = Part::FrameCorner, .frame = i};
        }
        // Its inside is left for box selection.
        if (rect.contains(place) && !rect.adjusted(8, titleRectOf(m_frames[i]).height(), -8, -8).contains(place)) {
            return {.part = Part::Frame, .frame = i};
        }
    }
    return {};
}

QRectF GraphLayout::bounds() const {
    QRectF all;
    for (const NodeBox& box : m_boxes) {
        all |= box.rect;
    }
    for (const RuleFrame& frame : m_frames) {
        all |= rectOf(frame);
    }
    return all;
}

} // namespace coppice

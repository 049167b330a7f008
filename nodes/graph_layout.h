#pragma once

#include "core/forest/rules/catalogue.h"

#include <QPainterPath>
#include <QRectF>

// Where each part of a graph lies, in the graph's own pixels.

namespace coppice {

struct NodeRow {
    enum class Kind : std::uint8_t { Label, Setting, Curve, KnotX, KnotY, RemoveKnot, PaintMask };

    Kind kind = Kind::Label;
    QRectF rect;
    const NodeSetting* setting = nullptr;
    const Socket* socket = nullptr;
    bool isOutput = false;
    QPointF pin;   ///< The middle of the socket.
    int links = 0; ///< Into an input.

    /// How far a socket that takes many links reaches above and below its middle.
    [[nodiscard]] double pinReach() const;
};

struct NodeBox {
    static constexpr double width = 184;
    static constexpr double headerHeight = 24;

    const RuleNode* node;
    const NodeType* type;
    QRectF rect;
    std::vector<NodeRow> rows;

    [[nodiscard]] QRectF header() const { return {rect.topLeft(), QSizeF(width, headerHeight)}; }
    [[nodiscard]] QRectF eye() const { return header().adjusted(width - 28, 0, 0, 0); }
    /// Null if it has no such socket.
    [[nodiscard]] const NodeRow* rowOf(std::string_view socket, bool isOutput) const;
    /// Whether the row's value can be laid over the terrain: an output, or an input of a result node.
    [[nodiscard]] bool canWatch(const NodeRow& row) const;
};

struct Wire {
    const RuleLink* link;
    QPointF from;
    QPointF to;
    SocketType type;
    bool isMuted;
};

QPainterPath wirePath(QPointF from, QPointF to);
QRectF rectOf(const RuleFrame& frame);
QRectF titleRectOf(const RuleFrame& frame);

struct GraphHit {
    enum class Part : std::uint8_t { Nothing, Body, Eye, Pin, Field, Frame, FrameCorner };

    Part part = Part::Nothing;
    const NodeBox* box = nullptr;
    const NodeRow* row = nullptr; ///< A body's too, where there is one.
    std::size_t frame = 0;
};

/// Points into its graph, and lasts only until that changes.
class GraphLayout {
public:
    GraphLayout() = default;
    GraphLayout(const RuleGraph& graph, const std::set<std::string>& inFront);

    /// From back to front.
    [[nodiscard]] const std::vector<NodeBox>& boxes() const { return m_boxes; }
    [[nodiscard]] const std::vector<Wire>& wires() const { return m_wires; }
    /// Null if there is none.
    [[nodiscard]] const NodeBox* boxOf(std::string_view id) const;
    [[nodiscard]] GraphHit hitAt(QPointF place) const;
    /// Around all nodes and frames.
    [[nodiscard]] QRectF bounds() const;

private:
    std::span<const RuleFrame> m_frames;
    std::vector<NodeBox> m_boxes;
    std::vector<Wire> m_wires;
    std::map<std::string_view, std::size_t> m_indices;
};

} // namespace coppice

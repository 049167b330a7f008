#pragma once

#include "nodes/gesture.h"

namespace coppice {

/// The socket that a link is drawn from.
struct LinkEnd {
    std::string node;
    const Socket* socket;
    bool isOutput;

    /// Whether the types allow a link with `other`, which is on the opposite side of its node.
    [[nodiscard]] bool suits(const Socket& other) const;
    [[nodiscard]] RuleLink linkWith(const std::string& otherNode, const Socket& other) const;
};

/// Draws a new link, or picks one up from its input. A link that was picked up is removed by a drop on empty space.
class LinkGesture final : public Gesture {
public:
    using Search = std::function<void(const LinkEnd&)>;

    /// `search` is called when a new link is dropped on empty space.
    LinkGesture(GraphModel& model, QPointF start, const NodeBox& box, const NodeRow& row, Search search);

    void move(QPointF place, Qt::KeyboardModifiers keys) override;
    void finish() override;
    void paint(QPainter& painter) const override;
    [[nodiscard]] QString objection() const override { return m_objection; }

private:
    [[nodiscard]] const NodeRow* targetIn(const GraphHit& hit) const;

    LinkEnd m_end;
    Search m_search;
    std::optional<RuleLink> m_pickedUp;
    std::optional<RuleLink> m_offered;
    std::optional<QPointF> m_looseEnd; // Nothing until it has moved.
    bool m_isOverNode = false;
    QString m_objection;
};

/// Removes the links that its stroke crosses.
class CutGesture final : public Gesture {
public:
    CutGesture(GraphModel& model, QPointF start) : Gesture(model, start), m_stroke({start}) {}

    void move(QPointF place, Qt::KeyboardModifiers keys) override;
    void finish() override;
    void paint(QPainter& painter) const override;

private:
    QPolygonF m_stroke;
};

} // namespace coppice

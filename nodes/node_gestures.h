#pragma once

#include "nodes/gesture.h"

namespace coppice {

/// Selects the nodes that its box touches and the frames that it holds, beside those in `kept`.
class BoxGesture final : public Gesture {
public:
    BoxGesture(GraphModel& model, QPointF start, GraphSelection kept);

    void move(QPointF place, Qt::KeyboardModifiers keys) override;
    void finish() override {}
    void paint(QPainter& painter) const override;

private:
    GraphSelection m_kept;
    QRectF m_box;
};

/// Moves the selection, by grid steps with Ctrl. A lone node with no links slips into the link that it is dropped on.
class MoveGesture final : public Gesture {
public:
    /// A press that ends with no move selects `clicked`, unless that is empty.
    MoveGesture(GraphModel& model, QPointF start, QString title, GraphSelection moved, GraphSelection clicked = {});

    void move(QPointF place, Qt::KeyboardModifiers keys) override;
    void finish() override;
    void paint(QPainter& painter) const override;

private:
    [[nodiscard]] const Wire* wireUnderneath() const;

    QString m_title;
    GraphSelection m_moved;
    GraphSelection m_clicked;
    RuleGraph m_before;
    bool m_hasMoved = false;
};

class ResizeGesture final : public Gesture {
public:
    ResizeGesture(GraphModel& model, QPointF start, std::size_t frame)
        : Gesture(model, start), m_frame(frame), m_size(model.graph().frames[frame].size) {}

    void move(QPointF place, Qt::KeyboardModifiers keys) override;
    void finish() override;

private:
    std::size_t m_frame;
    Vec2 m_size;
};

/// Drags a number, finely with Shift. A click calls `type` instead.
class ScrubGesture final : public LiveGesture {
public:
    ScrubGesture(GraphModel& model, QPointF start, const NodeField& field, std::function<void()> type);

    void move(QPointF place, Qt::KeyboardModifiers keys) override;
    void finish() override;

private:
    NodeField m_field;
    std::function<void()> m_type; // Empty once it has moved.
    double m_number;
    double m_perPixel;
    double m_lastX;
};

} // namespace coppice

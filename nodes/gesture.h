#pragma once

#include "nodes/graph_model.h"

#include <QCoreApplication>

class QPainter;

namespace coppice {

/// What the pointer does from a press to its release. Places are in the graph's pixels.
class Gesture {
    Q_DECLARE_TR_FUNCTIONS(coppice::NodeEditor)

public:
    Gesture(GraphModel& model, QPointF start) : m_model(model), m_start(start) {}
    Gesture(const Gesture&) = delete;
    Gesture& operator=(const Gesture&) = delete;
    virtual ~Gesture() = default;

    /// Not until the pointer has left the place of the press.
    virtual void move(QPointF place, Qt::KeyboardModifiers keys) = 0;
    virtual void finish() = 0;
    virtual void cancel() { m_model.dropPreview(); }
    virtual void paint(QPainter& /*painter*/) const {}
    /// Why letting go here would be refused.
    [[nodiscard]] virtual QString objection() const { return {}; }
    /// Whether the view follows the pointer past its edge.
    [[nodiscard]] virtual bool scrolls() const { return true; }

protected:
    [[nodiscard]] GraphModel& model() const { return m_model; }
    [[nodiscard]] QPointF start() const { return m_start; }

private:
    GraphModel& m_model;
    QPointF m_start;
};

/// Changes a value, which the owner hears of all the way.
class LiveGesture : public Gesture {
public:
    LiveGesture(GraphModel& model, QPointF start, QString title)
        : Gesture(model, start), m_title(std::move(title)), m_before(model.graph()) {}

    void finish() override { model().finishGesture(); }
    void cancel() override {
        apply([this](RuleGraph& graph) { graph = m_before; });
        finish();
    }
    [[nodiscard]] bool scrolls() const override { return false; }

protected:
    void apply(const GraphModel::Change& change) {
        model().preview(change);
        model().store(m_title);
    }

private:
    QString m_title;
    RuleGraph m_before;
};

} // namespace coppice

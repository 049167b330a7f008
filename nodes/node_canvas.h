#pragma once

#include "nodes/field_input.h"
#include "nodes/link_gestures.h"

#include <QTimer>
#include <QWidget>

namespace coppice {

/// Draws a graph and turns the pointer's work into gestures. The keys of its actions apply only while it has the focus,
/// and then they come before the window's.
class NodeCanvas : public QWidget {
    Q_OBJECT

public:
    NodeCanvas(GraphModel& model, GraphHost host);

    [[nodiscard]] QPointF pixelOf(QPointF place) const { return m_view.map(place); }
    [[nodiscard]] double zoom() const { return m_view.m11(); }
    /// Under the pointer, or else in the middle of the view.
    [[nodiscard]] QPointF aim() const;
    /// Empty once it has faded.
    [[nodiscard]] const QString& refusal() const { return m_refusal; }
    FieldInput& input() { return *m_input; }

    void frame(const QRectF& part);
    void search(const std::optional<LinkEnd>& end = {});
    /// The selection follows the pointer until a click or Enter; Escape or a right click puts it back.
    void grabSelection(const QString& title);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QPointF placeAt(QPointF pixel) const { return m_view.inverted().map(pixel); }
    [[nodiscard]] QAction* actionFor(const QKeyEvent& key) const;
    [[nodiscard]] std::unique_ptr<Gesture> pressAt(QPointF place, Qt::KeyboardModifiers keys);
    [[nodiscard]] std::unique_ptr<Gesture> pressField(QPointF place, const GraphHit& hit, Qt::KeyboardModifiers keys);
    void endGesture(bool keeps);
    void setView(double scale, QPointF place, QPointF pixel);
    void scrollPastEdge();
    void hover();
    void refuse(const QString& reason);

    GraphModel& m_model;
    QTransform m_view;
    std::optional<QRectF> m_framed; // Kept in view through resizes, until the artist does anything.
    FieldInput* m_input;
    std::unique_ptr<Gesture> m_gesture;
    bool m_isGrab = false; // No button is held.
    bool m_pans = false;
    bool m_hasPointer = false;
    QPointF m_pointer;
    Qt::KeyboardModifiers m_keys;
    std::optional<QPointF> m_press; // Until the pointer leaves there.
    QRectF m_hoveredField;
    QString m_refusal;
    QPointF m_refusedAt;
    QTimer m_fade;
    QTimer m_scroll;
};

} // namespace coppice

#pragma once

#include "app/leaf/canvas_backdrop.h"
#include "app/leaf/canvas_tool.h"

#include <QPainterPath>
#include <QWidget>

namespace coppice {

/// Shows the outline, zooms and pans, and hands the left button to a tool.
class OutlineCanvas : public QWidget {
    Q_OBJECT

public:
    enum class Tool { Nodes, NewLeaf, AddShape, CutHole };

    explicit OutlineCanvas(OutlineModel& model);

    void setTool(Tool tool);
    [[nodiscard]] Tool tool() const { return m_toolInUse; }
    void setSnapping(bool snaps);
    void fit();
    /// Shown in the hint's place until the next press.
    void setNotice(const QString& notice);
    [[nodiscard]] const QString& notice() const { return m_notice; }
    [[nodiscard]] const CanvasView& view() const { return m_view; }
    [[nodiscard]] bool isSettled() const { return m_backdrop.isSettled(); }

signals:
    void toolChanged();
    void menuWanted(const QPoint& onScreen);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] Pointer pointerOf(const QMouseEvent& event) const;
    void follow();
    void paintGrid(QPainter& painter) const;
    void paintOutline(QPainter& painter) const;

    OutlineModel& m_model;
    CanvasView m_view;
    CanvasBackdrop m_backdrop;
    std::unique_ptr<CanvasTool> m_tool;
    Tool m_toolInUse = Tool::Nodes;
    QString m_notice;
    QPointF m_pressedAt;
    QPointF m_lastAt;
    bool m_isDragging = false;
    bool m_isPanning = false;
    bool m_spaceIsDown = false;
    bool m_isFitted = true; // Until the artist zooms or pans.
};

} // namespace coppice

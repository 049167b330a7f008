#pragma once

#include "app/inspector/value_editor.h"

#include <optional>

namespace coppice {

/// Click to add a point, drag to move it, and right-click or press Delete to remove it.
class CurveEditor final : public ValueEditor {
    Q_OBJECT

public:
    explicit CurveEditor(const ParameterInfo& info);

    void showValue(const Value& value) override;
    [[nodiscard]] QPointF toWidget(Vec2 point) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QRectF plot() const;
    [[nodiscard]] Vec2 fromWidget(QPointF position) const;
    [[nodiscard]] std::optional<std::size_t> pointAt(QPointF position) const;
    void moveSelected(Vec2 to);
    void removeSelected();

    float m_usualTop;
    float m_top;
    std::vector<Vec2> m_points;
    std::optional<std::size_t> m_selected;
    bool m_dragging = false;
};

} // namespace coppice

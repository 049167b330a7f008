#pragma once

#include "app/forest/tools/forest_tool.h"

namespace coppice {

/// Selects and moves things, roads, areas and their points. A click on a scattered plant selects its variation.
class SelectTool : public ForestTool {
public:
    using ForestTool::ForestTool;

    [[nodiscard]] QString hint() const override;
    [[nodiscard]] bool leavesDragsToCamera() const override { return true; }
    bool press(const MapView& view, MapPointer pointer) override;
    void drag(const MapView& view, MapPointer pointer) override;
    void release() override;
    void click(const MapView& view, MapPointer pointer) override;
    bool doubleClick(const MapView& view, MapPointer pointer) override;
    [[nodiscard]] bool takesKey(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& key) override;
    void paint(QPainter& painter, const MapView& view, std::optional<QPointF> hover) const override;

private:
    /// A thing's foot or pin, a point of the selected curve, or a curve.
    [[nodiscard]] std::optional<ForestItem> gripAt(const MapView& view, QPointF pixel) const;

    ForestItem m_held;
    std::vector<Vec2> m_places; // Of what is held, as it was pressed.
    Vec2 m_anchor{0};           // The place that follows the pointer.
    QPointF m_fromPointer;      // To the anchor's pixel.
    std::shared_ptr<const ForestAsset> m_before;
};

} // namespace coppice

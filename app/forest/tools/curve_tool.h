#pragma once

#include "app/forest/tools/forest_tool.h"

namespace coppice {

/// Draws a road or an area point by point, or freehand. The finished curve is one undo step.
class CurveTool final : public ForestTool {
public:
    /// Without an `area`, it draws roads.
    CurveTool(ForestDocument& document, const ToolSettings& settings, std::optional<AreaKind> area)
        : ForestTool(document, settings), m_area(area) {}

    [[nodiscard]] QString hint() const override;
    bool press(const MapView& view, MapPointer pointer) override;
    void drag(const MapView& view, MapPointer pointer) override;
    void release() override;
    bool doubleClick(const MapView& view, MapPointer pointer) override;
    [[nodiscard]] bool takesKey(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& key) override;
    void leave() override { finish(); }
    void forget() override { m_points.clear(); }
    void paint(QPainter& painter, const MapView& view, std::optional<QPointF> hover) const override;

private:
    [[nodiscard]] bool hasEnoughPoints() const;
    [[nodiscard]] bool closesAt(const MapView& view, QPointF pixel) const;
    void extend(const MapView& view, QPointF pixel, double leastPixels);
    void finish();

    std::optional<AreaKind> m_area;
    std::vector<Vec2> m_points;
    bool m_isOneDrag = false; // So far.
};

} // namespace coppice

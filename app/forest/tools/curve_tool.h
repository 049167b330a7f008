#pragma once

#include "app/forest/tools/forest_tool.h"

namespace coppice {

/// Draws a road, a river or an area point by point, or freehand. The finished curve is one undo step.
class CurveTool final : public ForestTool {
public:
    /// The areas are in the order of `AreaKind`.
    enum class Shape : std::uint8_t { Clearing, Region, Lake, Road, River };

    CurveTool(ForestDocument& document, const ToolSettings& settings, Shape shape)
        : ForestTool(document, settings), m_shape(shape) {}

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
    [[nodiscard]] bool isArea() const { return m_shape < Shape::Road; }
    [[nodiscard]] ForestItem add(ForestSpec& forest) const;
    [[nodiscard]] bool hasEnoughPoints() const;
    [[nodiscard]] bool closesAt(const MapView& view, QPointF pixel) const;
    void extend(const MapView& view, QPointF pixel, double leastPixels);
    void finish();

    Shape m_shape;
    std::vector<Vec2> m_points;
    bool m_isOneDrag = false;    // So far.
    bool m_awaitsGround = false; ///< The drag began beside the terrain.
};

} // namespace coppice

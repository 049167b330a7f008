#pragma once

#include "app/forest/tools/forest_tool.h"

namespace coppice {

/// Paints strokes of one brush, or with Shift of its opposite.
class BrushTool final : public ForestTool {
public:
    BrushTool(ForestDocument& document, const ToolSettings& settings, Brush brush)
        : ForestTool(document, settings), m_brush(brush) {}

    [[nodiscard]] QString hint() const override;
    [[nodiscard]] bool needsLandmarks() const override { return false; }
    [[nodiscard]] int paintedLayer() const override;
    bool press(const MapView& view, MapPointer pointer) override;
    void drag(const MapView& view, MapPointer pointer) override;
    void release() override;
    void paint(QPainter& painter, const MapView& view, std::optional<QPointF> hover) const override;

private:
    [[nodiscard]] QString title() const;
    [[nodiscard]] Stroke newStroke(float groundHeight, bool isOpposite) const;
    void store();

    Brush m_brush;
    Stroke m_stroke;
    std::size_t m_strokeNumber = 0;
    /// As the stroke found it, so that ground that rises does not push the brush about. Null between strokes.
    std::shared_ptr<const ForestAsset> m_before;
};

} // namespace coppice

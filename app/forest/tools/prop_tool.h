#pragma once

#include "app/forest/tools/forest_tool.h"

namespace coppice {

/// Places a tree or a model, or else a marker. Dragging on turns it.
class PropTool final : public ForestTool {
public:
    PropTool(ForestDocument& document, const ToolSettings& settings, bool placesMarkers)
        : ForestTool(document, settings), m_placesMarkers(placesMarkers) {}

    [[nodiscard]] QString hint() const override;
    bool press(const MapView& view, MapPointer pointer) override;
    void drag(const MapView& view, MapPointer pointer) override;
    void release() override;
    bool doubleClick(const MapView& /*view*/, MapPointer /*pointer*/) override { return true; } // Not two on one spot.
    void paint(QPainter& painter, const MapView& view, std::optional<QPointF> hover) const override;

private:
    [[nodiscard]] QString title() const;
    [[nodiscard]] Prop propAt(Vec2 place) const;

    bool m_placesMarkers;
    std::optional<ForestItem> m_placed; // While the button is down.
};

} // namespace coppice

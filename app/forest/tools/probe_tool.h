#pragma once

#include "app/forest/tools/forest_tool.h"

namespace coppice {

class RuleLens;

/// Asks what the current layer's rules make of a place.
class ProbeTool final : public ForestTool {
public:
    ProbeTool(ForestDocument& document, const ToolSettings& settings, RuleLens& lens)
        : ForestTool(document, settings), m_lens(lens) {}

    [[nodiscard]] QString hint() const override;
    bool press(const MapView& view, MapPointer pointer) override;
    void drag(const MapView& view, MapPointer pointer) override { press(view, pointer); }
    void release() override {}
    [[nodiscard]] bool takesKey(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& /*key*/) override { leave(); }
    void leave() override;
    void paint(QPainter& /*painter*/, const MapView& /*view*/, std::optional<QPointF> /*hover*/) const override {}

private:
    RuleLens& m_lens;
};

} // namespace coppice

#pragma once

#include "app/forest/tools/forest_tool.h"

#include <QPolygonF>

namespace coppice {

/// Picks scattered plants by a click or a lasso, and corrects them. Any change but a removal pins them.
class CorrectionTool final : public ForestTool {
public:
    static constexpr float turnStep = 15;
    static constexpr float scaleStep = 1.1F;

    using ForestTool::ForestTool;

    void remove();
    void pin();
    void turn(float degrees);
    void scale(float factor);
    /// Gives them back to the rules.
    void restore();
    /// The plants of the variations in the layer of the first that is picked.
    [[nodiscard]] std::vector<std::string> swaps() const;
    /// Those of that layer become its variation of that number.
    void swapFor(int variation);

    [[nodiscard]] QString hint() const override;
    [[nodiscard]] bool needsLandmarks() const override { return false; }
    bool press(const MapView& view, MapPointer pointer) override;
    void drag(const MapView& view, MapPointer pointer) override;
    void release() override;
    [[nodiscard]] bool takesKey(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& key) override;
    void leave() override { forget(); }
    void forget() override;
    void paint(QPainter& painter, const MapView& view, std::optional<QPointF> hover) const override;

private:
    /// As the document has them now, or else as they grew.
    [[nodiscard]] std::vector<Correction> picked() const;
    void pick(const Correction& plant);
    void pickInLasso(const MapView& view);
    void change(const QString& title, const std::function<void(Correction&)>& edit);
    void selectInDocument();

    std::vector<Correction> m_picked;
    std::optional<MapView> m_view; // As it was at the last press.
    QPolygonF m_lasso;
    std::vector<Correction> m_held; // As they were when the drag began.
    Vec2 m_anchor{0};
    QPointF m_fromPointer; // To the anchor's pixel.
};

} // namespace coppice

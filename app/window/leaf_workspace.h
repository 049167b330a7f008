#pragma once

#include "app/leaf/outline_model.h"
#include "app/window/plant_stage.h"

namespace coppice {

/// The Leaf tab: the outline beside the plant's viewport, its previews, and the library.
class LeafWorkspace : public StageWorkspace {
    Q_OBJECT

public:
    /// `plantTools` goes beside the viewport, which this lays out.
    LeafWorkspace(const WindowFrame& windowFrame, PlantStage& plantStage, QWidget* plantTools, QMenu& outlineMenu);

    [[nodiscard]] const char* manualPage() const override { return "leaves.md"; }
    void follow(Tab front) override;

private:
    OutlineModel m_outline;
    QWidget* m_pane;
};

} // namespace coppice

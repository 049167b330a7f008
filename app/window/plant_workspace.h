#pragma once

#include "app/window/plant_stage.h"

namespace coppice {

class DirectingTools;
class PartList;
class PresetBrowser;

/// The Plant tab: presets, materials, parts, hand edits and scripts around the viewport.
class PlantWorkspace : public StageWorkspace {
    Q_OBJECT

public:
    PlantWorkspace(const WindowFrame& windowFrame, PlantStage& plantStage, PresetBrowser& presets, QMenu& partMenu,
                   QMenu& branchMenu);

    [[nodiscard]] const char* manualPage() const override { return "editor.md"; }
    void follow(Tab front) override;
    /// The bar that stands beside the viewport.
    [[nodiscard]] QWidget* tools() const;

private:
    QDockWidget* addParts(QMenu& partMenu);
    QDockWidget* addMaterials(QMenu& partMenu);
    QDockWidget* addDirecting(QMenu& branchMenu);
    /// Returns its docks, which begin closed.
    void addViewing(QMenu& menu);
    void chooseReference();
    QList<QWidget*> addScripts(QMenu& partMenu);
    void showRefusal(const QString& cause);

    PartList* m_parts;
    DirectingTools* m_directing = nullptr;
};

} // namespace coppice

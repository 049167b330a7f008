#pragma once

#include "app/window/workspace.h"

namespace coppice {

class ForestDocument;
class ForestEditor;
class PlantDocument;

/// The Forest tab. Its editor is made when the tab is first shown.
class ForestWorkspace : public EditingWorkspace {
    Q_OBJECT

public:
    /// Where the forest's commands go, once there are any.
    struct Places {
        QMenu* forestMenu;
        QMenu* toolMenu;
        QAction* plantExport;
        QAction* resetLayout;
    };

    ForestWorkspace(const WindowFrame& windowFrame, ForestDocument& forest, PlantDocument& plant, const Places& places);
    ~ForestWorkspace() override;

    [[nodiscard]] const char* manualPage() const override { return "forests.md"; }
    void follow(Tab front) override;
    Document& document() override;
    void focusSearch() override;
    void resetLayout() override;
    void saveLayout();
    [[nodiscard]] bool takesDrop(const QMimeData& data) const override;
    void takeDrop(const QMimeData& data, QPoint onScreen) override;
    void startPlay(PlayPage& page) override;
    void keepPlay(const World& world, const QString& title) override;
    void forgetPlayed(const QString& title) override;
    [[nodiscard]] bool hasBeenPlayed() const override;

private:
    void createEditor();

    ForestDocument& m_forest;
    PlantDocument& m_plant;
    Places m_places;
    QWidget* m_page;
    ForestEditor* m_editor = nullptr;
};

} // namespace coppice

#pragma once

#include "app/documents/live_plant.h"
#include "app/documents/plant_document.h"

#include "app/exporting/live_levels.h"
#include "app/leaf_editor/outline_model.h"
#include <QMainWindow>

namespace coppice {

class FileActions;
class LeafFileActions;
class LevelViewer;
class PlantInspector;
class PresetBrowser;
class Timeline;
class ViewActions;
class Viewport;
class Workspaces;

/// Puts the document's views together, and remembers where the user left them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Shows a plant that is already loaded. `source` is its file, or a preset's path.
    void showPlant(PlantSpec plant, const QString& source);

    void showImportNotes(const std::vector<std::string>& notes);

    PlantDocument& document() { return m_document; }
    [[nodiscard]] const LivePlant& livePlant() const { return m_livePlant; }
    [[nodiscard]] const LiveLevels& liveLevels() const { return m_liveLevels; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addEditMenu(QToolBar& toolBar);
    QDockWidget* addDock(const char* name, const QString& title, QWidget* content, Qt::DockWidgetArea area);
    void addPlantWorkspace(QMenu& partMenu);
    void addEnvironment(QMenu& viewMenu, QToolBar& toolBar);
    void addLeafWorkspace(QMenu& outlineMenu);
    void addLayoutCommands(QMenu& viewMenu);
    void addHelpMenu();
    void connectViewport();
    void updateTitle();

    PlantDocument m_document;
    LivePlant m_livePlant;
    LiveLevels m_liveLevels;
    OutlineModel m_outline;
    Viewport* m_viewport;
    Timeline* m_age;
    Timeline* m_year;
    PresetBrowser* m_presets;
    PlantInspector* m_inspector;
    QDockWidget* m_environmentDock = nullptr;
    FileActions* m_files = nullptr;
    LeafFileActions* m_leafFiles = nullptr;
    ViewActions* m_viewActions = nullptr;
    LevelViewer* m_levelViewer = nullptr;
    Workspaces* m_workspaces = nullptr;
};

} // namespace coppice

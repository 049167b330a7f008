#pragma once

#include "app/documents/live_plant.h"
#include "app/documents/plant_document.h"

#include "app/exporting/live_levels.h"
#include "app/leaf/outline_model.h"
#include <QMainWindow>

class QSplitter;
class QUndoGroup;

namespace coppice {

class DirectingTools;
class FileActions;
class ForestDocument;
class ForestEditor;
class LeafFileActions;
class LevelViewer;
class PartList;
class PlantInspector;
class PlayPage;
class PresetBrowser;
class Timeline;
class ViewActions;
class Viewport;
class Workspaces;
struct ForestSpec;

/// Puts the documents' views together, and remembers where the user left them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Shows a plant that is already loaded. `source` is its file, or a preset's path.
    void showPlant(PlantSpec plant, const QString& source);
    /// The same for a forest, whose tab comes forward.
    void showForest(ForestSpec forest, const QString& source);

    void showImportNotes(const std::vector<std::string>& notes);
    /// Once, after the first document: shows the start page, and offers what a crash has left.
    void greet(bool hasNamedFile);

    PlantDocument& document() { return m_document; }
    ForestDocument& forestDocument() { return *m_forest; }
    [[nodiscard]] const LivePlant& livePlant() const { return m_livePlant; }
    [[nodiscard]] const LiveLevels& liveLevels() const { return m_liveLevels; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum Workspace : int { PlantWorkspace, LeafWorkspace, ForestWorkspace, PlayWorkspace };

    void addEditMenu(QToolBar& toolBar);
    void addPlantWorkspace(QMenu& partMenu, QMenu& branchMenu);
    QDockWidget* addMaterials(QMenu& partMenu, PartList& parts);
    void addEnvironment(QMenu& viewMenu, QToolBar& toolBar);
    void addLeafWorkspace(QMenu& outlineMenu);
    void addLayoutCommands(QMenu& viewMenu);
    void connectViewport();
    void report(const QString& message);
    void updateTitle();

    // These are in main_window_directing.cpp.
    QDockWidget* addDirecting(QMenu& branchMenu, PartList& parts);
    void addVariations(QMenu& fileMenu, QToolBar& toolBar);

    /// In main_window_scripts.cpp. Returns its docks, which begin closed.
    QList<QWidget*> addScripts(QMenu& partMenu, PartList& parts);

    // These are in main_window_forest.cpp.
    void addForestWorkspace(QMenu& forestMenu);
    void createForestEditor();
    void followWorkspace();
    [[nodiscard]] bool isForestShown() const;
    bool mayDiscardBoth();
    void openDropped(const QString& path, QPoint onScreen);

    // These are in main_window_help.cpp.
    void addHelpMenu();
    void showStartPage();

    // These are in main_window_play.cpp.
    void addPlayWorkspace(QMenu& playMenu);
    void startPlay();
    void keepPlay();

    PlantDocument m_document;
    std::unique_ptr<ForestDocument> m_forest;
    LivePlant m_livePlant;
    LiveLevels m_liveLevels;
    OutlineModel m_outline;
    Viewport* m_viewport;
    Timeline* m_age;
    Timeline* m_year;
    PresetBrowser* m_presets;
    PlantInspector* m_inspector;
    QSplitter* m_plantViews; // The centre of the window is this or the forest's page.
    QWidget* m_forestPage;
    QWidget* m_plantFigures;
    QUndoGroup* m_histories;
    ForestEditor* m_forestEditor = nullptr; // Made when its tab is first shown.
    QDockWidget* m_inspectorDock = nullptr;
    QDockWidget* m_environmentDock = nullptr;
    FileActions* m_files = nullptr;
    DirectingTools* m_directing = nullptr;
    LeafFileActions* m_leafFiles = nullptr;
    ViewActions* m_viewActions = nullptr;
    LevelViewer* m_levelViewer = nullptr;
    Workspaces* m_workspaces = nullptr;
    QList<QAction*> m_plantPlayers;
    PlayPage* m_playPage = nullptr;
    int m_editedWorkspace = PlantWorkspace; // The one in front, or the one that play was begun from.

    /// Where the forest's commands go, once there are any.
    struct {
        QToolBar* toolBar = nullptr;
        QMenu* file = nullptr;
        QMenu* forest = nullptr;
        QMenu* tools = nullptr;
        QMenu* view = nullptr;
        QAction* plantExport = nullptr;
        QAction* resetLayout = nullptr;
    } m_places;
};

} // namespace coppice

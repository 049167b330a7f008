#pragma once

#include "app/documents/live_plant.h"
#include "app/documents/plant_document.h"
#include "app/exporting/live_lods.h"

#include <QMainWindow>

class QUndoGroup;

namespace coppice {

class EditingWorkspace;
class FileActions;
class ForestDocument;
class ForestWorkspace;
class PlantStage;
class VariationActions;
class Workspace;
class WorkspaceTabs;
struct ForestSpec;

/// Holds the documents and the workspaces, with the commands that all of those share.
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
    [[nodiscard]] const LiveLods& liveLods() const { return m_liveLods; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] EditingWorkspace& edited() const;
    QMenu* addEditMenu(QToolBar& toolBar);
    void addLayoutCommands(QMenu& viewMenu, QAction* resetLayout);
    void addHelpMenu();
    void connectDocuments();
    void followTab();
    void showStartPage();
    void report(const QString& message);
    void updateTitle();
    bool mayDiscardBoth();

    PlantDocument m_document;
    std::unique_ptr<ForestDocument> m_forest;
    LivePlant m_livePlant;
    LiveLods m_liveLods;
    QUndoGroup* m_histories;
    FileActions* m_files = nullptr;
    VariationActions* m_variations = nullptr;
    WorkspaceTabs* m_tabs = nullptr;
    std::unique_ptr<PlantStage> m_stage;
    std::unique_ptr<EditingWorkspace> m_plantWorkspace;
    std::unique_ptr<EditingWorkspace> m_leafWorkspace;
    std::unique_ptr<ForestWorkspace> m_forestWorkspace;
    std::unique_ptr<Workspace> m_playWorkspace;
};

} // namespace coppice

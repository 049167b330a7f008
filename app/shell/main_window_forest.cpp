#include "app/shell/main_window.h"

#include "app/exporting/export_dialog.h"
#include "app/forest/forest_document.h"
#include "app/forest/forest_editor.h"
#include "app/play/play_page.h"
#include "app/shell/file_actions.h"
#include "app/shell/workspaces.h"
#include "core/project/terrain/terrain_files.h"

#include <QMenu>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>
#include <QUndoGroup>
#include <QVBoxLayout>

namespace coppice {

void MainWindow::showForest(ForestSpec forest, const QString& source) {
    m_files->adopt(std::move(forest), source);
}

bool MainWindow::isForestShown() const {
    return m_workspaces->current() == ForestWorkspace;
}

void MainWindow::addForestWorkspace(QMenu& forestMenu) {
    (new QVBoxLayout(m_forestPage))->setContentsMargins({});
    m_workspaces->add("forest-workspace", tr("For&est"), {m_forestPage}, forestMenu);
    m_workspaces->confine({m_places.tools->menuAction()}, {ForestWorkspace});
    connect(m_workspaces, &Workspaces::shown, this, &MainWindow::followWorkspace);
    connect(&m_files->forestFiles(), &DocumentFiles::reported, this, &MainWindow::report);
    connect(m_files, &FileActions::forestOpened, this, [this] { m_workspaces->show(ForestWorkspace); });
    connect(m_files, &FileActions::plantOpened, this, [this] {
        if (m_workspaces->current() >= ForestWorkspace) {
            m_workspaces->show(PlantWorkspace);
        }
    });
}

void MainWindow::createForestEditor() {
    m_forestEditor = new ForestEditor(*m_forest, m_document, *m_files);
    m_forestPage->layout()->addWidget(m_forestEditor);
    statusBar()->addPermanentWidget(m_forestEditor->figures());
    connect(m_forestEditor, &ForestEditor::reported, this, &MainWindow::report);
    connect(m_forestEditor, &ForestEditor::plantTabWanted, this, [this] { m_workspaces->show(PlantWorkspace); });

    const ForestEditor::Commands& commands = m_forestEditor->commands();
    m_places.file->insertActions(m_places.plantExport, commands.file);
    m_places.forest->addActions(commands.items);
    m_places.tools->addActions(commands.tools);
    m_places.view->insertActions(m_places.view->actions().constFirst(), commands.view);
    m_places.view->insertActions(m_places.resetLayout, commands.docks);
    m_places.toolBar->addActions(commands.toolBar);
    m_places.toolBar->insertAction(m_places.plantExport, commands.file.front());
    qobject_cast<QToolButton*>(m_places.toolBar->widgetForAction(commands.file.front()))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_workspaces->confine(commands.file + commands.items + commands.tools + commands.view + commands.docks +
                              commands.toolBar,
                          {ForestWorkspace});
}

void MainWindow::followWorkspace() {
    const bool plays = m_workspaces->current() == PlayWorkspace;
    m_editedWorkspace = plays ? m_editedWorkspace : m_workspaces->current();
    const bool isForest = isForestShown();
    m_histories->setActiveStack(plays ? nullptr : (isForest ? &m_forest->history() : &m_document.history()));
    m_files->setForestInFront(m_editedWorkspace == ForestWorkspace);
    plays ? startPlay() : m_playPage->stop();
    if (isForest || plays) {
        for (QAction* player : std::as_const(m_plantPlayers)) {
            player->setChecked(false);
        }
        if (auto* plantExport = findChild<ExportDialog*>()) {
            plantExport->hide();
        }
    }
    if (isForest) {
        if (m_forestEditor == nullptr) {
            createForestEditor();
        }
        m_files->openFirstForest();
    }
    if (m_forestEditor != nullptr) {
        m_forestEditor->setInFront(isForestShown());
    }
    updateTitle();
}

bool MainWindow::mayDiscardBoth() {
    m_workspaces->show(m_editedWorkspace);
    // The plant comes first, since saving it under a new name changes the forest that uses it.
    if (m_document.isModified() && isForestShown()) {
        m_workspaces->show(PlantWorkspace);
    }
    if (!m_files->plantFiles().mayDiscard()) {
        return false;
    }
    if (m_forest->isModified()) {
        m_workspaces->show(ForestWorkspace);
    }
    return m_files->forestFiles().mayDiscard();
}

void MainWindow::openDropped(const QString& path, QPoint onScreen) {
    if (isTerrainFile(path)) {
        m_workspaces->show(ForestWorkspace);
    }
    if (isForestShown() && !FileActions::isForestFile(path)) {
        m_forestEditor->takeDrop(path, onScreen);
    } else {
        m_files->open(path);
    }
}

} // namespace coppice

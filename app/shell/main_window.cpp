#include "app/shell/main_window.h"

#include "app/commands.h"
#include "app/directing/directing_tools.h"
#include "app/environment/environment_panel.h"
#include "app/environment/environment_player.h"
#include "app/exporting/export_actions.h"
#include "app/exporting/level_viewer.h"
#include "app/forest/forest_document.h"
#include "app/forest/forest_editor.h"
#include "app/inspector/plant_inspector.h"
#include "app/inspector/section_entries.h"
#include "app/language.h"
#include "app/leaf/leaf_file_actions.h"
#include "app/leaf/leaf_previews.h"
#include "app/leaf/library_browser.h"
#include "app/leaf/outline_pane.h"
#include "app/materials/material_actions.h"
#include "app/materials/material_list_view.h"
#include "app/parts/part_actions.h"
#include "app/parts/part_list.h"
#include "app/shell/device_menu.h"
#include "app/shell/dialogs.h"
#include "app/shell/docking.h"
#include "app/shell/field_keys.h"
#include "app/shell/file_actions.h"
#include "app/shell/key_pointer.h"
#include "app/shell/preset_browser.h"
#include "app/shell/screen_fit.h"
#include "app/shell/status_figures.h"
#include "app/shell/workspaces.h"
#include "app/theme.h"
#include "app/viewport/timeline.h"
#include "app/viewport/view_actions.h"
#include "app/viewport/viewport.h"
#include "core/plant/spec/plant_schema.h"
#include "core/project/plants/plant_files.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDialog>
#include <QDockWidget>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>
#include <QSplitter>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>
#include <QUndoGroup>

namespace coppice {
namespace {

QString droppedFile(const QMimeData& data) {
    return data.urls().size() == 1 ? data.urls().front().toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow()
    : m_forest(std::make_unique<ForestDocument>()), m_livePlant(m_document), m_liveLevels(m_document),
      m_outline(m_document), m_viewport(new Viewport), m_age(new Timeline(m_document, Timeline::Subject::Age)),
      m_year(new Timeline(m_document, Timeline::Subject::Year)),
      m_presets(new PresetBrowser({}, tr("Start a new plant from this preset"))),
      m_inspector(new PlantInspector(m_document)), m_plantViews(new QSplitter), m_forestPage(new QWidget),
      m_plantFigures(new StatusFigures(m_livePlant)), m_histories(new QUndoGroup(this)) {
    setAcceptDrops(true);
    new FieldKeys(this);
    m_viewport->setObjectName("plantView");
    setCentralWidget(stacked(m_plantViews, m_forestPage));
    statusBar()->addPermanentWidget(m_plantFigures);

    resizeWithinScreen(*this, {1440, 900});
    QToolBar* toolBar = addToolBar(tr("Tool Bar"));
    toolBar->setObjectName("toolBar");
    toolBar->setMovable(false);
    toolBar->setIconSize({18, 18});

    QMenu* fileMenu = menuBar()->addMenu(tr("&File"));
    m_files = new FileActions(*this, m_document, *m_forest, *fileMenu, *toolBar);
    const qsizetype firstExport = fileMenu->actions().size();
    auto* exports = new ExportActions(*this, m_document, m_liveLevels, *fileMenu, *toolBar);
    qobject_cast<QToolButton*>(toolBar->widgetForAction(toolBar->actions().constLast()))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addVariations(*fileMenu, *toolBar);
    QList<QAction*> plantCommands = fileMenu->actions().mid(firstExport);
    fileMenu->addSeparator();
    fileMenu->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);
    addEditMenu(*toolBar);
    QMenu* partMenu = menuBar()->addMenu(tr("&Part"));
    QMenu* branchMenu = menuBar()->addMenu(tr("&Branch"));
    QMenu* outlineMenu = menuBar()->addMenu(tr("&Outline"));
    QMenu* leafMenu = menuBar()->addMenu(tr("&Leaf"));
    m_leafFiles = new LeafFileActions(*this, m_document, *leafMenu);
    QMenu* forestMenu = menuBar()->addMenu(tr("Fo&rest"));
    QMenu* toolMenu = menuBar()->addMenu(tr("&Tools"));
    QMenu* playMenu = menuBar()->addMenu(tr("&Play"));
    QMenu* viewMenu = menuBar()->addMenu(tr("&View"));
    const qsizetype firstViewCommand = toolBar->actions().size();
    m_viewActions = new ViewActions(*m_viewport, *viewMenu, *toolBar);
    m_levelViewer = new LevelViewer(m_livePlant, m_liveLevels, *m_viewport, *viewMenu, *toolBar);
    addEnvironment(*viewMenu, *toolBar);
    plantCommands << leafMenu->menuAction() << viewMenu->actions() << toolBar->actions().mid(firstViewCommand);
    m_places = {toolBar, fileMenu, forestMenu, toolMenu, viewMenu, plantCommands.front()};
    m_workspaces = new Workspaces(*this, *viewMenu, *toolBar);
    m_workspaces->confine(plantCommands, {PlantWorkspace, LeafWorkspace});
    addPlantWorkspace(*partMenu, *branchMenu);
    addLeafWorkspace(*outlineMenu);
    addForestWorkspace(*forestMenu);
    addPlayWorkspace(*playMenu);
    addLayoutCommands(*viewMenu);
    addHelpMenu();
    addLanguageMenu(*findChild<QMenu*>("editMenu"), *this);
    addDeviceMenu(*findChild<QMenu*>("editMenu"), *this, *m_viewport);
    statusBar()->setSizeGripEnabled(false);

    connectViewport();
    connect(m_presets, &PresetBrowser::presetChosen, m_files, &FileActions::open);
    connect(&m_files->plantFiles(), &DocumentFiles::reported, this, &MainWindow::report);
    connect(exports, &ExportActions::reported, this, &MainWindow::report);
    connect(exports, &ExportActions::levelChosen, m_levelViewer, &LevelViewer::showLevel);
    connect(&m_files->plantFiles(), &DocumentFiles::followingFailed, m_viewport, &Viewport::setNotice);
    connect(m_leafFiles, &LeafFileActions::reported, this, &MainWindow::report);
    connect(&m_files->plantFiles(), &DocumentFiles::sourceShown, m_presets, &PresetBrowser::markCurrent);
    for (Document* document : std::initializer_list<Document*>{&m_document, m_forest.get()}) {
        connect(document, &Document::changed, this, &MainWindow::updateTitle);
        connect(document, &Document::filePathChanged, this, &MainWindow::updateTitle);
        connect(&document->history(), &QUndoStack::cleanChanged, this, &MainWindow::updateTitle);
        m_histories->addStack(&document->history());
    }
    m_histories->setActiveStack(&m_document.history());

    const QSettings settings;
    restoreGeometry(settings.value("window/geometry").toByteArray());
    restoreState(settings.value("window/docks").toByteArray());
    m_viewport->setFocus();
}

MainWindow::~MainWindow() {
    // The views refer to the document, and Qt would delete them only after it.
    m_document.history().disconnect(this);
    m_forest->history().disconnect(this);
    delete m_forestEditor;
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(findChildren<QDockWidget*>());
    delete takeCentralWidget();
}

void MainWindow::showPlant(PlantSpec plant, const QString& source) {
    m_files->adopt(std::move(plant), source);
}

void MainWindow::showImportNotes(const std::vector<std::string>& notes) {
    m_files->showImportNotes(notes);
}

void MainWindow::addEditMenu(QToolBar& toolBar) {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    menu->setObjectName("editMenu");
    QAction* undo = m_histories->createUndoAction(this, tr("&Undo"));
    QAction* redo = m_histories->createRedoAction(this, tr("&Redo"));
    undo->setObjectName("undo");
    undo->setIcon(icon("undo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setObjectName("redo");
    redo->setIcon(icon("redo"));
    redo->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addAction(icon("search"), tr("&Find a Setting"), QKeySequence::Find, this, [this] {
        m_workspaces->show(m_editedWorkspace);
        if (isForestShown()) {
            m_forestEditor->focusSearch();
            return;
        }
        m_inspector->parentWidget()->raise();
        m_inspector->focusSearch();
    });
    toolBar.addSeparator();
    toolBar.addActions({undo, redo});
    toolBar.addSeparator();
}

void MainWindow::addEnvironment(QMenu& viewMenu, QToolBar& toolBar) {
    QAction* playWind = (new EnvironmentPlayer(m_document, *m_viewport, *m_year->playAction()))->playAction();
    m_plantPlayers = {playWind, m_age->playAction(), m_year->playAction()};
    viewMenu.addActions(m_plantPlayers);
    toolBar.addAction(playWind);
    auto* panel = new EnvironmentPanel(m_document, *playWind, [this] {
        return entriesOfSections(m_document.plant(), m_document.opened(), isEnvironmentSection);
    });
    m_environmentDock = addDock(*this, "environmentDock", tr("Environment"), panel, Qt::RightDockWidgetArea);
}

void MainWindow::addPlantWorkspace(QMenu& partMenu, QMenu& branchMenu) {
    auto* parts = new PartList(m_document);
    auto* partTools = new QToolBar;
    partTools->setIconSize({16, 16});
    auto* partActions = new PartActions(m_document, *parts, partMenu, *partTools);
    connect(partActions, &PartActions::refused, this,
            [this](const QString& cause) { showProblem(*this, tr("The plant was not changed."), cause); });
    connect(parts, &PartList::partSelected, this, [this](const QString& name, bool bringForward) {
        m_inspector->setPart(name, bringForward);
        if (bringForward) {
            m_inspector->parentWidget()->raise();
        }
    });
    connect(&m_livePlant, &LivePlant::built, parts, [this, parts] {
        parts->showCounts(m_livePlant.asset());
        m_inspector->showTextures(m_livePlant.asset());
    });

    QDockWidget* presetDock = addDock(*this, "presetDock", tr("Presets"), m_presets, Qt::LeftDockWidgetArea);
    QDockWidget* partDock = addDock(*this, "partDock", tr("Parts"), stacked(partTools, parts), Qt::LeftDockWidgetArea);
    m_inspectorDock = addDock(*this, "inspectorDock", tr("Inspector"), m_inspector, Qt::RightDockWidgetArea);
    QDockWidget* materialDock = addMaterials(partMenu, *parts);
    tabTogether(*this, {presetDock, materialDock});
    QDockWidget* editsDock = addDirecting(branchMenu, *parts);
    tabTogether(*this, {m_inspectorDock, editsDock, m_environmentDock});
    resizeDocks({presetDock, m_inspectorDock}, {250, 380}, Qt::Horizontal);
    resizeDocks({presetDock, partDock}, {height() * 3 / 5, height() / 3}, Qt::Vertical);
    const QList<QWidget*> closedAtFirst = addScripts(partMenu, *parts);
    m_workspaces->add("plant-workspace", tr("Pl&ant"),
                      closedAtFirst + QList<QWidget*>{presetDock, materialDock, partDock, m_inspectorDock, editsDock,
                                                      m_environmentDock, m_directing, m_plantViews, m_plantFigures,
                                                      m_age, m_year},
                      partMenu);
    std::ranges::for_each(closedAtFirst, &QWidget::hide);
}

QDockWidget* MainWindow::addMaterials(QMenu& partMenu, PartList& parts) {
    auto* list = new MaterialListView(m_document);
    auto* tools = new QToolBar;
    tools->setIconSize({16, 16});
    partMenu.addSeparator();
    auto* actions = new MaterialActions(m_document, *list, parts, *partMenu.addMenu(tr("M&aterials")), *tools);
    QDockWidget* dock = addDock(*this, "materialDock", tr("Materials"), stacked(tools, list), Qt::LeftDockWidgetArea);
    const auto show = [this, dock](MaterialId material) {
        dock->raise();
        m_inspector->showMaterial(material);
        m_inspectorDock->raise();
    };
    connect(list, &MaterialListView::picked, this, show);
    connect(actions, &MaterialActions::added, this, show);
    connect(actions, &MaterialActions::refused, this,
            [this](const QString& cause) { showProblem(*this, tr("The plant was not changed."), cause); });
    connect(&m_livePlant, &LivePlant::built, list, [this, list] { list->showSwatches(m_livePlant.asset()); });
    return dock;
}

void MainWindow::addLeafWorkspace(QMenu& outlineMenu) {
    auto* pane = new OutlinePane(m_document, m_outline, outlineMenu);
    auto* previews = new LeafPreviews(m_outline);
    auto* library = new LibraryBrowser(m_leafFiles->libraryActions());
    auto* views = new QSplitter(Qt::Vertical);
    views->addWidget(stacked(stacked(sideBySide(m_directing, m_viewport), m_age), m_year));
    views->addWidget(previews);
    m_plantViews->addWidget(pane);
    m_plantViews->addWidget(views);
    m_plantViews->setSizes({6000, 4000});
    views->setSizes({5000, 5000});
    m_plantViews->setChildrenCollapsible(false);
    QDockWidget* libraryDock = addDock(*this, "libraryDock", tr("Leaf Library"), library, Qt::LeftDockWidgetArea);
    m_workspaces->add("leaf-workspace", tr("&Leaf"),
                      {pane, previews, libraryDock, m_inspectorDock, m_plantViews, m_plantFigures}, outlineMenu);

    connect(library, &LibraryBrowser::leafChosen, this,
            [this](const QString& path) { m_leafFiles->importFiles({path}); });
    connect(&m_livePlant, &LivePlant::filesChanged, &m_outline, &OutlineModel::filesChanged);
    connect(&m_livePlant, &LivePlant::filesChanged, &m_liveLevels, &LiveLevels::reload);
    connect(m_leafFiles, &LeafFileActions::libraryChanged, library, &LibraryBrowser::reload);
    connect(&m_livePlant, &LivePlant::built, previews, [this, previews] { previews->showPlant(m_livePlant.asset()); });
    connect(previews, &LeafPreviews::subjectChanged, this,
            [this](bool isTwig) { m_inspector->turnTo(isTwig ? PlantInspector::TwigPage : PlantInspector::LeafPage); });
    connect(m_inspector, &PlantInspector::leafEditorWanted, this, [this] { m_workspaces->show(LeafWorkspace); });
    connect(m_workspaces, &Workspaces::shown, this, [this, pane](int workspace) {
        if (workspace >= ForestWorkspace) {
            return;
        }
        const bool isLeaf = workspace == LeafWorkspace;
        m_leafFiles->setOwnsClipboardKeys(isLeaf);
        m_inspector->setLeafEditorShown(isLeaf);
        if (isLeaf) {
            m_viewport->lookAtLeaves();
            pane->setFocus();
        } else {
            m_viewport->stepBack();
            m_viewport->setFocus();
        }
    });
}

void MainWindow::addLayoutCommands(QMenu& viewMenu) {
    viewMenu.addSeparator();
    for (const QDockWidget* dock : findChildren<QDockWidget*>()) {
        viewMenu.addAction(dock->toggleViewAction());
    }
    m_places.resetLayout = viewMenu.addAction(tr("&Reset the Layout"), this, [this, first = saveState()] {
        m_workspaces->show(m_editedWorkspace);
        if (isForestShown()) {
            m_forestEditor->resetLayout();
            return;
        }
        m_workspaces->show(PlantWorkspace);
        restoreState(first);
    });
    viewMenu.addActions(
        {command(this, "next-panel", nullptr, tr("&Next Panel"), Qt::Key_F6, [this] { focusNextPanel(*this, true); }),
         command(this, "previous-panel", nullptr, tr("Previous Panel"), Qt::SHIFT | Qt::Key_F6,
                 [this] { focusNextPanel(*this, false); }),
         command(this, "key-pointer", nullptr, tr("Point with the Keys"), Qt::Key_F8, [this] {
             QWidget* const view = QApplication::focusWidget();
             report(view != nullptr && KeyPointer::toggleIn(*view)
                        ? tr("Arrows: move   ·   Space: click   ·   Hold Space: drag   ·   F8: stop")
                        : QString());
         })});
}

void MainWindow::connectViewport() {
    const auto keepInFrame = [this] {
        // Not during a drag, where the artist needs a still camera to see the size change.
        if (QApplication::mouseButtons() == Qt::NoButton) {
            m_viewport->keepPlantInFrame();
        }
    };
    connect(&m_document, &PlantDocument::gestureFinished, this, keepInFrame);
    connect(&m_livePlant, &LivePlant::built, this, [this, keepInFrame](bool isNewPlant) {
        m_levelViewer->refresh();
        if (isNewPlant) {
            m_viewport->stepBack();
            m_viewport->framePlant();
        }
        if (isNewPlant && m_workspaces->current() == LeafWorkspace) {
            m_viewport->lookAtLeaves();
        }
        keepInFrame();
    });
    connect(&m_livePlant, &LivePlant::failed, this,
            [this](const QString& cause) { m_viewport->setNotice(tr("The view is not up to date: %1.").arg(cause)); });
}

void MainWindow::report(const QString& message) {
    statusBar()->showMessage(message, 8000);
}

void MainWindow::updateTitle() {
    const Document& document =
        m_editedWorkspace == ForestWorkspace ? static_cast<const Document&>(*m_forest) : m_document;
    setWindowTitle(
        tr("%1[*] – Coppice")
            .arg(document.filePath().isEmpty() ? document.name() : QFileInfo(document.filePath()).fileName()));
    setWindowModified(document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayDiscardBoth());
    if (!event->isAccepted()) {
        return;
    }
    m_workspaces->show(PlantWorkspace); // The window always opens in it.

    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/docks", saveState());
    m_viewActions->saveSettings();
    if (m_forestEditor != nullptr) {
        m_forestEditor->saveLayout();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted((!isForestShown() && LeafFileActions::holdsLeaf(*event->mimeData())) ||
                       !droppedFile(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    m_workspaces->show(m_editedWorkspace);
    event->accept();
    if (!isForestShown() && LeafFileActions::holdsLeaf(*event->mimeData())) {
        m_leafFiles->importLater(*event->mimeData());
        return;
    }
    // Later, so that the program that the file came from does not wait on our dialogs.
    QMetaObject::invokeMethod(
        this,
        [this, path = droppedFile(*event->mimeData()), at = mapToGlobal(event->position().toPoint())] {
            openDropped(path, at);
        },
        Qt::QueuedConnection);
}

} // namespace coppice

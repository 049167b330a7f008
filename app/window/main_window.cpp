#include "app/window/main_window.h"

#include "app/inspector/plant_inspector.h"
#include "app/parts/part_actions.h"
#include "app/parts/part_list.h"
#include "app/theme.h"
#include "app/viewport/view_actions.h"
#include "app/viewport/viewport.h"
#include "app/window/dialogs.h"
#include "app/window/file_actions.h"
#include "app/window/preset_browser.h"
#include "app/window/status_figures.h"

#include "app/environment/environment_panel.h"
#include "app/environment/environment_player.h"
#include "app/exporting/export_actions.h"
#include "app/exporting/level_viewer.h"
#include "app/leaf_editor/leaf_file_actions.h"
#include "app/leaf_editor/leaf_previews.h"
#include "app/leaf_editor/library_browser.h"
#include "app/leaf_editor/outline_pane.h"
#include "app/viewport/timeline.h"
#include "app/window/workspaces.h"
#include "core/base/text.h"
#include <QApplication>
#include <QCloseEvent>
#include <QDialog>
#include <QDockWidget>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace coppice {
namespace {

enum Workspace : int { PlantWorkspace, LeafWorkspace };

QString droppedFile(const QMimeData& data) {
    return data.urls().size() == 1 ? data.urls().front().toLocalFile() : QString();
}

QWidget* stacked(QWidget* top, QWidget* below) {
    auto* both = new QWidget;
    auto* column = new QVBoxLayout(both);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(top);
    column->addWidget(below);
    return both;
}

} // namespace

MainWindow::MainWindow()
    : m_livePlant(m_document), m_liveLevels(m_document), m_outline(m_document), m_viewport(new Viewport),
      m_age(new Timeline(m_document, Timeline::Subject::Age)),
      m_year(new Timeline(m_document, Timeline::Subject::Year)), m_presets(new PresetBrowser),
      m_inspector(new PlantInspector(m_document)) {
    setAcceptDrops(true);
    m_viewport->setObjectName("plantView");

    resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
    QToolBar* toolBar = addToolBar(tr("Tool Bar"));
    toolBar->setObjectName("toolBar");
    toolBar->setMovable(false);
    toolBar->setIconSize({18, 18});

    QMenu* fileMenu = menuBar()->addMenu(tr("&File"));
    m_files = new FileActions(*this, m_document, *fileMenu, *toolBar);
    auto* exports = new ExportActions(*this, m_document, m_liveLevels, *fileMenu, *toolBar);
    qobject_cast<QToolButton*>(toolBar->widgetForAction(toolBar->actions().constLast()))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fileMenu->addSeparator();
    fileMenu->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);
    addEditMenu(*toolBar);
    QMenu* partMenu = menuBar()->addMenu(tr("&Part"));
    QMenu* outlineMenu = menuBar()->addMenu(tr("&Outline"));
    QMenu* leafMenu = menuBar()->addMenu(tr("&Leaf"));
    m_leafFiles = new LeafFileActions(*this, m_document, *leafMenu);
    QMenu* viewMenu = menuBar()->addMenu(tr("&View"));
    m_viewActions = new ViewActions(*m_viewport, *viewMenu, *toolBar);
    m_levelViewer = new LevelViewer(m_livePlant, m_liveLevels, *m_viewport, *viewMenu, *toolBar);
    addEnvironment(*viewMenu, *toolBar);
    m_workspaces = new Workspaces(this, *viewMenu, *toolBar);
    addPlantWorkspace(*partMenu);
    addLeafWorkspace(*outlineMenu);
    addLayoutCommands(*viewMenu);
    addHelpMenu();
    statusBar()->addPermanentWidget(new StatusFigures(m_livePlant));
    statusBar()->setSizeGripEnabled(false);

    connectViewport();
    connect(m_presets, &PresetBrowser::presetChosen, m_files, &FileActions::open);
    const auto report = [this](const QString& message) { statusBar()->showMessage(message, 8000); };
    connect(m_files, &FileActions::reported, this, report);
    connect(exports, &ExportActions::reported, this, report);
    connect(exports, &ExportActions::levelChosen, m_levelViewer, &LevelViewer::showLevel);
    connect(m_files, &FileActions::followingFailed, m_viewport, &Viewport::setNotice);
    connect(m_leafFiles, &LeafFileActions::reported, this, report);
    connect(m_files, &FileActions::sourceShown, m_presets, &PresetBrowser::markCurrent);
    connect(&m_document, &PlantDocument::changed, this, &MainWindow::updateTitle);
    connect(&m_document, &PlantDocument::filePathChanged, this, &MainWindow::updateTitle);
    connect(&m_document.history(), &QUndoStack::cleanChanged, this, &MainWindow::updateTitle);

    const QSettings settings;
    restoreGeometry(settings.value("window/geometry").toByteArray());
    restoreState(settings.value("window/docks").toByteArray());
    m_viewport->setFocus();
}

MainWindow::~MainWindow() {
    // The views refer to the document, and Qt would delete them only after it.
    m_document.history().disconnect(this);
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
    QAction* undo = m_document.history().createUndoAction(this, tr("&Undo"));
    QAction* redo = m_document.history().createRedoAction(this, tr("&Redo"));
    undo->setObjectName("undo");
    undo->setIcon(icon("undo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setObjectName("redo");
    redo->setIcon(icon("redo"));
    redo->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addAction(icon("search"), tr("&Find a Setting"), QKeySequence::Find, this, [this] {
        m_inspector->parentWidget()->raise();
        m_inspector->focusSearch();
    });
    toolBar.addSeparator();
    toolBar.addActions({undo, redo});
    toolBar.addSeparator();
}

QDockWidget* MainWindow::addDock(const char* name, const QString& title, QWidget* content, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(content);
    addDockWidget(area, dock);
    return dock;
}

void MainWindow::addEnvironment(QMenu& viewMenu, QToolBar& toolBar) {
    QAction* playWind = (new EnvironmentPlayer(m_document, *m_viewport, *m_year->playAction()))->playAction();
    viewMenu.addActions({playWind, m_age->playAction(), m_year->playAction()});
    toolBar.addAction(playWind);
    m_environmentDock = addDock("environmentDock", tr("Environment"), new EnvironmentPanel(m_document, *playWind),
                                Qt::RightDockWidgetArea);
}

void MainWindow::addPlantWorkspace(QMenu& partMenu) {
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

    QDockWidget* presetDock = addDock("presetDock", tr("Presets"), m_presets, Qt::LeftDockWidgetArea);
    QDockWidget* partDock = addDock("partDock", tr("Parts"), stacked(partTools, parts), Qt::LeftDockWidgetArea);
    QDockWidget* inspectorDock = addDock("inspectorDock", tr("Inspector"), m_inspector, Qt::RightDockWidgetArea);
    removeDockWidget(m_environmentDock); // So that its tab comes second.
    tabifyDockWidget(inspectorDock, m_environmentDock);
    m_environmentDock->show();
    inspectorDock->raise();
    setTabPosition(Qt::RightDockWidgetArea, QTabWidget::North);
    setDockOptions(dockOptions() | GroupedDragging);
    for (QDockWidget* dock : {inspectorDock, m_environmentDock}) { // Their tabs are their titles and their handles.
        auto* noTitle = new QWidget(dock);
        dock->setTitleBarWidget(noTitle);
        connect(dock, &QDockWidget::topLevelChanged, dock,
                [dock, noTitle](bool floats) { dock->setTitleBarWidget(floats ? nullptr : noTitle); });
    }
    resizeDocks({presetDock, inspectorDock}, {250, 380}, Qt::Horizontal);
    resizeDocks({presetDock, partDock}, {height() * 3 / 5, height() / 3}, Qt::Vertical);
    m_workspaces->add("plant-workspace", tr("Pl&ant"), {presetDock, partDock, m_environmentDock, m_age, m_year},
                      partMenu);
}

void MainWindow::addLeafWorkspace(QMenu& outlineMenu) {
    auto* pane = new OutlinePane(m_document, m_outline, outlineMenu);
    auto* previews = new LeafPreviews(m_outline);
    auto* library = new LibraryBrowser(m_leafFiles->libraryActions());
    auto* views = new QSplitter(Qt::Vertical);
    views->addWidget(stacked(stacked(m_viewport, m_age), m_year));
    views->addWidget(previews);
    auto* centre = new QSplitter;
    centre->addWidget(pane);
    centre->addWidget(views);
    centre->setSizes({6000, 4000});
    views->setSizes({5000, 5000});
    centre->setChildrenCollapsible(false);
    setCentralWidget(centre);
    QDockWidget* libraryDock = addDock("libraryDock", tr("Leaf Library"), library, Qt::LeftDockWidgetArea);
    m_workspaces->add("leaf-workspace", tr("&Leaf"), {pane, previews, libraryDock}, outlineMenu);

    connect(library, &LibraryBrowser::leafChosen, this,
            [this](const QString& path) { m_leafFiles->importFiles({path}); });
    connect(m_leafFiles, &LeafFileActions::libraryChanged, library, &LibraryBrowser::reload);
    connect(&m_livePlant, &LivePlant::built, previews, [this, previews] { previews->showPlant(m_livePlant.asset()); });
    connect(previews, &LeafPreviews::subjectChanged, this,
            [this](bool isTwig) { m_inspector->turnTo(isTwig ? PlantInspector::TwigPage : PlantInspector::LeafPage); });
    connect(m_inspector, &PlantInspector::leafEditorWanted, this, [this] { m_workspaces->show(LeafWorkspace); });
    connect(m_workspaces, &Workspaces::shown, this, [this, pane](int workspace) {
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
    viewMenu.addAction(tr("&Reset the Layout"), this, [this, first = saveState()] {
        m_workspaces->show(PlantWorkspace);
        restoreState(first);
    });
}

void MainWindow::addHelpMenu() {
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Coppice"), this, [this] {
        QMessageBox::about(
            this, tr("About Coppice"),
            tr("Coppice %1, a tree editor for game artists.").arg(QCoreApplication::applicationVersion()));
    });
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

void MainWindow::updateTitle() {
    const QString name = m_document.filePath().isEmpty() ? QString::fromStdString(m_document.plant().name)
                                                         : QFileInfo(m_document.filePath()).fileName();
    setWindowTitle(tr("%1[*] – Coppice").arg(name));
    setWindowModified(m_document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_files->mayDiscard());
    if (!event->isAccepted()) {
        return;
    }
    m_workspaces->show(PlantWorkspace); // The window always opens in it.

    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/docks", saveState());
    m_viewActions->saveSettings();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(LeafFileActions::holdsLeaf(*event->mimeData()) || !droppedFile(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->accept();
    if (LeafFileActions::holdsLeaf(*event->mimeData())) {
        m_leafFiles->importLater(*event->mimeData());
        return;
    }
    // Later, so that the program that the file came from does not wait on our dialogs.
    QMetaObject::invokeMethod(
        this, [this, path = droppedFile(*event->mimeData())] { m_files->open(path); }, Qt::QueuedConnection);
}

} // namespace coppice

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

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace coppice {
namespace {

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
    : m_livePlant(m_document), m_viewport(new Viewport), m_presets(new PresetBrowser),
      m_inspector(new PlantInspector(m_document)) {
    setAcceptDrops(true);
    setCentralWidget(m_viewport);
    resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
    QToolBar* toolBar = addToolBar(tr("Tool Bar"));
    toolBar->setObjectName("toolBar");
    toolBar->setMovable(false);
    toolBar->setIconSize({18, 18});

    QMenu* fileMenu = menuBar()->addMenu(tr("&File"));
    m_files = new FileActions(*this, m_document, *fileMenu, *toolBar);
    qobject_cast<QToolButton*>(toolBar->widgetForAction(toolBar->actions().constLast()))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fileMenu->addSeparator();
    fileMenu->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);
    addEditMenu(*toolBar);
    QMenu* partMenu = menuBar()->addMenu(tr("&Part"));
    QMenu* viewMenu = menuBar()->addMenu(tr("&View"));
    m_viewActions = new ViewActions(*m_viewport, *viewMenu, *toolBar);
    addDocks(*partMenu, *viewMenu);
    addHelpMenu();
    statusBar()->addPermanentWidget(new StatusFigures(m_livePlant));
    statusBar()->setSizeGripEnabled(false);

    connectViewport();
    connect(m_presets, &PresetBrowser::presetChosen, m_files, &FileActions::open);
    connect(m_files, &FileActions::reported, this,
            [this](const QString& message) { statusBar()->showMessage(message, 8000); });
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
    qDeleteAll(findChildren<QDockWidget*>());
}

void MainWindow::showPlant(PlantSpec plant, const QString& source) {
    m_files->adopt(std::move(plant), source);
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
    menu->addAction(icon("search"), tr("&Find a Setting"), QKeySequence::Find, m_inspector,
                    &PlantInspector::focusSearch);
    toolBar.addSeparator();
    toolBar.addActions({undo, redo});
    toolBar.addSeparator();
}

void MainWindow::addDocks(QMenu& partMenu, QMenu& viewMenu) {
    auto* parts = new PartList(m_document);
    auto* partTools = new QToolBar;
    partTools->setIconSize({16, 16});
    auto* partActions = new PartActions(m_document, *parts, partMenu, *partTools);
    connect(partActions, &PartActions::refused, this,
            [this](const QString& cause) { showProblem(*this, tr("The plant was not changed."), cause); });
    connect(parts, &PartList::partSelected, m_inspector, &PlantInspector::setPart);
    connect(&m_livePlant, &LivePlant::built, parts, [this, parts] {
        parts->showCounts(m_livePlant.asset());
        m_inspector->showTextures(m_livePlant.asset());
    });

    viewMenu.addSeparator();
    const auto addDock = [&](const char* name, const QString& title, QWidget* content, Qt::DockWidgetArea area) {
        auto* dock = new QDockWidget(title, this);
        dock->setObjectName(name);
        dock->setWidget(content);
        addDockWidget(area, dock);
        viewMenu.addAction(dock->toggleViewAction());
        return dock;
    };
    QDockWidget* presetDock = addDock("presetDock", tr("Presets"), m_presets, Qt::LeftDockWidgetArea);
    QDockWidget* partDock = addDock("partDock", tr("Parts"), stacked(partTools, parts), Qt::LeftDockWidgetArea);
    QDockWidget* inspectorDock = addDock("inspectorDock", tr("Inspector"), m_inspector, Qt::RightDockWidgetArea);
    resizeDocks({presetDock, inspectorDock}, {250, 380}, Qt::Horizontal);
    resizeDocks({presetDock, partDock}, {height() * 2 / 5, height() / 2}, Qt::Vertical);
    viewMenu.addAction(tr("&Reset the Layout"), this, [this, first = saveState()] { restoreState(first); });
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
        m_viewport->setNotice({});
        m_viewport->setPlant(m_livePlant.asset());
        if (isNewPlant) {
            m_viewport->framePlant();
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
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/docks", saveState());
    m_viewActions->saveSettings();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedFile(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that the program that the file came from does not wait on our dialogs.
    QMetaObject::invokeMethod(
        this, [this, path = droppedFile(*event->mimeData())] { m_files->open(path); }, Qt::QueuedConnection);
    event->accept();
}

} // namespace coppice

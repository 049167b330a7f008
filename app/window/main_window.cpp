#include "app/window/main_window.h"

#include "app/commands.h"
#include "app/exporting/export_actions.h"
#include "app/exporting/lod_viewer.h"
#include "app/forest/forest_document.h"
#include "app/language.h"
#include "app/leaf/leaf_file_actions.h"
#include "app/shell/device_menu.h"
#include "app/shell/docking.h"
#include "app/shell/field_keys.h"
#include "app/shell/file_actions.h"
#include "app/shell/key_pointer.h"
#include "app/shell/manual_window.h"
#include "app/shell/preset_browser.h"
#include "app/shell/screen_fit.h"
#include "app/shell/start_page.h"
#include "app/theme.h"
#include "app/variations/variation_actions.h"
#include "app/viewport/view_actions.h"
#include "app/viewport/viewport.h"
#include "app/window/forest_workspace.h"
#include "app/window/leaf_workspace.h"
#include "app/window/plant_workspace.h"
#include "app/window/play_workspace.h"
#include "core/project/preset_lists.h"
#include "core/project/terrain/terrain_files.h"

#include "app/shell/cache_action.h"
#include "core/project/forests/biome_files.h"
#include <QApplication>
#include <QCloseEvent>
#include <QDialog>
#include <QDir>
#include <QDockWidget>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QSplitter>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>
#include <QUndoGroup>
#include <QVBoxLayout>

namespace coppice {

MainWindow::MainWindow()
    : m_forest(std::make_unique<ForestDocument>()), m_livePlant(m_document), m_liveLods(m_document),
      m_histories(new QUndoGroup(this)) {
    setAcceptDrops(true);
    new FieldKeys(this);
    constexpr QSize firstSize(1440, 900);
    resizeWithinScreen(*this, firstSize);
    QToolBar* toolBar = addToolBar(tr("Tool Bar"));
    toolBar->setObjectName("toolBar");
    toolBar->setMovable(false);
    toolBar->setIconSize({18, 18});

    QMenu* fileMenu = menuBar()->addMenu(tr("&File"));
    m_files = new FileActions(*this, m_document, *m_forest, *fileMenu, *toolBar);
    const qsizetype firstExport = fileMenu->actions().size();
    auto* exports = new ExportActions(*this, m_document, m_liveLods, *fileMenu, *toolBar);
    qobject_cast<QToolButton*>(toolBar->widgetForAction(toolBar->actions().constLast()))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* presets = new PresetBrowser({}, tr("Start a new plant from this preset"));
    m_variations = new VariationActions(*this, m_document, m_livePlant, *presets, *fileMenu, *toolBar);
    QList<QAction*> plantCommands = fileMenu->actions().mid(firstExport);
    fileMenu->addSeparator();
    fileMenu->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);
    QMenu* editMenu = addEditMenu(*toolBar);
    QMenu* partMenu = menuBar()->addMenu(tr("&Part"));
    QMenu* branchMenu = menuBar()->addMenu(tr("&Branch"));
    QMenu* outlineMenu = menuBar()->addMenu(tr("&Outline"));
    QMenu* leafMenu = menuBar()->addMenu(tr("&Leaf"));
    QMenu* forestMenu = menuBar()->addMenu(tr("Fo&rest"));
    QMenu* toolMenu = menuBar()->addMenu(tr("&Tools"));
    QMenu* playMenu = menuBar()->addMenu(tr("&Play"));
    QMenu* viewMenu = menuBar()->addMenu(tr("&View"));
    auto* resetLayout = new QAction(tr("&Reset the Layout"), this);

    const qsizetype firstViewCommand = toolBar->actions().size();
    m_stage = std::make_unique<PlantStage>(*this, m_document, m_livePlant, m_liveLods, *leafMenu, *viewMenu, *toolBar);
    plantCommands << leafMenu->menuAction() << viewMenu->actions() << toolBar->actions().mid(firstViewCommand);
    setCentralWidget(new QWidget);
    auto* pages = new QVBoxLayout(centralWidget());
    pages->setContentsMargins({});
    pages->addWidget(m_stage->views);
    statusBar()->addPermanentWidget(m_stage->figures);
    statusBar()->setSizeGripEnabled(false);

    m_tabs = new WorkspaceTabs(*this, *viewMenu, *toolBar);
    m_tabs->confine(plantCommands, {Tab::Plant, Tab::Leaf});
    const WindowFrame frame{*this,     *m_tabs,   *m_files,  *toolBar,
                            *fileMenu, *editMenu, *viewMenu, m_stage->viewport->renderer()};
    auto plant = std::make_unique<PlantWorkspace>(frame, *m_stage, *presets, *partMenu, *branchMenu);
    m_leafWorkspace = std::make_unique<LeafWorkspace>(frame, *m_stage, plant->tools(), *outlineMenu);
    m_plantWorkspace = std::move(plant);
    m_forestWorkspace = std::make_unique<ForestWorkspace>(
        frame, *m_forest, m_document,
        ForestWorkspace::Places{forestMenu, toolMenu, plantCommands.front(), resetLayout});
    m_playWorkspace = std::make_unique<PlayWorkspace>(
        frame, [this]() -> EditingWorkspace& { return edited(); }, *playMenu);
    addLayoutCommands(*viewMenu, resetLayout);
    addHelpMenu();
    addLanguageMenu(*editMenu, *this);
    addDeviceMenu(*editMenu, *this, *m_stage->viewport);
    addCacheAction(*editMenu, *this);

    connect(m_tabs, &WorkspaceTabs::shown, this, &MainWindow::followTab);
    for (const Workspace* workspace :
         std::initializer_list<Workspace*>{m_plantWorkspace.get(), m_forestWorkspace.get(), m_playWorkspace.get()}) {
        connect(workspace, &Workspace::reported, this, &MainWindow::report);
    }
    connect(m_variations, &VariationActions::reported, this, &MainWindow::report);
    connect(m_stage->leafFiles, &LeafFileActions::reported, this, &MainWindow::report);
    connect(exports, &ExportActions::reported, this, &MainWindow::report);
    connect(exports, &ExportActions::lodChosen, m_stage->lodViewer, &LodViewer::showLod);
    connect(presets, &PresetBrowser::presetChosen, m_files, &FileActions::open);
    connect(&m_files->plantFiles(), &DocumentFiles::sourceShown, presets, &PresetBrowser::markCurrent);
    connectDocuments();

    // Until the tabs hid most docks, they all stood in one column, which may have stretched the window.
    layout()->activate();
    resizeWithinScreen(*this, firstSize);
    const QSettings settings;
    restoreGeometry(settings.value("window/geometry").toByteArray());
    restoreState(settings.value("window/docks").toByteArray());
    m_stage->viewport->setFocus();
}

MainWindow::~MainWindow() {
    // The views refer to the documents, and Qt would delete them only after those.
    m_document.history().disconnect(this);
    m_forest->history().disconnect(this);
    m_forestWorkspace.reset();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(findChildren<QDockWidget*>());
    delete takeCentralWidget();
}

void MainWindow::connectDocuments() {
    connect(&m_files->plantFiles(), &DocumentFiles::reported, this, &MainWindow::report);
    connect(&m_files->forestFiles(), &DocumentFiles::reported, this, &MainWindow::report);
    connect(&m_files->plantFiles(), &DocumentFiles::followingFailed, m_stage->viewport, &Viewport::setNotice);
    connect(m_files, &FileActions::forestOpened, this, [this] { m_tabs->show(Tab::Forest); });
    connect(m_files, &FileActions::plantOpened, this, [this] {
        if (m_tabs->current() >= Tab::Forest) {
            m_tabs->show(Tab::Plant);
        }
    });
    for (Document* document : std::initializer_list<Document*>{&m_document, m_forest.get()}) {
        connect(document, &Document::changed, this, &MainWindow::updateTitle);
        connect(document, &Document::filePathChanged, this, &MainWindow::updateTitle);
        connect(&document->history(), &QUndoStack::cleanChanged, this, &MainWindow::updateTitle);
        m_histories->addStack(&document->history());
    }
    m_histories->setActiveStack(&m_document.history());
}

EditingWorkspace& MainWindow::edited() const {
    if (m_tabs->edited() == Tab::Forest) {
        return *m_forestWorkspace;
    }
    return m_tabs->edited() == Tab::Leaf ? *m_leafWorkspace : *m_plantWorkspace;
}

void MainWindow::followTab() {
    const Tab front = m_tabs->current();
    m_histories->setActiveStack(front == Tab::Play ? nullptr : &edited().document().history());
    m_files->setForestInFront(m_tabs->edited() == Tab::Forest);
    if (front == Tab::Forest) {
        m_variations->hideBrowser();
    }
    m_stage->follow(front);
    // Play comes before the forest, which it takes its camera from while that is still in front.
    for (Workspace* workspace : std::initializer_list<Workspace*>{m_plantWorkspace.get(), m_leafWorkspace.get(),
                                                                  m_playWorkspace.get(), m_forestWorkspace.get()}) {
        workspace->follow(front);
    }
    updateTitle();
}

void MainWindow::showPlant(PlantSpec plant, const QString& source) {
    m_files->adopt(std::move(plant), source);
}

void MainWindow::showForest(ForestSpec forest, const QString& source) {
    m_files->adopt(std::move(forest), source);
}

void MainWindow::showImportNotes(const std::vector<std::string>& notes) {
    m_files->showImportNotes(notes);
}

void MainWindow::greet(bool hasNamedFile) {
    if (!hasNamedFile && StartPage::isWantedAtStart()) {
        showStartPage();
    }
    m_files->offerRecovery();
}

QMenu* MainWindow::addEditMenu(QToolBar& toolBar) {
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
        m_tabs->leavePlay();
        edited().focusSearch();
    });
    toolBar.addSeparator();
    toolBar.addActions({undo, redo});
    toolBar.addSeparator();
    return menu;
}

void MainWindow::addLayoutCommands(QMenu& viewMenu, QAction* resetLayout) {
    viewMenu.addSeparator();
    for (const QDockWidget* dock : findChildren<QDockWidget*>()) {
        viewMenu.addAction(dock->toggleViewAction());
    }
    m_stage->firstLayout = saveState();
    connect(resetLayout, &QAction::triggered, this, [this] {
        m_tabs->leavePlay();
        edited().resetLayout();
    });
    viewMenu.addAction(resetLayout);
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

void MainWindow::addHelpMenu() {
    const auto showManual = [this](const char* page) {
        auto* manual = findChild<ManualWindow*>();
        (manual != nullptr ? manual : new ManualWindow(*this))->showPage(page);
    };
    const auto showPageOnWorkspace = [this, showManual] {
        showManual(m_tabs->current() == Tab::Play ? m_playWorkspace->manualPage() : edited().manualPage());
    };
    const auto showAbout = [this] {
        const QString licences = QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/doc/coppice");
        const QStringList paragraphs{
            tr("Coppice %1, a tree and forest editor for game artists.").arg(QCoreApplication::applicationVersion()),
            tr("It is under the MIT licence. It uses Qt, © The Qt Company and others, and GEOS, © its contributors, "
               "under the GNU Lesser General Public License."),
            tr("The licences of all its libraries are in %1.").arg(QDir::toNativeSeparators(licences)).toHtmlEscaped()};
        QMessageBox::about(this, tr("About Coppice"), "<p>" + paragraphs.join("<p>"));
    };
    menuBar()
        ->addMenu(tr("&Help"))
        ->addActions({command(this, "manual", nullptr, tr("&Manual"), Qt::Key_F1, showPageOnWorkspace),
                      command(this, "tutorial", nullptr, tr("A &First Tree in Five Minutes"), {},
                              [showManual] { showManual("first-tree.md"); }),
                      command(this, "start-page", nullptr, tr("&Start Page"), {}, [this] { showStartPage(); }),
                      separator(this), command(this, "about", nullptr, tr("&About Coppice"), {}, showAbout)});
}

void MainWindow::showStartPage() {
    auto* page = findChild<StartPage*>();
    if (page == nullptr) {
        page = new StartPage(*this, *m_files);
        connect(m_tabs, &WorkspaceTabs::shown, page, &QWidget::hide);
        connect(m_histories, &QUndoGroup::indexChanged, page, &QWidget::hide);
    }
    m_tabs->leavePlay(); // Play would go on behind it.
    page->show();
}

void MainWindow::report(const QString& message) {
    statusBar()->showMessage(message, 8000);
}

void MainWindow::updateTitle() {
    const Document& document = edited().document();
    setWindowTitle(
        tr("%1[*] – Coppice")
            .arg(document.filePath().isEmpty() ? document.name() : QFileInfo(document.filePath()).fileName()));
    setWindowModified(document.isModified());
}

bool MainWindow::mayDiscardBoth() {
    m_tabs->leavePlay();
    // The plant comes first, since saving it under a new name changes the forest that uses it.
    if (m_document.isModified() && m_tabs->current() == Tab::Forest) {
        m_tabs->show(Tab::Plant);
    }
    if (!m_files->plantFiles().mayDiscard()) {
        return false;
    }
    if (m_forest->isModified()) {
        m_tabs->show(Tab::Forest);
    }
    return m_files->forestFiles().mayDiscard();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayDiscardBoth());
    if (!event->isAccepted()) {
        return;
    }
    m_tabs->show(Tab::Plant); // The window always opens in it.

    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/docks", saveState());
    m_stage->viewActions->saveSettings();
    m_forestWorkspace->saveLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(edited().takesDrop(*event->mimeData()) || !droppedFile(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    m_tabs->leavePlay();
    event->accept();
    const QMimeData& dropped = *event->mimeData();
    const QPoint onScreen = mapToGlobal(event->position().toPoint());
    if (edited().takesDrop(dropped)) {
        edited().takeDrop(dropped, onScreen);
    } else if (isTerrainFile(droppedFile(dropped)) || isBiomeFile(droppedFile(dropped))) {
        m_forestWorkspace->takeDrop(dropped, onScreen);
    } else {
        // Later, so that the program that the file came from does not wait on our dialogs.
        QMetaObject::invokeMethod(
            this, [this, path = droppedFile(dropped)] { m_files->open(path); }, Qt::QueuedConnection);
    }
}

} // namespace coppice

#include "app/forest/forest_editor.h"

#include "app/commands.h"
#include "app/environment/environment_panel.h"
#include "app/environment/environment_player.h"
#include "app/forest/camera_actions.h"
#include "app/forest/forest_document.h"
#include "app/forest/forest_editing.h"
#include "app/forest/forest_figures.h"
#include "app/forest/forest_inspector.h"
#include "app/forest/forest_transfers.h"
#include "app/forest/forest_viewport.h"
#include "app/forest/item_actions.h"
#include "app/forest/live_forest.h"
#include "app/forest/outliner.h"
#include "app/forest/plant_fit.h"
#include "app/forest/plant_link.h"
#include "app/forest/rules/rules_panel.h"
#include "app/forest/tools/tool_box.h"
#include "app/inspector/plant_chooser.h"
#include "app/inspector/section_entries.h"
#include "app/play/play_page.h"
#include "app/shell/dialogs.h"
#include "app/shell/docking.h"
#include "app/shell/file_actions.h"
#include "app/shell/preset_browser.h"
#include "app/viewport/timeline.h"
#include "core/formats/images/image_files.h"
#include "core/plant/spec/plant_schema.h"
#include "core/project/forests/forest_files.h"
#include "core/project/terrain/terrain_files.h"

#include "app/forest/biome_menu.h"
#include "core/forest/scatter/ground_cover.h"
#include "core/project/forests/biome_files.h"
#include <QDockWidget>
#include <QGridLayout>
#include <QKeyEvent>
#include <QSettings>
#include <QSplitter>

namespace coppice {
namespace {

constexpr const char* layoutKey = "window/forestDocks";
constexpr qsizetype mostWarnings = 4;

} // namespace

ForestEditor::ForestEditor(ForestDocument& document, PlantDocument& plant, FileActions& files)
    : m_document(document), m_live(std::make_unique<LiveForest>(document)),
      m_link(std::make_unique<PlantLink>(document, plant, files)), m_viewport(new ForestViewport(document)),
      m_transfers(new ForestTransfers(*this, document, *m_link, m_viewport->navigator())),
      m_figures(new ForestFigures(*m_live, *m_viewport)) {
    setWindowFlags(Qt::Widget);
    resize(1440, 800); // Room for the docks to take their first sizes in.
    setContextMenuPolicy(Qt::NoContextMenu);
    m_commands.file = m_transfers->commands();
    addCentre();
    addDocks(files);
    m_firstLayout = saveState();
    restoreState(QSettings().value(layoutKey).toByteArray());

    connect(m_live.get(), &LiveForest::changed, this, &ForestEditor::showForest);
    connect(m_viewport, &ForestViewport::eyeMoved, m_live.get(), &LiveForest::setEye);
    connect(m_live.get(), &LiveForest::busyChanged, m_viewport, &RenderedView::expectChanges);
    connect(m_link.get(), &PlantLink::changed, this, [this] {
        if (m_isInFront) {
            m_live->setEditedPlants(m_link->edited());
            showNotice();
        }
    });
    connect(m_link.get(), &PlantLink::failed, this,
            [this](const QString& cause) { showProblem(*this, tr("The plant could not be opened."), cause); });
    connect(&document, &ForestDocument::refused, this,
            [this](const QString& cause) { showProblem(*this, tr("The forest was not changed."), cause); });
    const auto setFileFault = [this](const QString& fault) {
        m_fileFault = fault;
        showNotice();
    };
    connect(&files.forestFiles(), &DocumentFiles::followingFailed, this, setFileFault);
    connect(&document, &Document::replaced, this, [setFileFault] { setFileFault({}); });
    connect(m_transfers, &ForestTransfers::reported, this, &ForestEditor::reported);
    connect(m_transfers, &ForestTransfers::terrainImported, this, [this] { m_framesAll = m_live->isBusy(); });
}

ForestEditor::~ForestEditor() {
    // The views refer to the members, and Qt would delete them only afterwards.
    delete m_figures;
    qDeleteAll(findChildren<QDockWidget*>());
    delete takeCentralWidget();
}

void ForestEditor::addCentre() {
    auto* options = new ToolOptions(m_document);
    auto* tools = new ToolBox(m_document, *m_viewport, *options);
    auto* age = new Timeline(m_document, Timeline::Subject::Age);
    auto* year = new Timeline(m_document, Timeline::Subject::Year);
    auto* rules = new RulesPanel(m_document, *m_live, *m_viewport, *tools);
    auto* views = new QSplitter(Qt::Vertical);
    views->addWidget(m_viewport);
    views->addWidget(rules);
    views->setSizes({5000, 5000});
    views->setChildrenCollapsible(false);
    auto* centre = new QWidget;
    auto* grid = new QGridLayout(centre);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(tools, 0, 0, 2, 1);
    grid->addWidget(views, 0, 1);
    grid->addWidget(stacked(age, year), 1, 1);
    grid->setRowStretch(0, 1);
    // Above the docks too: between them, a small screen has no room for a brush's options.
    options->setMovable(false);
    addToolBar(options);
    setCentralWidget(centre);
    connect(m_live.get(), &LiveForest::changed, options, [this, options] {
        if (m_live->asset()) {
            options->showForest(*m_live->asset());
        }
    });

    QAction* playWind = (new EnvironmentPlayer(m_document, *m_viewport, *year->playAction()))->playAction();
    m_players = {playWind, age->playAction(), year->playAction()};
    m_cameras = new CameraActions(m_document, *m_viewport, *playWind);
    m_commands.tools = tools->commands();
    m_commands.view = m_cameras->menuCommands() + m_players;
    m_commands.toolBar << m_cameras->toolBarCommands() << playWind << separator(this) << rules->showAction();
    m_commands.docks << rules->showAction();
    m_commands.items << rules->updateAction() << separator(this);
    m_live->setFocus([this] { return onMap(m_viewport->navigator().camera().eye); });
}

void ForestEditor::addDocks(FileActions& files) {
    auto* presets = new PresetBrowser(forestPresets(), tr("Start a new forest from this preset"));
    presets->setIconSize({100, 72});
    presets->markCurrent(files.forestFiles().source());
    connect(presets, &PresetBrowser::presetChosen, &files, &FileActions::open);
    connect(&files.forestFiles(), &DocumentFiles::sourceShown, presets, &PresetBrowser::markCurrent);

    auto* outliner = new Outliner(m_document);
    auto* itemTools = new QToolBar;
    itemTools->setObjectName("itemTools");
    itemTools->setIconSize({16, 16});
    auto* items = new ItemActions(m_document, *outliner, *itemTools);
    m_delete = &items->deleteAction();
    m_commands.items << items->commands() << separator(this)
                     << command(this, "rebuild", {}, tr("Re&build"), tr("Ctrl+R"), [this] { m_live->rebuild(); });
    connect(m_live.get(), &LiveForest::changed, outliner, [this, outliner] { outliner->showForest(m_live->asset()); });
    connect(outliner, &Outliner::framingWanted, m_cameras, &CameraActions::frameSelection);
    connect(items, &ItemActions::plantWanted, this, [this](const std::string& plant) {
        if (m_link->open(plant)) {
            emit plantTabWanted();
        }
    });

    m_inspector =
        new ForestInspector(m_document, items->editPlantAction(), m_transfers->importAction(), items->confineAction());
    connect(m_inspector, &ForestInspector::terrainChosen, m_transfers, &ForestTransfers::importTerrain,
            Qt::QueuedConnection);
    auto* environment = new EnvironmentPanel(m_document, *m_players.front(), [this] {
        return entriesOfSections(m_document.forest(), m_document.opened(), isEnvironmentSection);
    });
    environment->refresh();

    QDockWidget* presetDock = addDock(*this, "forestPresetDock", tr("Presets"), presets, Qt::LeftDockWidgetArea);
    QDockWidget* outlinerDock =
        addDock(*this, "outlinerDock", tr("Outliner"), stacked(itemTools, outliner), Qt::LeftDockWidgetArea);
    QDockWidget* inspectorDock =
        addDock(*this, "forestInspectorDock", tr("Inspector"), m_inspector, Qt::RightDockWidgetArea);
    QDockWidget* environmentDock =
        addDock(*this, "forestEnvironmentDock", tr("Environment"), environment, Qt::RightDockWidgetArea);
    tabTogether(*this, {inspectorDock, environmentDock});
    resizeDocks({presetDock, inspectorDock}, {250, 380}, Qt::Horizontal);
    resizeDocks({presetDock, outlinerDock}, {245, 560}, Qt::Vertical);
    for (const QDockWidget* dock : {presetDock, outlinerDock, inspectorDock, environmentDock}) {
        m_commands.docks << dock->toggleViewAction();
    }
    connect(&m_document, &ForestDocument::selected, inspectorDock, [inspectorDock] {
        if (!inspectorDock->isFloating()) {
            inspectorDock->raise();
        }
    });
}

void ForestEditor::setInFront(bool isInFront) {
    if (std::exchange(m_isInFront, isInFront) == isInFront) {
        return;
    }
    m_figures->setVisible(isInFront);
    if (isInFront) {
        m_live->setEditedPlants(m_link->edited());
        showNotice();
        m_viewport->setFocus();
    } else {
        for (QAction* player : std::as_const(m_players)) {
            player->setChecked(false);
        }
        m_floatingDocks = findChildren<QDockWidget*>();
        m_floatingDocks.removeIf([](const QDockWidget* dock) { return !dock->isVisible(); });
    }
    for (QDockWidget* dock : std::as_const(m_floatingDocks)) {
        dock->setVisible(isInFront);
    }
    m_live->setActive(isInFront);
}

/// Gets the keys that no panel has used.
void ForestEditor::keyPressEvent(QKeyEvent* event) {
    const ForestItem item = m_document.selection();
    if (event->key() != Qt::Key_Delete || !item.isMember()) {
        QMainWindow::keyPressEvent(event);
        return;
    }
    if (item.isOnMap() && m_viewport->hasFocus()) {
        m_delete->trigger();
        return;
    }
    const QString advice = item.kind == ForestItem::Kind::Variation
                               ? tr("To remove one plant, pick it with Correct Single Plants (Y). To remove all of "
                                    "“%1”, click it in the Outliner and press Delete.")
                               : tr("To remove “%1”, click it in the Outliner and press Delete.");
    emit reported(advice.arg(titleOf(m_document.forest(), item)));
}

void ForestEditor::showForest() {
    m_viewport->setForest(m_live->asset());
    if (m_framesAll && m_live->asset() && m_live->asset()->spec.terrain == m_document.forest().terrain) {
        m_framesAll = false;
        m_cameras->frameAll();
    }
    showNotice();
}

void ForestEditor::showNotice() {
    QStringList lines;
    if (m_live->asset()) {
        for (const std::string& warning : m_live->asset()->warnings) {
            lines << QString::fromStdString(warning);
        }
    }
    if (lines.size() > mostWarnings + 1) {
        lines = lines.first(mostWarnings) << tr("… and %1 more").arg(lines.size() - mostWarnings);
    }
    if (!m_live->failure().isEmpty()) {
        lines.prepend(tr("The view is not up to date: %1.").arg(m_live->failure()));
    }
    lines.prepend(m_fileFault);
    lines.removeAll(QString());
    m_viewport->setNotice(lines.join('\n'));

    if (m_live->asset() && m_live->asset()->isStale && m_document.forest().updatesManually) {
        m_viewport->setRemark(tr("The plants are out of date. Choose Update Vegetation (F7)."));
        return;
    }
    const EditedPlants edited = m_link->edited();
    m_viewport->setRemark(edited.empty()
                              ? QString()
                              : tr("The forest shows unsaved changes to %1. Save it in the Plant tab to keep them.")
                                    .arg(plantTitle(edited.begin()->first)));
}

void ForestEditor::takeDrop(const QString& path, QPoint onScreen) {
    if (isTerrainFile(path) || hasImageExtension(path)) {
        m_transfers->importTerrain(path);
        return;
    }
    if (isBiomeFile(path)) {
        BiomeMenu::add(m_document, path);
        return;
    }
    const QPoint pixel = m_viewport->mapFromGlobal(onScreen);
    const std::optional<MapView> view = m_viewport->mapView();
    const std::optional<Vec2> place = view && m_viewport->rect().contains(pixel) ? view->groundAt(pixel) : std::nullopt;
    if (!confirmPlantFile(*this, path)) {
        return;
    }
    m_document.editItems(tr("Add a Plant"), [&, plant = path.toStdString()](ForestSpec& forest) {
        if (place) {
            Prop prop = propFor(plant);
            prop.x = toCentimetres(place->x);
            prop.z = toCentimetres(place->y);
            return addProp(forest, std::move(prop));
        }
        return forest.layers.empty() ? addLayer(forest, plant) : addVariation(forest, m_document.currentLayer(), plant);
    });
}

void ForestEditor::startPlay(PlayPage& page) const {
    ForestSpec forest = m_document.forest();
    if (const std::optional<MapView> view = m_viewport->mapView()) {
        const ForestCamera& camera = m_viewport->navigator().camera();
        const bool looksFromAfar = m_viewport->navigator().mode() == Navigator::Mode::Orbit;
        const std::optional<Vec3> seen =
            looksFromAfar ? view->terrain().hit(camera.eye, camera.forward()) : std::nullopt;
        const Vec2 share = onMap(seen.value_or(camera.eye)) / view->terrain().size();
        forest.view = {share.x, share.y, camera.yaw, looksFromAfar ? 0 : camera.pitch};
    }
    // Play must not depend on what the view hides or adds.
    std::vector<std::string> missing;
    const bool isBuilt = m_live->asset() && !m_live->isBusy() && m_document.hidden().empty() &&
                         !hasNearCover(m_live->asset()->spec) &&
                         m_live->asset()->spec == withBiomes(m_document.forest(), missing);
    page.start(forest, m_link->edited(), isBuilt ? m_live->asset() : nullptr);
}

void ForestEditor::focusSearch() {
    m_inspector->parentWidget()->show();
    m_inspector->parentWidget()->raise();
    m_inspector->focusSearch();
}

void ForestEditor::saveLayout() {
    for (QDockWidget* dock : std::as_const(m_floatingDocks)) { // Or they would be remembered as closed.
        dock->show();
    }
    QSettings().setValue(layoutKey, saveState());
    for (QDockWidget* dock : std::as_const(m_floatingDocks)) {
        dock->hide();
    }
}

void ForestEditor::resetLayout() {
    restoreState(m_firstLayout);
}

} // namespace coppice

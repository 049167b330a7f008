#include "app/window/plant_workspace.h"

#include "app/commands.h"
#include "app/directing/branch_card.h"
#include "app/directing/directing_tools.h"
#include "app/directing/edits_panel.h"
#include "app/documents/live_plant.h"
#include "app/documents/plant_document.h"
#include "app/inspector/plant_inspector.h"
#include "app/materials/material_actions.h"
#include "app/materials/material_list_view.h"
#include "app/parts/part_actions.h"
#include "app/parts/part_list.h"
#include "app/parts/part_statistics.h"
#include "app/scripts/animation_player.h"
#include "app/scripts/script_panel.h"
#include "app/shell/dialogs.h"
#include "app/shell/docking.h"
#include "app/shell/preset_browser.h"
#include "app/theme.h"
#include "app/viewport/timeline.h"
#include "app/viewport/viewport.h"

#include "app/labels.h"
#include "app/shell/preset_filters.h"
#include "core/build/isolation.h"
#include "core/formats/images/image_files.h"
#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QSplitter>
#include <QToolBar>

namespace coppice {

PlantWorkspace::PlantWorkspace(const WindowFrame& windowFrame, PlantStage& plantStage, PresetBrowser& presets,
                               QMenu& partMenu, QMenu& branchMenu)
    : StageWorkspace(windowFrame, plantStage), m_parts(new PartList(plantStage.document)) {
    QDockWidget* presetDock =
        addDock(frame().window, "presetDock", tr("Presets"), new PresetFilters(presets, false), Qt::LeftDockWidgetArea);
    QDockWidget* partDock = addParts(partMenu);

    QDockWidget* materialDock = addMaterials(partMenu);
    tabTogether(frame().window, {presetDock, materialDock});
    QDockWidget* editsDock = addDirecting(branchMenu);
    tabTogether(frame().window, {stage().inspectorDock, editsDock, stage().environmentDock});
    frame().window.resizeDocks({presetDock, stage().inspectorDock}, {250, 380}, Qt::Horizontal);
    frame().window.resizeDocks({presetDock, partDock}, {frame().window.height() * 3 / 5, frame().window.height() / 3},
                               Qt::Vertical);
    addViewing(branchMenu);
    const QList<QWidget*> closedAtFirst = addScripts(partMenu);
    frame().tabs.add("plant-workspace", tr("Pl&ant"),
                     closedAtFirst + QList<QWidget*>{presetDock, materialDock, partDock, stage().inspectorDock,
                                                     editsDock, stage().environmentDock, m_directing, stage().views,
                                                     stage().figures, stage().age, stage().year},
                     partMenu);
    std::ranges::for_each(closedAtFirst, &QWidget::hide);
}

QWidget* PlantWorkspace::tools() const {
    return m_directing;
}

void PlantWorkspace::follow(Tab front) {
    m_directing->setActive(front == Tab::Plant);
    if (front == Tab::Leaf) {
        m_directing->selection().clear();
    }
    if (front == Tab::Plant) {
        stage().viewport->setFocus();
    }
}

void PlantWorkspace::showRefusal(const QString& cause) {
    showProblem(frame().window, tr("The plant was not changed."), cause);
}

QDockWidget* PlantWorkspace::addParts(QMenu& partMenu) {

    auto* partTools = new QToolBar;
    partTools->setIconSize({16, 16});
    auto* partActions = new PartActions(stage().document, *m_parts, partMenu, *partTools);
    connect(partActions, &PartActions::refused, this, &PlantWorkspace::showRefusal);
    connect(m_parts, &PartList::partSelected, this, [this](const QString& name, bool bringForward) {
        stage().inspector->setPart(name, bringForward);
        if (bringForward) {
            stage().inspectorDock->raise();
        }
    });
    connect(&stage().live, &LivePlant::built, m_parts, [this] {
        m_parts->showCounts(stage().live.asset());
        stage().inspector->showTextures(stage().live.asset());
    });

    return addDock(frame().window, "partDock", tr("Parts"), stacked(partTools, m_parts), Qt::LeftDockWidgetArea);
}

QDockWidget* PlantWorkspace::addMaterials(QMenu& partMenu) {
    auto* list = new MaterialListView(stage().document);
    auto* tools = new QToolBar;
    tools->setIconSize({16, 16});
    partMenu.addSeparator();
    auto* actions = new MaterialActions(stage().document, *list, *m_parts, *partMenu.addMenu(tr("M&aterials")), *tools);
    QDockWidget* dock =
        addDock(frame().window, "materialDock", tr("Materials"), stacked(tools, list), Qt::LeftDockWidgetArea);
    const auto show = [this, dock](MaterialId material) {
        dock->raise();
        stage().inspector->showMaterial(material);
        stage().inspectorDock->raise();
    };
    connect(list, &MaterialListView::picked, this, show);
    connect(actions, &MaterialActions::added, this, show);
    connect(actions, &MaterialActions::refused, this, &PlantWorkspace::showRefusal);
    connect(&stage().live, &LivePlant::built, list, [this, list] { list->showSwatches(stage().live.asset()); });
    return dock;
}

QDockWidget* PlantWorkspace::addDirecting(QMenu& branchMenu) {
    m_directing = new DirectingTools(stage().document, stage().live, *stage().viewport, branchMenu);
    Director* const director = &m_directing->director();
    auto* panel =
        new EditsPanel(stage().document, stage().live, m_directing->selection(), m_directing->addShaperAction());
    QDockWidget* dock = addDock(frame().window, "editsDock", tr("Edits"), panel, Qt::RightDockWidgetArea);
    stage().inspector->addCard(new BranchCard(stage().live, m_directing->selection()));
    frame().tabs.confine({branchMenu.menuAction()}, {Tab::Plant});

    connect(panel, &EditsPanel::removalWanted, director, &Director::removeSelected);
    connect(director, &Director::itemTouched, dock, &QWidget::raise);
    connect(director, &Director::refused, this,
            [this](const QString& cause) { emit reported(tr("Nothing was changed: %1.").arg(cause)); });
    connect(director, &Director::branchPicked, this, [this](const QString& part) {
        m_parts->selectPart(part);
        stage().inspector->setPart(part, true);
        stage().inspectorDock->raise();
    });
    return dock;
}

void PlantWorkspace::addViewing(QMenu& menu) {
    Viewport* const viewport = stage().viewport;
    QAction* frameSelection = command(
        viewport, "frame-selection", "frame", tr("Fra&me the Selection"), Qt::SHIFT | Qt::Key_F, [this, viewport] {
            Bounds bounds = m_directing->selectedBounds();
            if (bounds.isEmpty() && stage().live.asset().mesh) {
                bounds = boundsOfPart(stage().live.asset(), m_parts->currentPart().toStdString());
            }
            if (bounds.isEmpty()) {
                viewport->framePlant();
            } else {
                viewport->closeIn(bounds);
            }
        });
    QAction* isolate = command(viewport, "isolate", "eye", tr("&Isolate the Part"), Qt::Key_I, [] {});
    isolate->setCheckable(true);
    const auto follow = [this, viewport, isolate] {
        viewport->isolate(isolate->isChecked() ? m_parts->currentPart().toStdString() : "");
    };
    connect(isolate, &QAction::toggled, viewport, follow);
    connect(m_parts, &PartList::partSelected, viewport, follow);
    connect(&stage().document, &Document::replaced, isolate, [isolate] { isolate->setChecked(false); });
    connect(&frame().tabs, &WorkspaceTabs::shown, isolate, [isolate] { isolate->setChecked(false); });
    menu.addActions({separator(this), frameSelection, isolate});
    QAction* reference =
        command(viewport, "reference-picture", nullptr, tr("R&eference Picture…"), {}, [this] { chooseReference(); });
    frame().viewMenu.addAction(reference);
    frame().tabs.confine({frameSelection, isolate, reference, frame().viewMenu.findChild<QAction*>("look-from")},
                         {Tab::Plant});
}

void PlantWorkspace::chooseReference() {
    const QStringList paths = askWhatToRead(frame().window, tr("Choose a Reference Picture"),
                                            {tr("Images (%1)").arg(imagePatterns())}, Folder::Artwork);
    if (paths.empty()) {
        return;
    }
    if (const Result<QImage> image = loadImage(paths.front()); !image) {
        showRefusal(messageOf(image.error()));
        return;
    }
    static_cast<void>(stage().document.edit(tr("Reference Picture"), [&](PlantSpec& plant) {
        plant.reference = {.image = paths.front().toStdString(), .height = plant.height};
        return Status();
    }));
    stage().viewport->lookFrom(0, 0);
}

QList<QWidget*> PlantWorkspace::addScripts(QMenu& partMenu) {
    auto* player = new AnimationPlayer(stage().live, *stage().viewport, stage().viewport);
    QAction* play = command(&frame().window, "play-animation", "play", tr("Play or Pause the Ani&mation"), Qt::Key_A,
                            [player] { player->setPlaying({}, !player->isPlaying({})); });
    QAction* reset = command(&frame().window, "reset-animation", "reset", tr("Re&set the Animation"),
                             Qt::SHIFT | Qt::Key_A, [player] { player->reset({}); });
    for (QAction* action : {play, reset}) {
        action->setIconText(tr("All"));
        action->setEnabled(false);
    }
    connect(player, &AnimationPlayer::changed, this, [player, play, reset] {
        play->setEnabled(player->isAnimated({}));
        reset->setEnabled(player->isAnimated({}));
        play->setIcon(icon(player->isPlaying({}) ? "pause" : "play"));
    });
    connect(&frame().tabs, &WorkspaceTabs::shown, player, [player] { player->setPlaying({}, false); });
    m_directing->addAction(play);

    auto* panel = new ScriptPanel(stage().document, stage().live, *player, {play, reset});
    connect(m_parts, &PartList::partSelected, panel, &ScriptPanel::setPart);
    QDockWidget* scripts = addDock(frame().window, "scriptDock", tr("Scripts"), panel, Qt::BottomDockWidgetArea);
    QDockWidget* statistics = addDock(frame().window, "statisticsDock", tr("Statistics"),
                                      new PartStatistics(stage().live), Qt::BottomDockWidgetArea);
    frame().window.tabifyDockWidget(scripts, statistics); // Each needs the whole width.
    scripts->hide();
    statistics->hide();
    frame().window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    frame().window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    const auto opener = [panel, scripts](ScriptPanel::Kind kind) {
        return [panel, scripts, kind] {
            scripts->show();
            scripts->raise();
            panel->turnTo(kind);
        };
    };
    partMenu.addActions(
        {separator(this),
         command(&frame().window, "mesh-script", "source", tr("Mesh Scrip&t"), tr("Ctrl+J"),
                 opener(ScriptPanel::MeshScript)),
         command(&frame().window, "animation-script", nullptr, tr("&Animation Script"), tr("Ctrl+Shift+J"),
                 opener(ScriptPanel::AnimationScript)),
         play, reset,
         command(&frame().window, "show-statistics", nullptr, tr("Stat&istics"), tr("Ctrl+Shift+T"), [statistics] {
             statistics->setVisible(statistics->visibleRegion().isEmpty());
             statistics->raise();
         })});
    return {scripts, statistics};
}

} // namespace coppice

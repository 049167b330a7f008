#include "app/window/plant_stage.h"

#include "app/documents/live_plant.h"
#include "app/documents/plant_document.h"
#include "app/environment/environment_panel.h"
#include "app/environment/environment_player.h"
#include "app/exporting/export_dialog.h"
#include "app/exporting/live_lods.h"
#include "app/exporting/lod_viewer.h"
#include "app/inspector/plant_inspector.h"
#include "app/inspector/section_entries.h"
#include "app/leaf/leaf_file_actions.h"
#include "app/play/play_page.h"
#include "app/shell/docking.h"
#include "app/shell/status_figures.h"
#include "app/viewport/timeline.h"
#include "app/viewport/view_actions.h"
#include "app/viewport/viewport.h"
#include "core/plant/spec/plant_schema.h"
#include "core/play/keeping.h"

#include <QApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QPointer>
#include <QSplitter>
#include <QToolBar>

namespace coppice {

PlantStage::PlantStage(QMainWindow& window, PlantDocument& plant, LivePlant& livePlant, LiveLods& liveLods,
                       QMenu& leafMenu, QMenu& viewMenu, QToolBar& toolBar)
    : document(plant), live(livePlant), viewport(new Viewport), age(new Timeline(plant, Timeline::Subject::Age)),
      year(new Timeline(plant, Timeline::Subject::Year)), inspector(new PlantInspector(plant)), views(new QSplitter),
      figures(new StatusFigures(livePlant)), leafFiles(new LeafFileActions(window, plant, leafMenu)),
      viewActions(new ViewActions(*viewport, viewMenu, toolBar)),
      lodViewer(new LodViewer(livePlant, liveLods, *viewport, viewMenu, toolBar)),
      environmentDock(addEnvironment(window, viewMenu, toolBar)),
      inspectorDock(addDock(window, "inspectorDock", tr("Inspector"), inspector, Qt::RightDockWidgetArea)) {
    viewport->setObjectName("plantView");
    connect(&live, &LivePlant::filesChanged, &liveLods, &LiveLods::reload);
    connectViewport();
    plant.setStamp(
        [view = QPointer(viewport)](PlantSpec& saved) { saved.camera = view ? view->savedCamera() : saved.camera; });
}

QDockWidget* PlantStage::addEnvironment(QMainWindow& window, QMenu& viewMenu, QToolBar& toolBar) {
    QAction* playWind = (new EnvironmentPlayer(document, *viewport, *year->playAction()))->playAction();
    const QList<QAction*> players{playWind, age->playAction(), year->playAction()};
    viewMenu.addActions(players);
    toolBar.addAction(playWind);
    connect(this, &PlantStage::left, &window, [players, &window] {
        for (QAction* player : players) {
            player->setChecked(false);
        }
        if (auto* plantExport = window.findChild<ExportDialog*>()) {
            plantExport->hide();
        }
    });
    auto* panel = new EnvironmentPanel(document, *playWind, [this] {
        return entriesOfSections(document.plant(), document.opened(), isEnvironmentSection);
    });
    return addDock(window, "environmentDock", tr("Environment"), panel, Qt::RightDockWidgetArea);
}

void PlantStage::connectViewport() {
    const auto keepInFrame = [this] {
        // Not during a drag, where the artist needs a still camera to see the size change.
        if (QApplication::mouseButtons() == Qt::NoButton) {
            viewport->keepPlantInFrame();
        }
    };
    connect(&document, &PlantDocument::gestureFinished, this, keepInFrame);
    connect(&live, &LivePlant::built, this, [this, keepInFrame](bool isNewPlant) {
        lodViewer->refresh();
        if (isNewPlant) {
            viewport->stepBack();
            viewport->framePlant();
        }
        if (isNewPlant && document.plant().camera.distance > 0) {
            viewport->restoreCamera(document.plant().camera);
        }
        if (isNewPlant && m_looksAtLeaves) {
            viewport->lookAtLeaves();
        }
        keepInFrame();
    });
    connect(&live, &LivePlant::failed, this,
            [this](const QString& cause) { viewport->setNotice(tr("The view is not up to date: %1.").arg(cause)); });
}

void PlantStage::follow(Tab front) {
    m_looksAtLeaves = front == Tab::Leaf;
    if (front >= Tab::Forest) {
        emit left();
        return;
    }
    leafFiles->setOwnsClipboardKeys(m_looksAtLeaves);
    inspector->setLeafEditorShown(m_looksAtLeaves);
    m_looksAtLeaves ? viewport->lookAtLeaves() : viewport->stepBack();
}

Document& StageWorkspace::document() {
    return m_stage.document;
}

void StageWorkspace::focusSearch() {
    m_stage.inspectorDock->raise();
    m_stage.inspector->focusSearch();
}

void StageWorkspace::resetLayout() {
    frame().tabs.show(Tab::Plant);
    frame().window.restoreState(m_stage.firstLayout);
}

bool StageWorkspace::takesDrop(const QMimeData& data) const {
    return LeafFileActions::holdsLeaf(data);
}

void StageWorkspace::takeDrop(const QMimeData& data, QPoint /*onScreen*/) {
    m_stage.leafFiles->importLater(data);
}

void StageWorkspace::startPlay(PlayPage& page) {
    page.start(m_stage.document.plant());
}

void StageWorkspace::keepPlay(const World& world, const QString& title) {
    static_cast<void>(m_stage.document.edit(title, [&world](PlantSpec& plant) {
        keep(world, plant);
        return Status();
    }));
}

void StageWorkspace::forgetPlayed(const QString& title) {
    static_cast<void>(m_stage.document.edit(title, [](PlantSpec& plant) {
        forgetPlay(plant);
        return Status();
    }));
}

bool StageWorkspace::hasBeenPlayed() const {
    const PlantSpec& plant = m_stage.document.plant();
    return plant.aftermath.state || plant.exporting.state != PlantState::Standing;
}

} // namespace coppice

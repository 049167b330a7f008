#include "app/window/leaf_workspace.h"

#include "app/documents/live_plant.h"
#include "app/inspector/plant_inspector.h"
#include "app/leaf/leaf_file_actions.h"
#include "app/leaf/leaf_previews.h"
#include "app/leaf/library_browser.h"
#include "app/leaf/outline_pane.h"
#include "app/shell/docking.h"
#include "app/viewport/timeline.h"
#include "app/viewport/viewport.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QSplitter>

namespace coppice {

LeafWorkspace::LeafWorkspace(const WindowFrame& windowFrame, PlantStage& plantStage, QWidget* plantTools,
                             QMenu& outlineMenu)
    : StageWorkspace(windowFrame, plantStage), m_outline(plantStage.document),
      m_pane(new OutlinePane(plantStage.document, m_outline, outlineMenu)) {
    auto* previews = new LeafPreviews(m_outline);
    auto* library = new LibraryBrowser(stage().leafFiles->libraryActions());
    auto* views = new QSplitter(Qt::Vertical);
    views->addWidget(stacked(stacked(sideBySide(plantTools, stage().viewport), stage().age), stage().year));
    views->addWidget(previews);
    stage().views->addWidget(m_pane);
    stage().views->addWidget(views);
    stage().views->setSizes({6000, 4000});
    views->setSizes({5000, 5000});
    stage().views->setChildrenCollapsible(false);
    QDockWidget* libraryDock =
        addDock(frame().window, "libraryDock", tr("Leaf Library"), library, Qt::LeftDockWidgetArea);
    frame().tabs.add("leaf-workspace", tr("&Leaf"),
                     {m_pane, previews, libraryDock, stage().inspectorDock, stage().views, stage().figures},
                     outlineMenu);

    connect(library, &LibraryBrowser::leafChosen, this,
            [this](const QString& path) { stage().leafFiles->importFiles({path}); });
    connect(&stage().live, &LivePlant::filesChanged, &m_outline, &OutlineModel::filesChanged);

    connect(stage().leafFiles, &LeafFileActions::libraryChanged, library, &LibraryBrowser::reload);
    connect(&stage().live, &LivePlant::built, previews,
            [this, previews] { previews->showPlant(stage().live.asset()); });
    connect(previews, &LeafPreviews::subjectChanged, this, [this](bool isTwig) {
        stage().inspector->turnTo(isTwig ? PlantInspector::TwigPage : PlantInspector::LeafPage);
    });
    connect(stage().inspector, &PlantInspector::leafEditorWanted, this, [this] { frame().tabs.show(Tab::Leaf); });
}

void LeafWorkspace::follow(Tab front) {
    if (front == Tab::Leaf) {
        m_pane->setFocus();
    }
}

} // namespace coppice

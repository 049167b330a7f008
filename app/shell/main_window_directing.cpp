#include "app/shell/main_window.h"

#include "app/commands.h"
#include "app/directing/branch_card.h"
#include "app/directing/directing_tools.h"
#include "app/directing/edits_panel.h"
#include "app/exporting/export_runner.h"
#include "app/inspector/plant_inspector.h"
#include "app/parts/part_list.h"
#include "app/shell/dialogs.h"
#include "app/shell/docking.h"
#include "app/shell/screen_fit.h"
#include "app/shell/workspaces.h"
#include "app/variations/preset_keeper.h"
#include "app/variations/variation_browser.h"
#include "core/export/plant_export.h"
#include "core/project/plants/plant_files.h"

#include <QDockWidget>
#include <QMenu>

namespace coppice {

QDockWidget* MainWindow::addDirecting(QMenu& branchMenu, PartList& parts) {
    m_directing = new DirectingTools(m_document, m_livePlant, *m_viewport, branchMenu);
    Director* const director = &m_directing->director();
    auto* panel = new EditsPanel(m_document, m_livePlant, m_directing->selection(), m_directing->addShaperAction());
    QDockWidget* dock = addDock(*this, "editsDock", tr("Edits"), panel, Qt::RightDockWidgetArea);
    m_inspector->addCard(new BranchCard(m_livePlant, m_directing->selection()));
    m_workspaces->confine({branchMenu.menuAction()}, {PlantWorkspace});

    connect(panel, &EditsPanel::removalWanted, director, &Director::removeSelected);
    connect(director, &Director::itemTouched, dock, &QWidget::raise);
    connect(director, &Director::refused, this,
            [this](const QString& cause) { report(tr("Nothing was changed: %1.").arg(cause)); });
    connect(director, &Director::branchPicked, this, [this, &parts](const QString& part) {
        parts.selectPart(part);
        m_inspector->setPart(part, true);
        m_inspectorDock->raise();
    });
    connect(m_workspaces, &Workspaces::shown, this, [this](int workspace) {
        m_directing->setActive(workspace == PlantWorkspace);
        if (workspace == LeafWorkspace) {
            m_directing->selection().clear();
        }
        if (auto* browser = findChild<VariationBrowser*>(); browser != nullptr && workspace == ForestWorkspace) {
            browser->hide();
        }
    });
    return dock;
}

void MainWindow::addVariations(QMenu& fileMenu, QToolBar& toolBar) {
    auto* keeper = new PresetKeeper(*this, m_document, *m_presets);
    connect(keeper, &PresetKeeper::reported, this, &MainWindow::report);
    QAction* browse = command(this, "browse-variations", "variations", tr("&Variations…"), Qt::Key_V, [this, keeper] {
        auto* browser = findChild<VariationBrowser*>();
        if (browser == nullptr) {
            browser = new VariationBrowser(m_document, m_livePlant, this);
            resizeWithinScreen(*browser, browser->size());
            browser->addActions({findChild<QAction*>("undo"), findChild<QAction*>("redo")});
            connect(browser, &VariationBrowser::presetWanted, keeper, &PresetKeeper::savePlant);
        }
        browser->show();
        browser->activateWindow();
    });
    fileMenu.addActions(
        {separator(this), browse,
         command(this, "save-preset", nullptr, tr("Save as &Preset…"), {}, [keeper] { keeper->savePlant(); })});
    fileMenu.addAction(
        command(this, "save-without-chance", nullptr, tr("Save a Copy &without Random State…"), {}, [this] {
            const QString path =
                askWhereToWrite(*this, tr("Save a Copy That Opens Differently Each Time"), {tr("Plants (*.tree)")},
                                Folder::Plants, m_document.fileStem() + "-any");
            if (!path.isEmpty()) {
                const auto work = [&](ExportJob& job) {
                    return exportPlantWithoutChance(m_document.plant(), path, job);
                };
                ExportRunner().run(*this, {path, tr("The plant could not be saved."), work});
            }
        }));
    toolBar.addAction(browse);
}

} // namespace coppice

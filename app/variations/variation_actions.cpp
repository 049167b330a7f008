#include "app/variations/variation_actions.h"

#include "app/commands.h"
#include "app/documents/plant_document.h"
#include "app/exporting/export_runner.h"
#include "app/shell/dialogs.h"
#include "app/shell/screen_fit.h"
#include "app/variations/preset_keeper.h"
#include "app/variations/variation_browser.h"
#include "core/export/plant_export.h"
#include "core/project/plants/plant_files.h"

#include <QMenu>
#include <QToolBar>

namespace coppice {

VariationActions::VariationActions(QWidget& window, PlantDocument& document, LivePlant& livePlant,
                                   PresetBrowser& presets, QMenu& fileMenu, QToolBar& toolBar)
    : QObject(&window), m_window(window), m_document(document), m_livePlant(livePlant) {
    auto* keeper = new PresetKeeper(window, document, presets);
    connect(keeper, &PresetKeeper::reported, this, &VariationActions::reported);
    QAction* browse = command(this, "browse-variations", "variations", tr("&Variations…"), Qt::Key_V, [this, keeper] {
        auto* browser = m_window.findChild<VariationBrowser*>();
        if (browser == nullptr) {
            browser = new VariationBrowser(m_document, m_livePlant, &m_window);
            resizeWithinScreen(*browser, browser->size());
            browser->addActions({m_window.findChild<QAction*>("undo"), m_window.findChild<QAction*>("redo")});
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
                askWhereToWrite(m_window, tr("Save a Copy That Opens Differently Each Time"), {tr("Plants (*.tree)")},
                                Folder::Plants, m_document.fileStem() + "-any");
            if (!path.isEmpty()) {
                const auto work = [&](ExportJob& job) {
                    return exportPlantWithoutChance(m_document.plant(), path, job);
                };
                ExportRunner().run(m_window, {path, tr("The plant could not be saved."), work});
            }
        }));
    toolBar.addAction(browse);
}

void VariationActions::hideBrowser() {
    if (auto* browser = m_window.findChild<VariationBrowser*>()) {
        browser->hide();
    }
}

} // namespace coppice

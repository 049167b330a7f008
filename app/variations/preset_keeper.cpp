#include "app/variations/preset_keeper.h"

#include "app/documents/plant_document.h"
#include "app/labels.h"
#include "app/shell/dialogs.h"
#include "app/shell/preset_browser.h"
#include "app/variations/thumbnail_maker.h"
#include "core/formats/images/png.h"
#include "core/project/plants/user_presets.h"

#include <QFileInfo>
#include <QInputDialog>
#include <QMenu>

namespace coppice {

PresetKeeper::PresetKeeper(QWidget& window, const PlantDocument& document, PresetBrowser& browser)
    : QObject(&window), m_window(window), m_document(document), m_browser(browser) {
    browser.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&browser, &QWidget::customContextMenuRequested, this, &PresetKeeper::offerRemoval);
    refresh();
}

void PresetKeeper::refresh() {
    std::vector<Preset> all = userPresets();
    std::ranges::move(presets(), std::back_inserter(all));
    m_browser.setPresets(all);
}

void PresetKeeper::savePlant() {
    bool isAccepted = false;
    const QString name = QInputDialog::getText(&m_window, tr("Save as Preset"), tr("Name:"), QLineEdit::Normal,
                                               tr("My %1").arg(m_document.name()), &isAccepted);
    if (!isAccepted || (QFileInfo::exists(userPresetPath(name)) &&
                        !confirm(m_window, tr("Replace your preset %1?").arg(name), tr("&Replace")))) {
        return;
    }
    const auto save = [name, plant = m_document.plant()](const CancelToken& cancel) {
        // Without a device there is no picture, which is no reason to lose the plant.
        const Result<Image> picture = ThumbnailMaker().pictureOf(plant, {}, cancel);
        return cancel.isCancelled() ? Error::cancelled()
                                    : saveUserPreset(plant, name, picture ? encodePng(*picture, PngAlpha::Drop) : "");
    };
    if (runOrComplain(m_window, tr("Saving the preset…"), tr("The preset could not be saved."), save)) {
        refresh();
        m_browser.scrollToTop();
        emit reported(tr("Saved %1 among the presets").arg(name));
    }
}

void PresetKeeper::offerRemoval(QPoint at) {
    const QString path = m_browser.pathAt(at);
    if (path.isEmpty() || !isUserPreset(path)) {
        return;
    }
    auto* menu = new QMenu(&m_browser);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(
            tr("&Delete This Preset"), this,
            [this, path] {
                if (!confirm(
                        m_window,
                        tr("Delete your preset %1? This cannot be undone.").arg(QFileInfo(path).completeBaseName()),
                        tr("&Delete"))) {
                    return;
                }
                if (const Status removed = removeUserPreset(path); !removed) {
                    showProblem(m_window, tr("The preset could not be deleted."), messageOf(removed.error()));
                }
                refresh();
            })
        ->setObjectName("delete-preset");
    menu->popup(m_browser.viewport()->mapToGlobal(at));
}

} // namespace coppice

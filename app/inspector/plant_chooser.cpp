#include "app/inspector/plant_chooser.h"

#include "app/documents/plant_stature.h"
#include "app/inspector/model_notes.h"
#include "app/language.h"
#include "app/shell/dialogs.h"
#include "app/shell/document_files.h"
#include "app/shell/preset_browser.h"
#include "app/theme.h"
#include "core/formats/models/model_reader.h"
#include "core/project/plants/user_presets.h"

#include "app/shell/preset_filters.h"
#include <QDir>
#include <QFileInfo>
#include <QMenu>
#include <QPushButton>
#include <QSettings>
#include <QWidgetAction>

namespace coppice {
namespace {

const std::vector<Preset>& allPresets() {
    static const std::vector<Preset> all = [] {
        std::vector<Preset> both = presets();
        std::ranges::move(scenery(), std::back_inserter(both));
        return both;
    }();
    return all;
}

/// The artist's own plants come first: the latest files, then the presets that they have kept.
std::vector<Preset> choices() {
    constexpr std::size_t mostRecent = 6; // One row.
    std::vector<Preset> all;
    for (const QString& path : QSettings().value(recentPlantsKey).toStringList()) {
        if (all.size() < mostRecent && path.endsWith(".tree") && QFileInfo::exists(path) && !isUserPreset(path)) {
            all.push_back({QFileInfo(path).completeBaseName(), {}, path, {}});
        }
    }
    std::ranges::move(userPresets(), std::back_inserter(all));
    std::ranges::copy(allPresets(), std::back_inserter(all));
    return all;
}

const Preset* presetNamed(const std::string& plant) {
    const auto found = std::ranges::find(allPresets(), QString::fromStdString(plant), &Preset::name);
    return found == allPresets().end() ? nullptr : &*found;
}

} // namespace

QString plantTitle(const std::string& plant) {
    const Preset* const preset = presetNamed(plant);
    return preset != nullptr ? titleOf(preset->name) : QFileInfo(QString::fromStdString(plant)).fileName();
}

QIcon plantIcon(const std::string& plant) {
    const Preset* const preset = presetNamed(plant);
    return preset != nullptr ? QIcon(preset->thumbnailPath) : icon(plant.empty() ? "marker-tool" : "plant-workspace");
}

PlantChooser::PlantChooser() : m_button(new QPushButton(tr("Choose…"))), m_popup(new QMenu(this)) {
    m_button->setObjectName("choosePlant");
    m_button->setIconSize({22, 22});
    m_button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_button->setMenu(m_popup);
    arrange({m_button});
    connect(m_popup, &QMenu::aboutToShow, this, &PlantChooser::fill);
}

void PlantChooser::showValue(const Value& value) {
    const auto& plant = std::get<std::string>(value);
    if (std::exchange(m_plant, plant) != plant) {
        m_button->setIcon(plantIcon(plant));
        m_button->setText(plant.empty() ? tr("Choose…") : plantTitle(plant).replace("&", "&&"));
        m_button->setToolTip(QDir::toNativeSeparators(QString::fromStdString(plant)).toHtmlEscaped());
    }
}

void PlantChooser::fill() {
    if (m_popup->isEmpty()) {
        auto* browser = new PresetBrowser({}, {});
        browser->setIconSize({76, 76});
        browser->setFixedSize(600, 470);
        auto* holder = new QWidgetAction(m_popup);
        holder->setDefaultWidget(new PresetFilters(*browser, true));
        m_popup->addAction(holder);
        m_popup->addAction(icon("open"), tr("A Plant or Model &File…"), this, &PlantChooser::chooseFile)
            ->setObjectName("choosePlantFile");
        connect(browser, &PresetBrowser::presetChosen, this, [this](const QString& path) {
            m_popup->close();
            if (const auto builtIn = std::ranges::find(allPresets(), path, &Preset::path);
                builtIn != allPresets().end()) {
                commit(builtIn->name.toStdString());
            } else if (confirmPlantFile(*window(), path)) {
                commit(path.toStdString());
            }
        });
    }
    const Preset* const preset = presetNamed(m_plant);
    auto* browser = m_popup->findChild<PresetBrowser*>();
    browser->setPresets(choices());
    browser->markCurrent(preset != nullptr ? preset->path : QString::fromStdString(m_plant));
    browser->setFocus();
}

void PlantChooser::chooseFile() {
    const QString path =
        askWhatToRead(*this, tr("Choose a Plant"),
                      {tr("Plants and models (%1)").arg("*.tree *.tree.ron " + modelPatterns())}, Folder::Plants)
            .value(0);
    if (!path.isEmpty() && confirmPlantFile(*window(), path)) {
        commit(path.toStdString());
    }
}

bool confirmPlantFile(QWidget& window, const QString& path) {
    const bool isRead =
        runOrComplain(window, PlantChooser::tr("Opening %1…").arg(QFileInfo(path).fileName()),
                      PlantChooser::tr("The plant could not be opened."), [&](const CancelToken& cancel) {
                          const Result<Stature> stature = readStature(path.toStdString(), cancel);
                          return stature ? Status() : stature.error();
                      });
    if (isRead) {
        showModelNotes(window, path);
    }
    return isRead;
}

} // namespace coppice

#include "app/exporting/live_lods.h"

#include "app/documents/plant_document.h"
#include "app/labels.h"
#include "core/plant/spec/plant_weather.h"

namespace coppice {
namespace {

/// The plant without what leaves its LODs as they are.
PlantSpec bakedPartOf(PlantSpec plant) {
    plant.environment = seasonAlone(plant.environment);
    plant.response = {};
    plant.aftermath = {};
    ExportSpec& settings = plant.exporting;
    for (std::string* text :
         {&settings.file, &settings.ages, &settings.seasons, &settings.states, &settings.targets, &settings.library,
          &settings.fileName, &settings.nodeName, &settings.materialName, &settings.textureName}) {
        text->clear();
    }
    settings.variants = 1;
    return withExportTextures(std::move(plant));
}

} // namespace

LiveLods::LiveLods(const PlantDocument& document) : m_document(document) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    connect(&m_pause, &QTimer::timeout, this, &LiveLods::rebuild);
    connect(&document, &PlantDocument::changed, this, &LiveLods::noteChange);
    connect(&document, &PlantDocument::replaced, this, [this] {
        m_asset = {};
        m_figures.clear();
        m_asked.reset();
    });
}

LiveLods::~LiveLods() {
    m_cancel.cancel();
}

void LiveLods::setWantedBy(const QObject* viewer, bool isWanted) {
    m_viewers.removeAll(viewer);
    if (isWanted) {
        m_viewers.append(viewer);
        noteChange();
    }
}

void LiveLods::reload() {
    m_asked.reset();
    noteChange();
}

void LiveLods::noteChange() {
    if (m_viewers.empty() || m_asked == bakedPartOf(m_document.plant())) {
        return;
    }
    m_asked = bakedPartOf(m_document.plant());
    std::exchange(m_cancel, {}).cancel();
    m_pause.start();
    m_isBusy = true;
    emit changed();
}

void LiveLods::rebuild() {
    m_thread.post([this, plant = m_asked.value_or(m_document.plant()), cancel = m_cancel] {
        Result<PlantAsset> asset;
        std::vector<LodFigures> figures;
        try {
            asset = m_builder.build(plant, cancel);
            if (Result<Model> model = asset ? modelOf(*asset, true, cancel) : asset.error()) {
                figures = figuresOf(*model);
                asset->model = std::make_shared<const Model>(std::move(*model));
            } else {
                asset = model.error();
            }
        } catch (const std::bad_alloc&) {
            asset = Error::failure(tr("there is not enough memory").toStdString());
        }
        QMetaObject::invokeMethod(this, [this, asset, figures, cancel] {
            if (!cancel.isCancelled()) {
                m_asset = asset ? *asset : PlantAsset();
                m_failure = asset ? QString() : messageOf(asset.error());
                m_figures = figures;
                m_isBusy = false;
                emit changed();
            }
        });
    });
}

} // namespace coppice

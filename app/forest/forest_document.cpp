#include "app/forest/forest_document.h"

#include "app/forest/plant_fit.h"
#include "app/labels.h"
#include "core/forest/forest_parameters.h"
#include "core/formats/images/scan_images.h"
#include "core/project/forests/biome_files.h"
#include "core/project/forests/forest_files.h"

namespace coppice {
namespace {

// Each step holds all of the strokes so far, which a day's painting makes large.
constexpr int mostUndoSteps = 500;

} // namespace

ForestDocument::ForestDocument()
    : SpecDocument([](const QString& path) { return loadForestFile(path); }, saveForestFile) {
    history().setUndoLimit(mostUndoSteps);
    connect(this, &Document::replaced, this, [this] {
        m_layer = 0;
        m_hidden.clear();
        m_selection = forest().layers.empty() ? ForestItem() : ForestItem{ForestItem::Kind::Layer, 0};
    });
}

void ForestDocument::setParameter(const Parameter& parameter, const Value& value) {
    ForestSpec edited = forest();
    if (!coppice::setParameter(edited, parameter.path, value)) {
        return;
    }
    if (parameter.info->type == ParameterType::Plant) {
        fitToNewPlants(edited, forest());
    }
    if (parameter.info->key == "biome") {
        offerSliders(edited);
    }
    for (std::size_t i = 0; i < edited.grounds.size(); ++i) {
        findOtherMaps(edited.grounds[i].scan, forest().grounds[i].scan, ScanOf::Ground);
    }
    if (TerrainSpec& terrain = edited.terrain; terrain.file.empty() && !forest().terrain.file.empty()) {
        // Generated ground has no size and no heights of its own to keep.
        terrain.extent = terrain.extent > 0 ? terrain.extent : TerrainSpec().extent;
        terrain.high += terrain.high == terrain.low ? TerrainSpec().high : 0;
    }
    push(tr("Change %1").arg(translated(parameter.info->label)), std::move(edited), parameter.path);
}

bool ForestDocument::editItems(const QString& title, const std::function<Result<ForestItem>(ForestSpec&)>& change) {
    ForestSpec edited = forest();
    const Result<ForestItem> item = change(edited);
    if (!item) {
        emit refused(messageOf(item.error()));
        return false;
    }
    push(title, std::move(edited), {});
    select(*item);
    return true;
}

void ForestDocument::select(ForestItem item) {
    m_selection = nearestItem(forest(), item);
    const bool isInLayer = item.kind == ForestItem::Kind::Layer || item.kind == ForestItem::Kind::Variation;
    m_layer = isInLayer && m_selection.isMember() ? m_selection.index : m_layer;
    emit selected();
}

void ForestDocument::toggleHidden(const std::string& name) {
    if (m_hidden.erase(name) == 0) {
        m_hidden.insert(name);
    }
    emit hiddenChanged();
}

int ForestDocument::currentLayer() const {
    return nearestItem(forest(), {ForestItem::Kind::Layer, m_layer}).index;
}

} // namespace coppice

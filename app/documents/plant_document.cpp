#include "app/documents/plant_document.h"

#include "app/labels.h"
#include "core/plant/outlines/leaf_import.h"
#include "core/plant/spec/part_tree.h"
#include "core/plant/spec/plant_parameters.h"
#include "core/project/plants/plant_files.h"

namespace coppice {

PlantDocument::PlantDocument() : SpecDocument([](const QString& path) { return loadPlantFile(path); }, savePlantFile) {
    connect(this, &Document::replaced, this, [this] {
        m_bark = {MaterialKind::Bark};
        m_foliage = 0;
    });
}

MaterialId PlantDocument::chosenBark() const {
    const std::size_t count = visitList(plant(), m_bark.kind, [](const auto& list) { return list.size(); });
    return m_bark.index < count ? m_bark : MaterialId{MaterialKind::Bark};
}

std::size_t PlantDocument::chosenFoliage() const {
    return m_foliage < plant().foliages.size() ? m_foliage : 0;
}

void PlantDocument::choose(MaterialId material) {
    finishGesture();
    if (material.kind == MaterialKind::Foliage) {
        m_foliage = material.index;
    } else {
        m_bark = material;
    }
    emit materialChosen(material);
}

void PlantDocument::setParameter(const Parameter& parameter, const Value& value) {
    PlantSpec edited = plant();
    if (!coppice::setParameter(edited, parameter.path, value) || edited == plant()) {
        return;
    }
    for (std::size_t i = 0; i < edited.parts.size(); ++i) {
        if (edited.parts[i].seedLocked && !plant().parts[i].seedLocked) {
            setSeedLocked(edited, edited.parts[i], true);
        }
    }
    for (std::size_t i = 0; i < edited.barks.size(); ++i) {
        findOtherMaps(edited.barks[i].bark.scan, plant().barks[i].bark.scan, ScanOf::Bark);
    }
    push(tr("Change %1").arg(translated(parameter.info->label)), std::move(edited), parameter.path);
}

} // namespace coppice

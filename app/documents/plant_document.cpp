#include "app/documents/plant_document.h"

#include "app/labels.h"
#include "core/plant/outlines/leaf_import.h"
#include "core/plant/spec/part_tree.h"
#include "core/plant/spec/plant_parameters.h"
#include "core/project/plants/plant_files.h"

namespace coppice {

PlantDocument::PlantDocument() : SpecDocument([](const QString& path) { return loadPlantFile(path); }, savePlantFile) {}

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
    if (edited.bark.scan != plant().bark.scan && !edited.bark.scan.empty()) {
        adoptBark(edited.bark, identifyScanFiles({QString::fromStdString(edited.bark.scan)}));
    }
    push(tr("Change %1").arg(translated(parameter.info->label)), std::move(edited), parameter.path);
}

} // namespace coppice

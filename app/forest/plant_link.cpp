#include "app/forest/plant_link.h"

#include "app/documents/plant_document.h"
#include "app/forest/forest_document.h"
#include "app/forest/forest_editing.h"
#include "app/labels.h"
#include "app/shell/file_actions.h"
#include "core/project/plants/plant_files.h"

namespace coppice {

PlantLink::PlantLink(ForestDocument& forest, PlantDocument& plant, FileActions& files)
    : m_forest(forest), m_plant(plant), m_files(files), m_name(plant.filePath().toStdString()) {
    connect(&plant, &Document::replaced, this, [this] { m_name.clear(); });
    connect(&plant, &Document::filePathChanged, this, &PlantLink::followFile);
    connect(&plant.history(), &QUndoStack::indexChanged, this, &PlantLink::changed);
    connect(&forest, &Document::changed, this, &PlantLink::changed);
}

bool PlantLink::open(const std::string& plant) {
    if (plant == m_name) {
        return true;
    }
    const Result<QString> path = locatePlant(QString::fromStdString(plant));
    if (!path) {
        emit failed(messageOf(path.error()));
        return false;
    }
    if (!m_files.open(*path)) {
        return false;
    }
    m_name = plant;
    return true;
}

EditedPlants PlantLink::edited() const {
    return m_plant.isModified() && usesPlant(m_forest.forest(), m_name) ? EditedPlants{{m_name, m_plant.plant()}}
                                                                        : EditedPlants();
}

void PlantLink::followFile() {
    const std::string old = std::exchange(m_name, m_plant.filePath().toStdString());
    if (!m_name.empty() && usesPlant(m_forest.forest(), old)) {
        m_forest.editInGesture(tr("Use the Saved Plant"),
                               [&](ForestSpec& forest) { relinkPlant(forest, old, m_name); });
        m_forest.finishGesture();
    }
    emit changed();
}

} // namespace coppice

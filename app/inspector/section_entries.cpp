#include "app/inspector/section_entries.h"

#include "app/labels.h"
#include "core/plant/plant_schema.h"

namespace coppice {

std::vector<ParameterPanel::Entry> entriesOfSections(const PlantSpec& plant, const PlantSpec& opened,
                                                     bool (*isWanted)(std::string_view)) {
    std::vector<ParameterPanel::Entry> entries;
    for (const Section<PlantSpec>& section : plantSchema()) {
        for (const Field<PlantSpec>& field :
             isWanted(section.info.key) ? section.fields : std::span<const Field<PlantSpec>>()) {
            const std::string path = std::string(section.info.key) + "." + field.info.key;
            entries.push_back({{path, &section.info, &field.info, field.get(plant), field.isEnabled(plant)},
                               field.get(opened),
                               translated(section.info.label)});
        }
    }
    return entries;
}

} // namespace coppice

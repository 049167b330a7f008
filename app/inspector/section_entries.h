#pragma once

#include "app/inspector/parameter_panel.h"
#include "core/plant/plant_spec.h"

namespace coppice {

/// The plant's own parameters in the sections that `isWanted` accepts. A reset goes back to `opened`.
std::vector<ParameterPanel::Entry> entriesOfSections(const PlantSpec& plant, const PlantSpec& opened,
                                                     bool (*isWanted)(std::string_view));

} // namespace coppice

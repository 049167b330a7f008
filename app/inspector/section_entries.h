#pragma once

#include "app/inspector/parameter_panel.h"

namespace coppice {

struct ForestSpec;
struct PlantSpec;

/// The document's own parameters in the sections that `isWanted` accepts. A reset goes back to `opened`.
std::vector<ParameterPanel::Entry> entriesOfSections(const PlantSpec& plant, const PlantSpec& opened,
                                                     bool (*isWanted)(std::string_view));
std::vector<ParameterPanel::Entry> entriesOfSections(const ForestSpec& forest, const ForestSpec& opened,
                                                     bool (*isWanted)(std::string_view));

/// A word may begin anywhere in the label, the heading or the path, or begin a word of the help.
bool matchesSearch(const Parameter& parameter, const QStringList& words);

} // namespace coppice

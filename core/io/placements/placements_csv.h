#pragma once

#include "core/base/cancel.h"
#include "core/base/result.h"
#include "core/forest/placements.h"

#include <QString>

namespace coppice {

/// What exports call a variation's plant: the preset's name, or the file's without its folder and extension.
std::string shortPlantName(const std::string& plant);

/// A row for each plant, sector by sector. docs/forest-format.md describes the columns.
Status writePlacementsCsv(const ForestSpec& forest, const Placements& placements, const QString& path,
                          const CancelToken& cancel = {});

} // namespace coppice

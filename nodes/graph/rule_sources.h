#pragma once

#include "core/base/grid.h"

#include <cstdint>
#include <map>
#include <memory>
#include <string>

namespace coppice {

class TerrainFields;

/// What rules read beside the forest and its terrain. Cheap to copy, and for any thread.
struct RuleSources {
    /// The brightness of each image mask, by its path. One that is missing counts as black, with a warning.
    std::map<std::string, std::shared_ptr<const Grid<std::uint8_t>>> images;
    /// Keeps the terrain's sunlight and moisture from one use to the next. May be null.
    std::shared_ptr<const TerrainFields> fields;
};

} // namespace coppice

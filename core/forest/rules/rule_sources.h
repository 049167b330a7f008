#pragma once

#include "core/base/grid.h"

#include <cstdint>
#include <map>
#include <memory>
#include <string>

namespace coppice {

class TerrainFields;

/// An image mask's path, its `ImageFlip` and its `MaskChannel`.
using MaskKey = std::tuple<std::string, int, int>;

/// What rules read beside the forest and its terrain. Cheap to copy, and for any thread.
struct RuleSources {
    /// The channel of each image mask, as it lies on the ground. One that is missing counts as black.
    std::map<MaskKey, std::shared_ptr<const Grid<std::uint8_t>>> images;
    /// Keeps the terrain's sunlight and moisture from one use to the next. May be null.
    std::shared_ptr<const TerrainFields> fields;
};

} // namespace coppice

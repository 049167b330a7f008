#pragma once

#include "core/plant/grow/edit_index.h"

namespace coppice {

/// Appends the drawn branches of one part whose parents are there.
void growDrawn(const PlantSpec& plant, std::uint32_t partIndex, const EditIndex& edits, Skeleton& skeleton);

} // namespace coppice

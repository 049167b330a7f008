#pragma once

#include "core/base/color.h"
#include "core/model/mesh.h"
#include "core/plant/grow/skeleton.h"

namespace coppice {

/// The colour of a part in the list of parts, in the skeleton view and of its lines.
Color partColor(std::size_t partIndex);

/// The paths of the parts that are shown as lines. Each two indices are one line.
Mesh pathLines(const PlantSpec& plant, const Skeleton& skeleton);

} // namespace coppice

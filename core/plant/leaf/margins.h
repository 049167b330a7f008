#pragma once

#include "core/plant/leaf/region.h"
#include "core/plant/spec/leaf_spec.h"

namespace coppice {

// Both work on the outer edges of a blade in leaf space, and leave a drawn stalk alone. `key` varies the rhythm.

LeafRegion withLobes(const LeafRegion& blade, const LeafSpec& leaf, std::uint64_t key);
LeafRegion withTeethAndWaves(const LeafRegion& blade, const LeafSpec& leaf, std::uint64_t key);

} // namespace coppice

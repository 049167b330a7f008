#pragma once

#include "core/plant/spec/wood_spec.h"

namespace coppice {

/// How much wider a welded limb is at `distance` metres from its parent's bark, as a share of its radius. The arms of
/// an even fork have no room to swell.
inline float collarSwelling(const WoodSpec& wood, float radius, float parentRadius, float distance) {
    const float most = std::min(1.15F * wood.collar, 0.5F * (parentRadius / radius - 2));
    return std::max(most, 0.0F) * square(saturate(1 - distance / (11 * radius)));
}

} // namespace coppice

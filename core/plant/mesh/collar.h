#pragma once

#include "core/plant/spec/wood_spec.h"

namespace coppice {

/// How much wider a welded limb is at `distance` metres from its parent's bark, as a share of its radius. The arms of
/// an even fork have no room to swell.
inline float collarSwelling(const WoodSpec& wood, float radius, float parentRadius, float distance) {
    const float most = std::min(1.15F * wood.collar, 0.5F * (parentRadius / radius - 2));
    return std::max(most, 0.0F) * square(saturate(1 - distance / (11 * radius)));
}

/// How far from a limb its weld begins on the parent's bark.
inline float weldMargin(const WoodSpec& wood, float radius, float parentRadius) {
    return std::min(radius * (0.55F + 1.4F * wood.collar), 0.42F * parentRadius);
}

/// How much further it begins along the parent: on the side of the crotch, and on the other. A narrow fork, whose
/// `cosine` is near 1, is long already.
inline Vec2 weldSweeps(const WoodSpec& wood, float radius, float parentRadius, float cosine) {
    const float squareness = 1 - square(cosine);
    return std::min(radius * (0.5F + 2 * wood.collar), 0.8F * parentRadius) *
           Vec2(0.25F + 0.35F * square(squareness), 0.2F + 0.8F * squareness);
}

} // namespace coppice

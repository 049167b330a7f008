#pragma once

#include "core/lod/sprigs.h"

namespace coppice {

/// A clump of sprigs as one flat card sees it.
struct ClumpView {
    std::span<const std::size_t> sprigs;
    Vec3 middle;
    Vec3 right;
    Vec3 up;
    Vec2 spread; ///< Metres along those two. A few stray sprigs hardly change it.
};

/// One faces out of the crown, and the other stands edge on to it, for the outline.
std::array<ClumpView, 2> viewsOf(std::span<const Sprig> sprigs, std::span<const std::size_t> clump,
                                 const Vec3& crownCentre);

Vec3 centreOf(std::span<const Sprig> sprigs);

/// The clump's lighting, as it is within about `reach` of `place`.
Vertex blendNear(std::span<const Sprig> sprigs, std::span<const std::size_t> clump, const Vec3& place, float reach);

} // namespace coppice

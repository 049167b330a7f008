#pragma once

#include "render/forest_view.h"

#include <vector>

namespace coppice {

/// A square of the sun's view. It moves in coarse steps of whole texels, so that it neither shimmers nor has to be
/// drawn again for each step of the camera.
struct Cascade {
    Vec3 centre;
    Vec3 towardSun;
    float radius;
    float above; ///< How far toward the sun it looks for what casts shadows.

    [[nodiscard]] glm::mat4 clipFromEye(const Vec3& eye) const;
    bool operator==(const Cascade&) const = default;
};

/// Nearest first. `world` holds the terrain and its plants, and `clearance` is the eye's height above the ground.
std::vector<Cascade> cascadesOf(const ForestCamera& camera, float clearance, const Bounds& world,
                                const Vec3& towardSun);

} // namespace coppice

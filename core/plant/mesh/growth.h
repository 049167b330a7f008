#pragma once

#include "core/plant/mesh/plant_mesh.h"

// A plant at an age is its lifelong mesh, drawn in toward its axes and tips. render/shaders/growth.glsl applies the
// same rules to the same numbers, and a test holds the two together.
namespace coppice {

struct BranchState {
    Vec3 tip;
    float reached; ///< The share of its length that is there.
    float birth;
    float duration;
    float alive; ///< The share that has not died back; far above 1 until it withers.
    float wholeLength;
    /// A frond is scaled about the origin and then shifted, which keeps it on its stem's tip.
    Vec3 shift{0};
    float scale = 1;

    [[nodiscard]] Vec3 carried(const Vec3& point) const { return point * scale + shift; }
};

/// What all branches share at one age.
struct GrowthClock {
    float time = 1;
    float thickeningLag = 1;
    float firstGirth = 0; ///< Radius that new wood gains in unit time, whatever the lag.
    float cardScale = 1;
};

struct GrowthState {
    GrowthClock clock;
    std::vector<BranchState> branches;
    float barkTilesPerMetre = 1;
};

GrowthState growthStateOf(const PlantSpec& plant, const Skeleton& lifelong);

/// Branches keep their numbers; one that is unborn or shed has no length.
Skeleton skeletonAt(const GrowthState& state, const Skeleton& lifelong);

/// Without the triangles that have no area at that age, and without its parts of meshes.
PlantMesh meshAt(const GrowthState& state, const PlantMesh& lifelong);

} // namespace coppice

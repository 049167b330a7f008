#pragma once

#include "core/build/prototypes.h"
#include "core/play/play_scene.h"

namespace coppice {

/// What has fallen from the plants of one prototype.
struct WindfallMeshes {
    Mesh leaves;
    Mesh fruit;
};

/// By species, with their places from `origin`.
std::map<std::size_t, WindfallMeshes> windfallMeshesOf(const PlayScene& scene, const Prototypes& prototypes,
                                                       const Vec3& origin);

} // namespace coppice

#pragma once

#include "core/asset/stock.h"
#include "core/world/play_scene.h"

namespace coppice {

/// What has fallen from the plants of one of the stock's meshes.
struct WindfallMeshes {
    Mesh leaves;
    Mesh fruit;
};

/// By species, with their places from `origin`.
std::map<std::size_t, WindfallMeshes> windfallMeshesOf(const PlayScene& scene, const Stock& stock, const Vec3& origin);

} // namespace coppice

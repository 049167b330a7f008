#pragma once

#include "core/asset/model.h"
#include "core/asset/plant_asset.h"
#include "core/world/weather.h"

namespace coppice {

/// The kinds of surface that a plant ships with. Each has one material in a season.
enum class Coat : std::uint8_t { OldBark, YoungBark, SnowOnWood, Leaves, SnowyLeaves, Flowers, Fruit };

struct CoatedMesh {
    Coat coat;
    Mesh mesh;
};

/// The triangles that show in any of `seasons`, by coat. With one season, fruit has that season's size.
std::vector<CoatedMesh> coatedMeshes(const PlantAsset& asset, const PlantMesh& mesh, std::span<const Season> seasons);
/// Of the plant as it would be exported now.
std::vector<CoatedMesh> coatedMeshes(const PlantAsset& asset);

} // namespace coppice

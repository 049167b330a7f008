#pragma once

#include "core/build/plant_asset.h"
#include "core/model/model.h"
#include "core/plant/spec/plant_weather.h"

namespace coppice {

/// The kinds of surface that a plant ships with. Each has one material in a season.
enum class Coat : std::uint8_t { OldBark, YoungBark, OneBark, SnowOnWood, Leaves, SnowyLeaves, Flowers, Fruit };

struct CoatedMesh {
    Coat coat;
    Mesh mesh;
};

/// The triangles that show in any of `seasons`, by coat. With one season, fruit has that season's size.
/// For an engine, old and young wood share `Coat::OneBark`, which their tints turn to either colour.
std::vector<CoatedMesh> coatedMeshes(const PlantAsset& asset, const PlantMesh& mesh, std::span<const Season> seasons);
/// What `Coat::OneBark` multiplies the old bark by, since a tint can only darken.
Vec3 oneBarkGain(const PlantAsset& asset);
/// Of the plant as it would be exported now.
std::vector<CoatedMesh> coatedMeshes(const PlantAsset& asset);

} // namespace coppice

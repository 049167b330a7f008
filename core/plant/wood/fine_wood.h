#pragma once

#include "core/base/cancel.h"
#include "core/base/grid.h"
#include "core/plant/mesh/plant_mesh.h"

namespace coppice {

/// What the wood needs to know of the bark that its stem wears.
struct StemBark {
    const Grid<float>* height = nullptr; ///< As `SurfaceMaps` has it. Null or empty for none.
    float tallness = 1;
    Vec3 color{0.2F}; ///< Its mean, in linear light.
};

/// A draft is quick enough to follow a slider. It has fewer welds, coarser scars, no displacement or stains, and moss
/// as a tint.
enum class WoodDetail : std::uint8_t { Draft, Fine };

/// Replaces the tubes of the stout wood in `mesh` by welded surfaces with their scars, and weathers all of it. False if
/// a draft has left something out.
bool finishWood(const PlantSpec& plant, const StemBark& bark, WoodDetail detail, PlantMesh& mesh,
                const CancelToken& cancel = {});

/// The tubes of a lifelong mesh, with the welded wood of one age in place of theirs.
Mesh withWeldsOf(const Mesh& aged, const Mesh& lifelong, std::size_t branches);

} // namespace coppice

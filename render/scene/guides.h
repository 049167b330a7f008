#pragma once

#include "core/image/image.h"
#include "core/plant/mesh/colliders.h"
#include "core/plant/mesh/path_lines.h"
#include "core/plant/mesh/plant_mesh.h"

// What the viewport draws beside the plant or in its place.

namespace coppice {

/// Each pair is one line.
struct LineVertex {
    Vec3 position;
    Pixel color; ///< sRGB.
};

std::vector<LineVertex> skeletonLines(const PlantSpec& plant, const Skeleton& skeleton);
std::vector<LineVertex> wireframeLines(const PlantMesh& mesh);
/// `lines` has two indices to a line.
std::vector<LineVertex> linesOf(const Mesh& lines);

std::vector<LineVertex> colliderLines(const Colliders& colliders);

/// The obstacles that are to be drawn.
Mesh obstacleMesh(std::span<const Shaper> shapers, const ShaperModels& models);

} // namespace coppice

#pragma once

#include "core/mesh/colliders.h"
#include "core/mesh/plant_mesh.h"
#include "core/texture/image.h"

// What the viewport draws beside the plant or in its place.

namespace coppice {

/// Each pair is one line.
struct LineVertex {
    Vec3 position;
    Pixel color; ///< sRGB.
};

/// The colour of a part in the skeleton view and in the list of parts.
Color partColor(std::size_t partIndex);

std::vector<LineVertex> skeletonLines(const PlantSpec& plant, const Skeleton& skeleton);
std::vector<LineVertex> wireframeLines(const PlantMesh& mesh);

std::vector<LineVertex> colliderLines(const Colliders& colliders);

/// A person 1.8 m tall, standing at `foot`.
Mesh scaleFigure(const Vec3& foot);

/// The obstacles that are to be drawn.
Mesh obstacleMesh(std::span<const Shaper> shapers, const ShaperModels& models);

} // namespace coppice

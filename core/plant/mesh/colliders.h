#pragma once

#include "core/model/collider_shapes.h"
#include "core/plant/mesh/plant_mesh.h"

namespace coppice {

/// Three capsules up each stem, capsules on limbs as far as they are thicker than `limbRadius`, the crown's box, and a
/// trunk proxy of 22 triangles. Past `mostCapsules` the thinnest are left out. With no skeleton, the proxy comes from
/// the wood's own triangles.
Colliders collidersOf(const PlantMesh& mesh, float limbRadius);

constexpr std::size_t mostCapsules = 32;

/// A convex mesh, for engines whose files have no capsule.
Mesh meshOf(const Capsule& capsule);

} // namespace coppice

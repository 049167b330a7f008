#pragma once

#include "core/mesh/plant_mesh.h"

namespace coppice {

struct Capsule {
    Vec3 from; ///< The centres of its two round ends.
    Vec3 to;
    float radius;
    bool isTrunk;
};

struct Colliders {
    std::vector<Capsule> capsules;
    Bounds crown;
    std::vector<Mesh> proxies; ///< Convex meshes that collide and never draw.
};

/// Three capsules up each stem, capsules on limbs as far as they are thicker than `limbRadius`, the crown's box, and a
/// trunk proxy of 22 triangles. Past `mostCapsules` the thinnest are left out. With no skeleton, the proxy comes from
/// the wood's own triangles.
Colliders collidersOf(const PlantMesh& mesh, float limbRadius);

constexpr std::size_t mostCapsules = 32;

/// A convex mesh, for engines whose files have no capsule.
Mesh meshOf(const Capsule& capsule);

} // namespace coppice

#pragma once

#include "core/model/mesh.h"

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

} // namespace coppice

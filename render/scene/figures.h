#pragma once

#include "core/model/mesh.h"

namespace coppice {

/// A person 1.8 m tall, standing at `foot`.
Mesh scaleFigure(const Vec3& foot);

struct Gait {
    float stride = 0; ///< Metres walked.
    float speed = 0;
    float reach = 0; ///< From 0 with the right arm down to 1 with it raised.
    bool hasAxe = false;

    bool operator==(const Gait&) const = default;
};

/// The same person in clothes, at the origin and facing +Z.
Mesh walkerFigure(const Gait& gait);

} // namespace coppice

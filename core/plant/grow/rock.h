#pragma once

#include "core/base/math.h"

#include <array>

namespace coppice {

/// A boulder that about fills the box from -1 to 1: flat faces with worn edges.
class Rock {
public:
    explicit Rock(int seed);

    /// 1 on its surface, and in proportion along each ray from its middle.
    [[nodiscard]] float sizeAt(const Vec3& point) const;

private:
    std::array<Vec3, 16> m_faces{}; // Each normal, divided by the face's distance.
    int m_seed;
};

} // namespace coppice

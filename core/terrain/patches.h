#pragma once

#include "core/base/math.h"

#include <functional>
#include <glm/vec4.hpp>
#include <vector>

namespace coppice {

/// A square of ground that is drawn as `squares` by `squares` quads. Lengths are in samples.
struct Patch {
    static constexpr int squares = 32;

    glm::ivec2 corner;
    int step;
    /// Along its -X, +X, -Z and +Z edges: the coarser of its own step and its neighbour's.
    glm::ivec4 edgeSteps{0};

    [[nodiscard]] int side() const { return step * squares; }
    /// The vertices of an edge fall back on the coarser neighbour's, which leaves no crack.
    [[nodiscard]] glm::ivec2 sampleAt(glm::ivec2 vertex) const;
};

/// Covers a terrain of `samples` a side, and `margin` times as much around it. A patch is quartered while `splits`
/// holds, and left out unless `shows` does.
std::vector<Patch> patchesOf(int samples, int margin, const std::function<bool(const Patch&)>& splits,
                             const std::function<bool(const Patch&)>& shows);

} // namespace coppice

#pragma once

#include "core/base/cancel.h"
#include "core/terrain/terrain.h"

#include <span>
#include <unordered_map>

namespace coppice {

struct Beside {
    float distance;
    Vec2 middle; ///< The nearest point of the line.
    Vec2 heading;
    std::size_t piece; ///< The index of the line's point before that.
};

/// By sample, for all that lie within `reach` of a line.
std::unordered_map<int, Beside> samplesBeside(const Terrain& terrain, std::span<const Vec2> line, float reach,
                                              const CancelToken& cancel);

} // namespace coppice

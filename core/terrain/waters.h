#pragma once

#include "core/base/cancel.h"
#include "core/terrain/terrain.h"
#include "core/terrain/terrain_spec.h"

#include <span>

namespace coppice {

struct Lake {
    std::vector<Vec2> points; ///< A smooth closed curve passes through them.
    Bed bed;
    float rise = 0;

    bool operator==(const Lake&) const = default;
};

/// A sample of a bed or a shore, and how much of it takes that ground.
struct Shingle {
    glm::ivec2 sample;
    std::uint8_t ground;
    float share;
};

/// Cuts the lakes and then the rivers, and fills `Terrain::water`. A river's surface never rises on its way. One that
/// is drawn uphill runs the other way, with a warning.
std::vector<Shingle> carveWaters(Terrain& terrain, std::span<const Lake> lakes, std::span<const River> rivers,
                                 float seaLevel, std::vector<std::string>& warnings, const CancelToken& cancel);

inline float seaLevelOf(const CoverSpec& cover) {
    return cover.hasWater ? cover.waterLevel : noWater;
}

/// Of the sea, a river or a lake, or `noWater`. It may lie below the ground.
inline float waterLevelAt(const CoverSpec& cover, const Terrain& terrain, Vec2 place) {
    return std::max(seaLevelOf(cover), terrain.water.cells().empty() ? noWater : terrain.waterAt(place));
}

} // namespace coppice

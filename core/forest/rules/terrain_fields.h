#pragma once

#include "core/base/cancel.h"
#include "core/terrain/terrain.h"

#include <map>
#include <memory>
#include <mutex>

namespace coppice {

/// A quantity over a whole terrain, on a grid of bounded size.
struct MapField {
    Grid<float> values;
    Vec2 step; ///< Metres between samples.

    [[nodiscard]] float at(Vec2 place) const;
};

/// Of the nearest sea, river or lake. A terrain with none has its lowest height for a level.
struct WaterField {
    static constexpr float farthest = 10000;

    MapField distance;
    MapField level;
};

/// Works out each field when it is first asked for, and keeps it. Give it one and the same terrain. For any thread.
class TerrainFields {
public:
    using Shared = std::shared_ptr<const MapField>;

    /// From 0 to 1.
    Shared moisture(const Terrain& terrain) const;
    /// From 0 to the 1 of level ground in the open. Incomplete if cancelled.
    Shared sunlight(const Terrain& terrain, float noonBearing, float noonElevation, const CancelToken& cancel) const;
    /// Give it one and the same `seaLevel` too.
    std::shared_ptr<const WaterField> water(const Terrain& terrain, float seaLevel) const;

private:
    mutable std::mutex m_mutex;
    mutable Shared m_moisture;
    mutable std::shared_ptr<const WaterField> m_water;
    mutable std::map<std::pair<float, float>, Shared> m_sunlight;
};

} // namespace coppice

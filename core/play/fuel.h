#pragma once

#include "core/forest/scatter/layer_ground.h"
#include "core/play/stand.h"
#include "core/terrain/brushes.h"

namespace coppice {

/// What `Brush::Burn` has painted on a terrain of `size`.
PaintedDensity paintedChar(const ForestSpec& forest, Vec2 size);

/// Where a forest can burn: near its plants, but not on roads, in clearings, in water or in old burns.
class FuelMap {
public:
    /// `stand` must outlive it.
    FuelMap(const Stand& stand, const ForestSpec& forest);

    /// As `Fire::Fuel` asks.
    [[nodiscard]] bool burns(Vec2 place, float slack) const;
    /// What `Brush::Burn` has painted.
    [[nodiscard]] float oldCharAt(Vec2 place) const { return m_oldChar.at(place); }
    [[nodiscard]] const MapBox& oldBurns() const { return m_oldBurns; }

private:
    struct Stretch {
        std::vector<Vec2> line;
        float halfWidth;
        MapBox box;
    };

    const Stand& m_stand;
    PlaySettings m_settings;
    float m_waterLevel;
    std::vector<Stretch> m_roads;
    std::vector<MapOutline> m_clearings;
    MapBox m_oldBurns;
    PaintedDensity m_oldChar;
};

} // namespace coppice

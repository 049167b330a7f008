#pragma once

#include "core/base/grid.h"
#include "core/terrain/map_box.h"
#include "core/weather/play_settings.h"

#include <array>
#include <functional>
#include <map>
#include <set>

namespace coppice {

/// A row and a column of the fire's grid. Cell (0, 0) has its middle at the map's origin.
using CellKey = std::pair<int, int>;

struct FireCell {
    float lit = cold;  ///< When it caught, or is due to, in seconds.
    float charred = 0; ///< Before that, from 0 to 1.

    static constexpr float cold = -1;
    bool operator==(const FireCell&) const = default;
};

struct FireState {
    float cell = 2; ///< Metres. A fire keeps the size that it was lit with.
    std::map<CellKey, FireCell> cells;

    bool operator==(const FireState&) const = default;
};

/// Char and heat over a part of the map, as the shaders read them. Its border is clear.
struct BurnMap {
    Vec2 origin; ///< The middle of the first texel.
    float spacing;
    Grid<std::array<std::uint8_t, 2>> texels;

    bool operator==(const BurnMap&) const = default;
};

/// A fire on a sparse grid. Each cell that catches tells its 16 neighbours when the front will reach them, as in
/// Dijkstra's search, so neither the cell's size nor the clock's step bears on its speed.
class Fire {
public:
    /// Whether a place can burn. Any firebreak within `slack` metres of it must give false.
    using Fuel = std::function<bool(Vec2 place, float slack)>;

    static constexpr float burntThrough = 0.95F;

    Fire(const PlaySettings& settings, Fuel fuel, int seed, FireState state = {}, float seconds = 0);

    /// False if there is nothing to burn there.
    bool ignite(Vec2 place, float radius);
    /// Keeps the char. False if nothing burnt there.
    bool douse(Vec2 place, float radius);
    /// Takes the char away too.
    void heal(Vec2 place, float radius);
    /// `wind` blows toward its direction, with a strength from 0 to 1. Returns the cells that have burnt through.
    std::vector<MapBox> advance(float seconds, Vec2 wind);

    /// From 0 to 1, in the cell there.
    [[nodiscard]] float charAt(Vec2 place) const;
    [[nodiscard]] float heatAt(Vec2 place) const;
    [[nodiscard]] bool isAlive() const { return !m_due.empty() || !m_hot.empty(); }
    /// The middles of the cells that burn or glow.
    [[nodiscard]] std::vector<Vec2> hotPlaces() const;
    [[nodiscard]] const FireState& state() const { return m_state; }

    /// With old burns, which `oldCharAt` gives within `oldBurns`. Null if there is nothing to show.
    [[nodiscard]] std::shared_ptr<const BurnMap> map(const MapBox& oldBurns,
                                                     const std::function<float(Vec2)>& oldCharAt) const;

private:
    [[nodiscard]] CellKey keyOf(Vec2 place) const;
    [[nodiscard]] Vec2 middleOf(CellKey key) const { return Vec2(key.second, key.first) * m_state.cell; }
    [[nodiscard]] bool isNear(CellKey key, Vec2 place, float radius) const;
    [[nodiscard]] float charOf(const FireCell& cell, float seconds) const;
    [[nodiscard]] float heatOf(const FireCell& cell) const;
    bool hasFuel(CellKey key);
    void schedule(CellKey key, float seconds);
    void spreadFrom(CellKey key, float lit, Vec2 wind);

    PlaySettings m_settings;
    Fuel m_fuel;
    std::uint64_t m_key;
    FireState m_state;
    float m_now;
    std::set<std::pair<float, CellKey>> m_due;
    std::set<CellKey> m_hot;
    std::map<CellKey, bool> m_knownFuel;
};

} // namespace coppice

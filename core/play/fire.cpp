#include "core/play/fire.h"

#include "core/base/color.h"
#include "core/terrain/map_noise.h"

#include <utility>

namespace coppice {
namespace {

constexpr float glowingTime = 3; ///< From catching to cold, in burn times.
constexpr float raggedness = 0.25F;
constexpr float raggedSize = 11;
constexpr float mostTexels = 1024;

/// The eight around a cell, and the knight's moves, without which the front would be an octagon.
template <class Visit>
void forNeighbours(CellKey key, const Visit& visit) {
    for (int z = -2; z <= 2; ++z) {
        for (int x = -2; x <= 2; ++x) {
            if (std::abs(x) == 1 || std::abs(z) == 1) {
                visit(CellKey{key.first + z, key.second + x}, glm::ivec2(x, z));
            }
        }
    }
}

} // namespace

Fire::Fire(const PlaySettings& settings, Fuel fuel, int seed, FireState state, float seconds)
    : m_settings(settings), m_fuel(std::move(fuel)), m_key(subKey(keyOfText("fire"), seed)), m_state(std::move(state)),
      m_now(seconds) {
    m_state.cell = m_state.cells.empty() ? settings.fireCell : m_state.cell;
    for (const auto& [key, cell] : m_state.cells) {
        if (cell.lit > m_now) {
            m_due.emplace(cell.lit, key);
        } else if (cell.lit >= 0) {
            m_hot.insert(key);
        }
    }
}

CellKey Fire::keyOf(Vec2 place) const {
    return {roundToInt(place.y / m_state.cell), roundToInt(place.x / m_state.cell)};
}

bool Fire::isNear(CellKey key, Vec2 place, float radius) const {
    return key == keyOf(place) || glm::distance(middleOf(key), place) <= radius;
}

float Fire::charOf(const FireCell& cell, float seconds) const {
    return std::min(cell.charred + (cell.lit < 0 ? 0 : std::max(seconds - cell.lit, 0.0F) / m_settings.burnTime), 1.0F);
}

float Fire::heatOf(const FireCell& cell) const {
    const float since = (m_now - cell.lit) / m_settings.burnTime;
    const float done = since + cell.charred;
    return cell.lit < 0 ? 0
                        : smoothStep(0, 0.08F, since) *
                              (0.6F * smoothStep(1.05F, 0.7F, done) + 0.4F * smoothStep(glowingTime, 1, done));
}

bool Fire::hasFuel(CellKey key) {
    const auto [known, isNew] = m_knownFuel.try_emplace(key);
    // With half a diagonal of slack, no line can pass between two neighbours that have fuel.
    return known->second = isNew ? m_fuel(middleOf(key), 0.71F * m_state.cell) : known->second;
}

void Fire::schedule(CellKey key, float seconds) {
    FireCell& cell = m_state.cells[key];
    m_due.erase({std::exchange(cell.lit, seconds), key});
    m_due.emplace(seconds, key);
}

bool Fire::ignite(Vec2 place, float radius) {
    bool catches = false;
    const CellKey low = keyOf(place - radius);
    const CellKey high = keyOf(place + radius);
    for (CellKey key = low; key.first <= high.first; ++key.first) {
        for (key.second = low.second; key.second <= high.second; ++key.second) {
            if (isNear(key, place, radius) && !m_hot.contains(key) && charAt(middleOf(key)) < 1 && hasFuel(key)) {
                schedule(key, std::nextafter(m_now, 1e30F));
                catches = true;
            }
        }
    }
    return catches;
}

void Fire::spreadFrom(CellKey key, float lit, Vec2 wind) {
    forNeighbours(key, [&](CellKey other, glm::ivec2 step) {
        const auto known = m_state.cells.find(other);
        const CellKey halfWay{key.first + step.y / 2, key.second + step.x / 2};
        const CellKey otherHalf{other.first - step.y / 2, other.second - step.x / 2};
        if ((known != m_state.cells.end() && (known->second.lit < 0 || m_hot.contains(other))) || !hasFuel(other) ||
            !hasFuel(halfWay) || !hasFuel(otherHalf)) {
            return;
        }
        // The front is an ellipse that the wind draws out, with its focus where the fire began.
        const Vec2 way = Vec2(step) * m_state.cell;
        const float strength = glm::length(wind);
        const float stretch = 0.85F * strength / (strength + 0.3F);
        const float slowness = (glm::length(way) - stretch * glm::dot(way, wind) / std::max(strength, 1e-6F)) /
                               (1 - 0.6F * square(stretch));
        const float resistance = 1 + raggedness * mapNoise(m_key, (middleOf(key) + way / 2.0F) / raggedSize).x;
        const float arrival = std::max(lit + slowness * resistance / m_settings.fireSpeed, std::nextafter(lit, 1e30F));
        if (known == m_state.cells.end() || arrival < known->second.lit) {
            schedule(other, arrival);
        }
    });
}

std::vector<MapBox> Fire::advance(float seconds, Vec2 wind) {
    const float before = std::exchange(m_now, seconds);
    while (!m_due.empty() && m_due.begin()->first <= m_now) {
        const auto [lit, key] = m_due.extract(m_due.begin()).value();
        m_hot.insert(key);
        spreadFrom(key, lit, wind);
    }
    std::vector<MapBox> burnt;
    std::erase_if(m_hot, [&](CellKey key) {
        FireCell& cell = m_state.cells[key];
        if (charOf(cell, before) < burntThrough && charOf(cell, m_now) >= burntThrough) {
            burnt.push_back(MapBox{middleOf(key), middleOf(key)}.grown(m_state.cell / 2));
        }
        if (m_now - cell.lit > glowingTime * m_settings.burnTime) {
            cell = {FireCell::cold, 1};
        }
        return cell.lit < 0;
    });
    return burnt;
}

bool Fire::douse(Vec2 place, float radius) {
    const std::size_t doused = std::erase_if(m_hot, [&](CellKey key) {
        FireCell& cell = m_state.cells[key];
        cell = isNear(key, place, radius) ? FireCell{FireCell::cold, charOf(cell, m_now)} : cell;
        return cell.lit < 0;
    });
    // The front no longer comes to cells that have lost the fire beside them.
    return doused + std::erase_if(m_due,
                                  [&](const std::pair<float, CellKey>& due) {
                                      bool isFed = !isNear(due.second, place, radius + 2.5F * m_state.cell);
                                      forNeighbours(due.second, [&](CellKey other, glm::ivec2) {
                                          isFed = isFed || m_hot.contains(other);
                                      });
                                      if (isFed && !isNear(due.second, place, radius)) {
                                          return false;
                                      }
                                      if (FireCell& cell = m_state.cells[due.second]; cell.charred > 0) {
                                          cell.lit = FireCell::cold;
                                      } else {
                                          m_state.cells.erase(due.second);
                                      }
                                      return true;
                                  }) >
           0;
}

void Fire::heal(Vec2 place, float radius) {
    douse(place, radius);
    std::erase_if(m_state.cells, [&](const auto& entry) { return isNear(entry.first, place, radius); });
}

float Fire::charAt(Vec2 place) const {
    const auto cell = m_state.cells.find(keyOf(place));
    return cell == m_state.cells.end() ? 0 : charOf(cell->second, m_now);
}

float Fire::heatAt(Vec2 place) const {
    const auto cell = m_state.cells.find(keyOf(place));
    return cell == m_state.cells.end() ? 0 : heatOf(cell->second);
}

std::vector<Vec2> Fire::hotPlaces() const {
    std::vector<Vec2> places(m_hot.size());
    std::ranges::transform(m_hot, places.begin(), [this](CellKey key) { return middleOf(key); });
    return places;
}

std::shared_ptr<const BurnMap> Fire::map(const MapBox& oldBurns, const std::function<float(Vec2)>& oldCharAt) const {
    MapBox box = oldBurns;
    for (const auto& [key, cell] : m_state.cells) {
        box.add({middleOf(key), middleOf(key)});
    }
    if (box.low.x > box.high.x) {
        return nullptr;
    }
    const Vec2 size = box.high - box.low;
    const float spacing = m_state.cell * std::floor(std::max(size.x, size.y) / m_state.cell / mostTexels + 1);
    BurnMap map{(glm::floor(box.low / spacing) - 1.0F) * spacing,
                spacing,
                {floorToInt(size.x / spacing) + 5, floorToInt(size.y / spacing) + 5}};
    for (int z = 1; z + 1 < map.texels.height() && !oldBurns.isEmpty(); ++z) {
        for (int x = 1; x + 1 < map.texels.width(); ++x) {
            map.texels(x, z)[0] = toByte(oldCharAt(map.origin + Vec2(x, z) * spacing));
        }
    }
    for (const auto& [key, cell] : m_state.cells) {
        const Vec2 place = (middleOf(key) - map.origin) / spacing;
        auto& [charred, heat] = map.texels(roundToInt(place.x), roundToInt(place.y));
        charred = std::max(charred, toByte(charOf(cell, m_now)));
        heat = std::max(heat, toByte(heatOf(cell)));
    }
    return std::make_shared<const BurnMap>(std::move(map));
}

} // namespace coppice

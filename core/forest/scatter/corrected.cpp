#include "core/forest/scatter/corrected.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/forest/scatter/neighbours.h"
#include "core/forest/scatter/scatter.h"
#include "core/forest/scatter/seating.h"

#include <bitset>

namespace coppice {
namespace {

/// A disc in which a correction takes plants away.
struct Mark {
    Vec2 place;
    float radius;
    std::uint16_t layer;
    std::uint16_t correction;
    bool isOrigin; ///< Or else it is the footprint of the pinned plant.
};

/// Tells at a glance that most plants are in no mark.
class Sieve {
public:
    Sieve(Vec2 corner, float size) : m_corner(corner), m_scale(side / size) {}

    void add(Vec2 place, float radius) {
        const glm::ivec2 from = cellOf(place - radius);
        const glm::ivec2 to = cellOf(place + radius);
        for (int z = from.y; z <= to.y; ++z) {
            for (int x = from.x; x <= to.x; ++x) {
                m_cells[z * side + x] = true;
            }
        }
    }
    [[nodiscard]] bool mayHold(Vec2 place) const { return m_cells[cellOf(place).y * side + cellOf(place).x]; }

private:
    static constexpr int side = 256;

    [[nodiscard]] glm::ivec2 cellOf(Vec2 place) const {
        return glm::ivec2(glm::clamp((place - m_corner) * m_scale, 0.0F, side - 1.0F));
    }

    Vec2 m_corner;
    float m_scale;
    std::bitset<std::size_t{side} * side> m_cells;
};

class Corrector {
public:
    Corrector(const ForestSpec& forest, const Terrain& terrain, Placements& placements)
        : m_forest(forest), m_terrain(terrain), m_sectors(placements.sectors), m_counts(sectorCounts(forest, terrain)),
          m_marks(m_sectors.size()), m_pinned(m_sectors.size()), m_isFound(forest.corrections.size()),
          m_isPlaced(forest.corrections.size()) {}

    std::vector<std::size_t> run() {
        std::size_t layer = 0;
        for (std::size_t i = 0; i < m_forest.corrections.size(); ++i) {
            const std::string& name = m_forest.corrections[i].layer;
            if (layer >= m_forest.layers.size() || m_forest.layers[layer].name != name) {
                layer = std::ranges::find_if(m_forest.layers,
                                             [&](const ForestLayer& each) { return sameKey(each.name, name); }) -
                        m_forest.layers.begin();
            }
            if (layer < m_forest.layers.size()) {
                mark(static_cast<std::uint16_t>(i), static_cast<std::uint16_t>(layer));
            }
        }
        forEachChunk(m_sectors.size(), 1, [&](Chunk chunk) { correct(chunk.index); });
        std::vector<std::size_t> orphans;
        for (std::size_t i = 0; i < m_isFound.size(); ++i) {
            if (m_isFound[i] == 0 && slotOf(sectorAt(m_forest.corrections[i].origin()))) {
                orphans.push_back(i);
            }
        }
        return orphans;
    }

private:
    [[nodiscard]] glm::ivec2 sectorAt(Vec2 place) const {
        return glm::ivec2(glm::clamp(place / m_forest.sectorSize, Vec2(0), Vec2(m_counts - 1)));
    }

    /// Nothing for a sector that is not among those baked.
    [[nodiscard]] std::optional<std::size_t> slotOf(glm::ivec2 index) const {
        const std::size_t slot = m_sectors.size() == 1 ? 0 : index.y * m_counts.x + index.x;
        return m_sectors[slot].index == index ? std::optional(slot) : std::nullopt;
    }

    void spread(const Mark& mark) {
        const glm::ivec2 from = sectorAt(mark.place - mark.radius);
        const glm::ivec2 to = sectorAt(mark.place + mark.radius);
        for (int z = from.y; z <= to.y; ++z) {
            for (int x = from.x; x <= to.x; ++x) {
                if (const std::optional<std::size_t> slot = slotOf({x, z})) {
                    m_marks[*slot].push_back(mark);
                }
            }
        }
    }

    void mark(std::uint16_t index, std::uint16_t layer) {
        const Correction& correction = m_forest.corrections[index];
        const ForestLayer& own = m_forest.layers[layer];
        spread({correction.origin(), samePlace, layer, index, true});
        if (correction.isRemoved || !own.isEnabled || correction.variation >= std::ssize(own.variations)) {
            return;
        }
        const float footprint = own.variations[correction.variation].footprint * correction.scale;
        const Mark pin{correction.place(), std::max(footprint - 0.002F, samePlace), layer, index, false};
        spread(pin);
        if (const std::optional<std::size_t> slot = slotOf(sectorAt(pin.place))) {
            m_pinned[*slot].push_back(pin);
        }
    }

    [[nodiscard]] PlacedPlant plantOf(const Correction& correction, const ForestLayer& layer) const {
        const Variation& variation = layer.variations[correction.variation];
        const int seed = std::min(correction.variant / formCount, variation.seeds - 1);
        PlacedPlant plant{{correction.x, 0, correction.z},
                          correction.yaw,
                          correction.scale,
                          static_cast<std::uint16_t>(correction.variation),
                          static_cast<std::uint8_t>(seed * formCount +
                                                    (variation.neighbourhood > 0 ? correction.variant % formCount : 0)),
                          static_cast<std::uint8_t>(correction.rank),
                          {}};
        seat(plant, layer, m_forest.cover, m_terrain, sampleGround(m_terrain, correction.place()));
        return plant;
    }

    void correct(std::size_t slot) {
        for (std::size_t layer = 0; layer < m_forest.layers.size() && !m_marks[slot].empty(); ++layer) {
            correct(slot, layer);
        }
        for (const Mark& pin : m_pinned[slot]) {
            if (m_isPlaced[pin.correction] == 0) {
                m_sectors[slot].layers[pin.layer].push_back(
                    plantOf(m_forest.corrections[pin.correction], m_forest.layers[pin.layer]));
            }
        }
    }

    void correct(std::size_t slot, std::size_t index) {
        const ForestLayer& layer = m_forest.layers[index];
        std::vector<PlacedPlant>& plants = m_sectors[slot].layers[index];
        Sieve sieve(Vec2(m_sectors[slot].index) * m_forest.sectorSize, m_forest.sectorSize);
        std::vector<Neighbour> discs;
        float widest = 0;
        for (const Mark& mark : plants.empty() ? std::span<const Mark>() : m_marks[slot]) {
            if (mark.layer == index || (mark.layer < index && !mark.isOrigin)) {
                const float radius = mark.layer == index ? std::min(mark.radius, layer.spacing) : mark.radius;
                discs.push_back(
                    {.place = mark.place, .footprint = radius, .number = mark.correction, .isCleared = mark.isOrigin});
                sieve.add(mark.place, radius);
                widest = std::max(widest, radius);
            }
        }
        if (discs.empty()) {
            return;
        }
        const Neighbours near(discs);
        std::size_t kept = 0;
        for (PlacedPlant plant : plants) {
            bool goes = false;
            const Neighbour* origin = nullptr;
            if (sieve.mayHold(onMap(plant.position))) {
                near.anyWithin(onMap(plant.position), widest, [&](const Neighbour& disc, float squared) {
                    const bool isInside = squared < square(disc.footprint);
                    goes = goes || isInside;
                    origin = isInside && disc.isCleared ? &disc : origin;
                    return origin != nullptr;
                });
            }
            if (origin != nullptr) {
                const Correction& correction = m_forest.corrections[origin->number];
                const bool isSound = correction.variation < std::ssize(layer.variations);
                m_isFound[origin->number] = isSound || correction.isRemoved ? 1 : 0;
                // It keeps its place in the list, so that a pin changes no export.
                if (isSound && !correction.isRemoved && sectorAt(correction.place()) == m_sectors[slot].index) {
                    plant = plantOf(correction, layer);
                    m_isPlaced[origin->number] = 1;
                    goes = false;
                }
            }
            plants[kept] = plant;
            kept += goes ? 0 : 1;
        }
        plants.resize(kept);
    }

    const ForestSpec& m_forest;
    const Terrain& m_terrain;
    std::vector<Sector>& m_sectors;
    glm::ivec2 m_counts;
    std::vector<std::vector<Mark>> m_marks; // These two are by sector.
    std::vector<std::vector<Mark>> m_pinned;
    std::vector<std::uint8_t> m_isFound; // These two are by correction, and one sector writes each.
    std::vector<std::uint8_t> m_isPlaced;
};

} // namespace

void applyCorrections(const ForestSpec& forest, const Terrain& terrain, Placements& placements) {
    if (!forest.corrections.empty()) {
        placements.orphans = Corrector(forest, terrain, placements).run();
    }
}

} // namespace coppice

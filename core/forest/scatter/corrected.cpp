#include "core/forest/scatter/corrected.h"

#include "core/base/hot.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/forest/scatter/scatter.h"
#include "core/forest/scatter/seating.h"
#include <utility>

namespace coppice {
namespace {

/// A disc in which a correction takes plants away.
struct Mark {
    Vec2 place;
    float radius;
    std::uint16_t layer;
    std::uint16_t correction;
    bool isOrigin;    ///< Its plant grew at its middle.
    bool isFootprint; ///< Of the pinned plant.
};

/// The marks that touch each cell of a sector, so that most plants are passed at a glance.
class MarkTable {
public:
    MarkTable(std::span<const Mark> marks, Vec2 corner, float size) : m_corner(corner), m_scale(side / size) {
        m_entries.reserve(4 * marks.size());
        m_entries.emplace_back();
        for (const Mark& mark : marks) {
            const glm::ivec2 from = cellOf(mark.place - mark.radius);
            const glm::ivec2 to = cellOf(mark.place + mark.radius);
            for (int z = from.y; z <= to.y; ++z) {
                for (int x = from.x; x <= to.x; ++x) {
                    const auto entry = static_cast<std::uint32_t>(m_entries.size());
                    m_entries.push_back({&mark, std::exchange(m_firsts[z * side + x], entry)});
                }
            }
        }
    }

    /// The numbers of those that share a cell with a mark. No branch is taken for each, since it could not be foreseen.
    [[nodiscard]] std::vector<std::uint32_t> suspectsAmong(std::span<const PlacedPlant> plants) const {
        std::vector<std::uint32_t> suspects(plants.size());
        std::size_t count = 0;
        for (std::uint32_t i = 0; i < plants.size(); ++i) {
            const glm::ivec2 cell = cellOf(onMap(plants[i].position));
            suspects[count] = i;
            count += std::min(m_firsts[cell.y * side + cell.x], 1U);
        }
        suspects.resize(count);
        return suspects;
    }

    template <class Visit>
    void forEachNear(Vec2 place, const Visit& visit) const {
        const glm::ivec2 cell = cellOf(place);
        for (std::uint32_t entry = m_firsts[cell.y * side + cell.x]; entry != 0; entry = m_entries[entry].next) {
            visit(*m_entries[entry].mark);
        }
    }

private:
    static constexpr int side = 64;

    struct Entry {
        const Mark* mark = nullptr;
        std::uint32_t next = 0; ///< 0 for none.
    };

    [[nodiscard]] glm::ivec2 cellOf(Vec2 place) const {
        return glm::ivec2(glm::clamp((place - m_corner) * m_scale, 0.0F, side - 1.0F));
    }

    Vec2 m_corner;
    float m_scale;
    std::array<std::uint32_t, std::size_t{side} * side> m_firsts{};
    std::vector<Entry> m_entries;
};

class Corrector {
public:
    Corrector(const ForestSpec& forest, const Terrain& terrain, Placements& placements)
        : m_forest(forest), m_terrain(terrain), m_sectors(placements.sectors), m_counts(sectorCounts(forest, terrain)),
          m_marks(m_sectors.size()), m_pinned(m_sectors.size()), m_isFound(forest.corrections.size()),
          m_isPlaced(forest.corrections.size()) {}

    std::vector<std::size_t> run() {
        const std::size_t each = m_forest.corrections.size() / m_sectors.size();
        for (std::size_t slot = 0; slot < m_sectors.size() && each > 0; ++slot) {
            m_marks[slot].reserve(2 * each);
            m_pinned[slot].reserve(each);
        }
        std::size_t layer = 0;
        for (std::size_t i = 0; i < m_forest.corrections.size(); ++i) {
            const std::string& name = m_forest.corrections[i].layer;
            if (layer >= m_forest.layers.size() || m_forest.layers[layer].name != name) {
                layer = std::ranges::find_if(m_forest.layers,
                                             [&](const ForestLayer& own) { return sameKey(own.name, name); }) -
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
        const bool stands = !correction.isRemoved && own.isEnabled && correction.variation < std::ssize(own.variations);
        const bool isInPlace = stands && correction.place() == correction.origin();
        if (!isInPlace) {
            spread({correction.origin(), samePlace, layer, index, true, false});
        }
        if (!stands) {
            return;
        }
        const float footprint = own.variations[correction.variation].footprint * correction.scale;
        const Mark pin{correction.place(), std::max(footprint - 0.002F, samePlace), layer, index, isInPlace, true};
        spread(pin);
        if (const std::optional<std::size_t> slot = slotOf(sectorAt(pin.place))) {
            m_pinned[*slot].push_back(pin);
        }
    }

    [[nodiscard]] PlacedPlant plantOf(const Correction& correction, const ForestLayer& layer,
                                      const PlacedPlant* grown = nullptr) const {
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
        const auto poseOf = [](const PlacedPlant& own) {
            return std::tuple(onMap(own.position), own.yaw, own.scale, own.variation);
        };
        if (grown != nullptr && poseOf(*grown) == poseOf(plant)) { // It is seated already.
            std::tie(plant.position, plant.lean) = std::tie(grown->position, grown->lean);
        } else {
            seat(plant, layer, m_forest.cover, m_terrain, sampleGround(m_terrain, correction.place()));
        }
        return plant;
    }

    COPPICE_HOT void correct(std::size_t slot) {
        if (m_marks[slot].empty()) {
            return;
        }
        const MarkTable table(m_marks[slot], Vec2(m_sectors[slot].index) * m_forest.sectorSize, m_forest.sectorSize);
        for (std::size_t layer = 0; layer < m_forest.layers.size(); ++layer) {
            correct(slot, layer, table);
        }
        for (const Mark& pin : m_pinned[slot]) {
            if (m_isPlaced[pin.correction] == 0) {
                m_sectors[slot].layers[pin.layer].push_back(
                    plantOf(m_forest.corrections[pin.correction], m_forest.layers[pin.layer]));
            }
        }
    }

    void correct(std::size_t slot, std::size_t index, const MarkTable& table) {
        const ForestLayer& layer = m_forest.layers[index];
        std::vector<PlacedPlant>& plants = m_sectors[slot].layers[index];
        constexpr float gone = -1; // In place of a scale.
        for (const std::uint32_t suspect : table.suspectsAmong(plants)) {
            PlacedPlant& plant = plants[suspect];
            bool goes = false;
            const Mark* origin = nullptr;
            table.forEachNear(onMap(plant.position), [&](const Mark& mark) {
                const Vec2 offset = onMap(plant.position) - mark.place;
                if (const float squared = glm::dot(offset, offset); squared < square(mark.radius)) {
                    goes = goes || (mark.layer == index ? squared < square(layer.spacing)
                                                        : mark.layer < index && mark.isFootprint);
                    origin = mark.layer == index && mark.isOrigin && squared < square(samePlace) ? &mark : origin;
                }
            });
            if (origin != nullptr) {
                const Correction& correction = m_forest.corrections[origin->correction];
                const bool isSound = correction.variation < std::ssize(layer.variations);
                m_isFound[origin->correction] = isSound || correction.isRemoved ? 1 : 0;
                // It keeps its place in the list, so that a pin changes no export.
                if (isSound && !correction.isRemoved && sectorAt(correction.place()) == m_sectors[slot].index) {
                    plant = plantOf(correction, layer, &plant);
                    m_isPlaced[origin->correction] = 1;
                    goes = false;
                }
            }
            plant.scale = goes ? gone : plant.scale;
        }
        std::size_t kept = 0;
        for (const PlacedPlant plant : plants) {
            plants[kept] = plant;
            kept += plant.scale == gone ? 0 : 1;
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

#include "core/forest/scatter/corrected.h"

#include "core/base/hot.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/forest/scatter/scatter.h"
#include "core/forest/scatter/seating.h"
#include <utility>

namespace coppice {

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
    MarkTable() = default;

    MarkTable(std::span<const Mark> marks, Vec2 corner, float size)
        : m_side(std::min(static_cast<int>(6 * std::sqrt(marks.size())), 256)), m_corner(corner),
          m_scale(static_cast<float>(m_side) / size), m_firsts(static_cast<std::size_t>(m_side) * m_side) {
        m_entries.emplace_back();
        for (const Mark& mark : marks) {
            const glm::ivec2 from = cellOf(mark.place - mark.radius);
            const glm::ivec2 to = cellOf(mark.place + mark.radius);
            for (int z = from.y; z <= to.y; ++z) {
                for (int x = from.x; x <= to.x; ++x) {
                    const auto entry = static_cast<std::uint32_t>(m_entries.size());
                    m_entries.push_back({mark, std::exchange(m_firsts[z * m_side + x], entry)});
                }
            }
        }
    }

    [[nodiscard]] bool isEmpty() const { return m_firsts.empty(); }

    /// The numbers of those that share a cell with a mark. No branch is taken for each, since it could not be foreseen.
    [[nodiscard]] std::vector<std::uint32_t> suspectsAmong(std::span<const PlacedPlant> plants) const {
        std::vector<std::uint32_t> suspects(plants.size());
        std::size_t count = 0;
        for (std::uint32_t i = 0; i < plants.size(); ++i) {
            suspects[count] = i;
            count += std::min(firstAt(onMap(plants[i].position)), 1U);
        }
        suspects.resize(count);
        return suspects;
    }

    template <class Visit>
    void forEachNear(Vec2 place, const Visit& visit) const {
        for (std::uint32_t entry = firstAt(place); entry != 0; entry = m_entries[entry].next) {
            visit(m_entries[entry].mark);
        }
    }

private:
    struct Entry {
        Mark mark{};
        std::uint32_t next = 0; ///< 0 for none.
    };

    [[nodiscard]] glm::ivec2 cellOf(Vec2 place) const {
        return glm::ivec2(glm::clamp((place - m_corner) * m_scale, 0.0F, static_cast<float>(m_side - 1)));
    }
    [[nodiscard]] std::uint32_t firstAt(Vec2 place) const {
        const glm::ivec2 cell = cellOf(place);
        return m_firsts[cell.y * m_side + cell.x];
    }

    int m_side = 0;
    Vec2 m_corner{0};
    float m_scale = 0;
    std::vector<std::uint32_t> m_firsts;
    std::vector<Entry> m_entries;
};

/// All that the marks depend on, besides the corrections.
struct MarkBasis {
    struct Layer {
        std::string name;
        std::vector<float> footprints; ///< By variation. None if the layer is off.

        bool operator==(const Layer&) const = default;
    };

    float sectorSize;
    glm::ivec2 counts;
    std::vector<Layer> layers;

    MarkBasis(const ForestSpec& forest, const Terrain& terrain)
        : sectorSize(forest.sectorSize), counts(sectorCounts(forest, terrain)) {
        for (const ForestLayer& layer : forest.layers) {
            std::vector<float>& footprints = layers.emplace_back(Layer{layer.name, {}}).footprints;
            for (std::size_t i = 0; layer.isEnabled && i < layer.variations.size(); ++i) {
                footprints.push_back(layer.variations[i].footprint);
            }
        }
    }

    [[nodiscard]] glm::ivec2 sectorAt(Vec2 place) const {
        return glm::ivec2(glm::clamp(place / sectorSize, Vec2(0), Vec2(counts - 1)));
    }
    [[nodiscard]] std::size_t slotOf(glm::ivec2 sector) const { return sector.y * counts.x + sector.x; }

    bool operator==(const MarkBasis&) const = default;
};

struct CorrectionIndex {
    MarkBasis basis;
    std::vector<Correction> corrections;
    std::vector<MarkTable> tables; // These two are by sector.
    std::vector<std::vector<Mark>> pins;

    CorrectionIndex(MarkBasis ownBasis, std::vector<Correction> own)
        : basis(std::move(ownBasis)), corrections(std::move(own)), tables(basis.slotOf(basis.counts - 1) + 1),
          pins(tables.size()) {
        std::vector<std::vector<Mark>> marks(tables.size());
        auto layer = basis.layers.end();
        for (std::size_t i = 0; i < corrections.size(); ++i) {
            const std::string& name = corrections[i].layer;
            if (layer == basis.layers.end() || layer->name != name) {
                layer = std::ranges::find_if(basis.layers, [&](const auto& each) { return sameKey(each.name, name); });
            }
            if (layer != basis.layers.end()) {
                mark(static_cast<std::uint16_t>(i), static_cast<std::uint16_t>(layer - basis.layers.begin()), marks);
            }
        }
        forEachChunk(tables.size(), 1, [&](Chunk chunk) {
            const Vec2 sector(glm::ivec2(chunk.index % basis.counts.x, chunk.index / basis.counts.x));
            tables[chunk.index] = {marks[chunk.index], sector * basis.sectorSize, basis.sectorSize};
        });
    }

private:
    void mark(std::uint16_t index, std::uint16_t layer, std::span<std::vector<Mark>> marks) {
        const auto spread = [&](const Mark& mark) {
            const glm::ivec2 from = basis.sectorAt(mark.place - mark.radius);
            const glm::ivec2 to = basis.sectorAt(mark.place + mark.radius);
            for (int z = from.y; z <= to.y; ++z) {
                for (int x = from.x; x <= to.x; ++x) {
                    marks[basis.slotOf({x, z})].push_back(mark);
                }
            }
        };
        const Correction& correction = corrections[index];
        const std::vector<float>& footprints = basis.layers[layer].footprints;
        const bool stands = !correction.isRemoved && correction.variation < std::ssize(footprints);
        const bool isInPlace = stands && correction.place() == correction.origin();
        if (!isInPlace) {
            spread({correction.origin(), samePlace, layer, index, true, false});
        }
        if (stands) {
            const float footprint = footprints[correction.variation] * correction.scale;
            const Mark pin{correction.place(), std::max(footprint - 0.002F, samePlace), layer, index, isInPlace, true};
            spread(pin);
            pins[basis.slotOf(basis.sectorAt(pin.place))].push_back(pin);
        }
    }
};

namespace {

class Corrector {
public:
    Corrector(const CorrectionIndex& index, const ForestSpec& forest, const Terrain& terrain)
        : m_index(index), m_forest(forest), m_terrain(terrain), m_isFound(index.corrections.size()),
          m_isPlaced(index.corrections.size()) {}

    /// Returns the orphans. `sectors` is all of them, or one alone.
    std::vector<std::size_t> run(std::span<Sector> sectors) {
        forEachChunk(sectors.size(), 1, [&](Chunk chunk) { correct(sectors[chunk.index]); });
        std::vector<std::size_t> orphans;
        for (std::size_t i = 0; i < m_isFound.size(); ++i) {
            if (m_isFound[i] == 0 &&
                (sectors.size() > 1 || m_index.basis.sectorAt(m_index.corrections[i].origin()) == sectors[0].index)) {
                orphans.push_back(i);
            }
        }
        return orphans;
    }

private:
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

    COPPICE_HOT void correct(Sector& sector) {
        const std::size_t slot = m_index.basis.slotOf(sector.index);
        if (m_index.tables[slot].isEmpty()) {
            return;
        }
        for (std::size_t layer = 0; layer < m_forest.layers.size(); ++layer) {
            correct(sector, layer, m_index.tables[slot]);
        }
        for (const Mark& pin : m_index.pins[slot]) {
            if (m_isPlaced[pin.correction] == 0) {
                sector.layers[pin.layer].push_back(
                    plantOf(m_index.corrections[pin.correction], m_forest.layers[pin.layer]));
            }
        }
    }

    void correct(Sector& sector, std::size_t index, const MarkTable& table) {
        const ForestLayer& layer = m_forest.layers[index];
        std::vector<PlacedPlant>& plants = sector.layers[index];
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
                const Correction& correction = m_index.corrections[origin->correction];
                const bool isSound = correction.variation < std::ssize(layer.variations);
                m_isFound[origin->correction] = isSound || correction.isRemoved ? 1 : 0;
                // It keeps its place in the list, so that a pin changes no export.
                if (isSound && !correction.isRemoved && m_index.basis.sectorAt(correction.place()) == sector.index) {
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

    const CorrectionIndex& m_index;
    const ForestSpec& m_forest;
    const Terrain& m_terrain;
    std::vector<std::uint8_t> m_isFound; // These two are by correction, and one sector writes each.
    std::vector<std::uint8_t> m_isPlaced;
};

} // namespace

std::shared_ptr<const CorrectionIndex> indexCorrections(const ForestSpec& forest, const Terrain& terrain,
                                                        std::shared_ptr<const CorrectionIndex> former) {
    if (forest.corrections.empty()) {
        return {};
    }
    MarkBasis basis(forest, terrain);
    if (former && former->basis == basis && former->corrections == forest.corrections) {
        return former;
    }
    return std::make_shared<const CorrectionIndex>(std::move(basis), forest.corrections);
}

void applyCorrections(const CorrectionIndex* index, const ForestSpec& forest, const Terrain& terrain,
                      Placements& placements) {
    if (index != nullptr) {
        placements.orphans = Corrector(*index, forest, terrain).run(placements.sectors);
    }
}

} // namespace coppice

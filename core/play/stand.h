#pragma once

#include "core/forest/placements.h"
#include "core/play/felling.h"
#include "core/play/trunk_index.h"
#include "core/terrain/terrain.h"

namespace coppice {

struct StandPlant {
    PlacedPlant placed;
    std::uint16_t layer;
    std::uint16_t timber;
};

Site siteOf(const PlacedPlant& plant, std::shared_ptr<const Terrain> terrain);

/// A forest's plants as they stood before any play, and the index that finds them. Both go by the same numbers.
class Stand {
public:
    Stand(std::shared_ptr<const Terrain> terrain, std::vector<Timber> timbers, std::vector<StandPlant> plants);

    [[nodiscard]] const Terrain& terrain() const { return *m_terrain; }
    [[nodiscard]] const TrunkIndex& trunks() const { return m_trunks; }
    [[nodiscard]] std::size_t size() const { return m_plants.size(); }
    [[nodiscard]] const StandPlant& operator[](std::uint32_t plant) const { return m_plants[plant]; }
    [[nodiscard]] const Timber& timberOf(std::uint32_t plant) const { return m_timbers[m_plants[plant].timber]; }
    [[nodiscard]] Vec3 footOf(std::uint32_t plant) const { return m_plants[plant].placed.position; }
    [[nodiscard]] float heightOf(std::uint32_t plant) const;
    [[nodiscard]] float crownRadiusOf(std::uint32_t plant) const;
    [[nodiscard]] float widestCrown() const { return m_widestCrown; }
    /// No rock or log reaches farther from its foot.
    [[nodiscard]] float longestProp() const { return m_longestProp; }
    [[nodiscard]] Site siteOf(std::uint32_t plant) const;
    /// Undergrowth gives way to a walker, and all else stops one.
    [[nodiscard]] bool isUndergrowth(std::uint32_t plant) const;

    /// The plant whose foot is at a place, to the centimetre. Saved games name plants so.
    [[nodiscard]] std::optional<std::uint32_t> plantAt(Vec2 place) const;
    /// The first plant that a ray meets, taking each for a trunk under an egg.
    [[nodiscard]] std::optional<TrunkHit> castOnCrowns(const Vec3& from, const Vec3& direction, float farthest,
                                                       const TrunkQuery& query = {}) const;

private:
    std::shared_ptr<const Terrain> m_terrain;
    std::vector<Timber> m_timbers;
    std::vector<StandPlant> m_plants;
    TrunkIndex m_trunks;
    float m_widestCrown = 0;
    float m_longestProp = 0;
};

} // namespace coppice

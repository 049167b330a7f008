#pragma once

#include "core/build/plant_states.h"
#include "core/build/seasonal_maps.h"

#include <map>

namespace coppice {

/// How the export settings have the backs of leaves drawn.
Backs backsOf(const ExportSpec& settings);

/// Bakes what the shaders do into plain meshes and images: the plant's season, or each of the five as a variant.
/// A summer for an engine also gets what its shader needs to change the season.
class MaterialBaker {
public:
    /// Both must outlive it. It gives `baked` its variants, and the materials as they are needed. If `baked` has
    /// materials, it is a copy of a model that was baked already, whose primitives pass as they are.
    MaterialBaker(const PlantSpec& plant, Model& baked);

    /// The first LOD of `live`. A material that has been met before is not baked again.
    std::vector<Primitive> bake(const Model& live);

private:
    /// One for each foliage.
    using Seasons = std::span<const Season>;
    /// Changes a copy of the live material, which is then plain.
    using Paint = std::function<void(Material&, Seasons)>;

    void addSeason(const Environment& environment);
    /// The most, and the least, that a member of a foliage's season has in any variant.
    [[nodiscard]] const Season& seasonWithMost(float Season::*member, std::size_t foliage = 0) const;
    [[nodiscard]] float leastFallen(std::size_t foliage) const;

    /// `slot` tells apart the baked materials that one live material comes to.
    void add(Primitive primitive, const Material& live, int slot, const Paint& paint);
    [[nodiscard]] YearResponse yearOf(const Material& live) const;
    void addWood(const Mesh& wood, const Material& bark);
    void addSnow();
    void addLeaves(const Mesh& cards, const Material& leaves);
    void addFlowers(const SharedMesh& cards, const Material& flowers);
    void addFruit(const SharedMesh& ripe, const Material& fruit);
    void addBody(const Primitive& primitive, const Material& body);

    const PlantSpec& m_plant;
    Model& m_baked;
    bool m_cameBaked; // With the materials of all that it will be given.
    bool m_followsYear = false;
    bool m_keepsBlossom = false; // Though it is summer.
    std::optional<Charrer> m_charrer;
    std::vector<std::vector<Season>> m_seasons; // By variant.
    std::vector<Material> m_met;
    std::map<std::pair<std::size_t, int>, std::vector<std::size_t>> m_materials; // By `m_met` and slot.
    std::vector<Primitive> m_primitives;
    Mesh m_snow;
};

} // namespace coppice

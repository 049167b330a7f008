#pragma once

#include "core/model/mesh_cutting.h"
#include "core/plant/mesh/plant_mesh.h"

#include <memory>
#include <optional>

namespace coppice {

/// A stretch of thick wood.
struct Bole {
    std::uint32_t branch;    ///< `noBranch` in a model.
    std::vector<Node> nodes; ///< Evenly spaced over the whole branch.
    float length;
    float collar; ///< Metres from its base to where it is clear of its parent.
    /// From and to, as shares of its length and in order: where stout limbs take most of its girth.
    std::vector<Vec2> crotches = {};
};

/// Whether a vertex of `branch` is on the bole of `boleBranch`. All of a model's wood is on its one bole.
inline bool isOn(std::uint32_t boleBranch, std::uint32_t branch) {
    return boleBranch == noBranch || boleBranch == branch;
}

struct HangingFruit {
    Vec3 centre;
    float random; ///< Its card's.
    std::uint32_t firstVertex;
};

/// What play needs to know of one plant's mesh, in the plant's own space.
struct Timber {
    /// A model's mesh has no skeleton.
    Timber(PlantSpec plant, std::shared_ptr<const PlantMesh> shape);
    /// Without a mesh or a plant, as a package describes it.
    Timber(float tallness, float crown, Disc stem, std::vector<Bole> wood, bool isFuel);

    PlantSpec spec;
    std::shared_ptr<const PlantMesh> mesh;
    float height;
    float crownRadius;
    Disc hip;                ///< The stem where a walker meets it.
    std::vector<Bole> boles; ///< The thickest stem comes first. Empty for a plant with no wood.
    bool isPlant;            ///< False for a log, a rock or a house, which only stands in the way.
    bool burns;
    /// Of a rock or a log: the line on its own map that a walker keeps `girth` from.
    std::optional<std::array<Vec2, 2>> spine;
    float girth = 0;
    /// Whose leaves, and whose fruit, are seen to fall from it.
    std::size_t leafFoliage;
    std::size_t fruitFoliage;
    std::vector<HangingFruit> fruit;
    std::vector<Vec3> leaves; ///< A sample of the places that they can fall from.

    /// The thickest stem, flare and all, at a height.
    [[nodiscard]] Disc stemAt(float level) const;
};

} // namespace coppice

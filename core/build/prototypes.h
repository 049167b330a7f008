#pragma once

#include "core/build/plant_asset.h"
#include "core/forest/placements.h"

#include <map>

namespace coppice {

/// All that tells one of a forest's shared meshes from another.
struct PrototypeKey {
    std::string plant;
    std::string barkImage;
    std::string leafImage;
    int seed = 0; ///< Added to the plant's own.
    float age = 1;
    Form form = Form::Open;
    Fate fate = {};
    std::array<float, 2> windAnswer{1, 1}; ///< For drawing alone, where a mesh has one answer to the wind.

    auto operator<=>(const PrototypeKey&) const = default;
};

/// The mesh that one variant of a layer's variation, or of a prop, asks for.
PrototypeKey keyOf(const ForestSpec& forest, std::size_t layer, std::size_t number, int variant);

/// `plant` with the key's images and fate, and the forest's look. It stands in summer, unless it is cut or burnt.
Result<PlantSpec> suited(PlantSpec plant, const PrototypeKey& key, const ForestSpec& forest);
/// That with the key's form, seed and age.
PlantSpec individualOf(const PlantSpec& species, const PrototypeKey& key);

struct Prototype {
    PrototypeKey key;
    /// Plants of one species share its textures. Its trunk goes on below the ground, to meet a slope all round. For
    /// drawing, its model has every mesh LOD and no repeated mesh.
    PlantAsset asset;
    /// For drawing alone, while the forest's age is below 1.
    std::shared_ptr<const PlantMesh> lifelong;
    /// It is cut or burnt, and so is a model with the forest's season baked in.
    bool isAltered = false;
};

/// The meshes that a forest's plants share.
struct Prototypes {
    static constexpr int none = -1;

    std::vector<std::shared_ptr<const Prototype>> plants;
    /// Into `plants`, by layer, variation and variant.
    std::vector<std::vector<std::vector<int>>> indices;

    /// `none` for a plant that could not be read, or is not built yet.
    [[nodiscard]] int indexOf(std::size_t layer, const PlacedPlant& plant) const {
        return indices[layer][plant.variation][plant.variant];
    }
};

/// Plants that are open in the editor, by the name that a variation has for them. They stand in for their files.
using EditedPlants = std::map<std::string, PlantSpec>;

} // namespace coppice

#pragma once

#include "core/build/prototypes.h"

namespace coppice {

/// One of the meshes that a forest's plants share, by the name that all its exports give it.
struct ForestModel {
    std::string id;      ///< ASCII letters, digits and underscores, such as oak_2_stand.
    std::string species; ///< The same of what it shares its textures with.
    std::string plant;   ///< As in `plantNamesOf`.
    PrototypeKey key;
    Result<PlantSpec> stored;
};

/// Names every seed and form that a forest's rules could ask for, so that an edit of them changes no name. Nothing
/// grows.
class ForestModels {
public:
    static constexpr int none = -1;

    ForestModels(const ForestSpec& forest, const Placements& placements);

    [[nodiscard]] const std::vector<ForestModel>& all() const { return m_models; }
    /// Into `all`, by variant.
    [[nodiscard]] const std::vector<int>& of(std::size_t layer, std::size_t variation) const {
        return m_indices[layer][variation];
    }
    [[nodiscard]] std::size_t indexOf(std::size_t layer, const PlacedPlant& plant) const {
        return static_cast<std::size_t>(of(layer, plant.variation)[plant.variant]);
    }

private:
    void list(const ForestSpec& forest, const Placements& placements, bool withUnused);

    std::vector<ForestModel> m_models;
    std::vector<std::vector<std::vector<int>>> m_indices;
};

const char* nameOf(Form form);
const char* nameOf(Fate::State state);

/// Linear: its variation's, and its own shade unless it was placed by hand.
Vec3 tintOf(const ForestSpec& forest, std::size_t layer, const PlacedPlant& plant);

} // namespace coppice

#pragma once

#include "core/build/forest_asset.h"

namespace coppice {

/// Grows the meshes that a forest's placements call for, and keeps them for as long as they stay in use.
class PrototypeBuilder {
public:
    /// Called between plants, with the prototypes so far and the share that is done.
    using Progress = std::function<void(const Prototypes&, float)>;

    /// A plant that cannot be read or grown is left out, if the request allows that, and named in `warnings`.
    Result<Prototypes> build(const ForestSpec& forest, const Placements& placements,
                             const ForestAssetBuilder::Request& request, const Progress& showProgress,
                             std::vector<std::string>& warnings, const CancelToken& cancel);

private:
    struct Grown {
        std::shared_ptr<const Prototype> whole;
        /// For drawing, under the forest's triangle budget. It has its season baked in.
        std::shared_ptr<const Prototype> budgeted;
        std::tuple<std::shared_ptr<const Prototype>, int, Environment> budgetedFor;
    };

    /// One plant file with one set of textures.
    struct Species {
        std::string stamp; ///< Of its file.
        Result<PlantSpec> stored;
        Result<PlantSpec> spec; ///< As the forest has it.
        std::string imageStamps;
        PlantAssetBuilder builder;
        std::map<PrototypeKey, Grown> plants;
    };

    Species& speciesOf(const PrototypeKey& key, const ForestSpec& forest, const ForestAssetBuilder::Request& request);
    static Result<std::shared_ptr<const Prototype>>
    grow(Species& species, const PrototypeKey& key, const ForestSpec& forest, ForestUse use, const CancelToken& cancel);

    std::map<PrototypeKey, Species> m_species;
};

} // namespace coppice

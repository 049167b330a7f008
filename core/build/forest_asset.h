#pragma once

#include "core/base/missing_inputs.h"
#include "core/build/prototypes.h"
#include "core/terrain/terrain.h"
#include "core/terrain/texture/ground_textures.h"

#include "core/forest/rules/rule_sources.h"
#include <functional>

namespace coppice {

class LazyStand;

/// A finished forest. Its pieces are shared and never change, so an equal pointer means that nothing needs uploading.
struct ForestAsset {
    ForestSpec spec;                        ///< With its biomes' layers and grounds after its own.
    std::shared_ptr<const Terrain> terrain; ///< With its strokes, roads and cover.
    std::shared_ptr<const Placements> placements;
    std::shared_ptr<const GroundTextures> grounds;
    std::shared_ptr<const Prototypes> prototypes;
    std::shared_ptr<const LazyStand> stand; ///< For picking and for play. It comes with the prototypes.
    /// What could not be read or had to be thinned. Generated hills stand in for a terrain that cannot be read.
    std::vector<std::string> warnings;
    RuleSources ruleSources; ///< For `heatMapOf` and `probe`.
    bool isStale = false; ///< The plants are from before an edit. They still index the layers and variations of `spec`.
};

/// How much of a `ForestAsset` to fill.
enum class ForestUse : std::uint8_t {
    Terrain,
    Placements,
    Package, ///< All but the prototypes.
    Export,  ///< All, with each plant at the forest's age, in its weather and its look.
    Drawing, ///< All, with coarse meshes. A forest that is too dense is thinned, and not refused.
};

/// Builds forests one after another, and keeps whatever an edit has not touched. Files are read again when they change.
class ForestAssetBuilder {
public:
    struct Request {
        ForestUse use = ForestUse::Drawing;
        EditedPlants edited = {};
        std::optional<glm::ivec2> sector = {};
        /// Called while many plants are still to grow or to be placed, with a forest that can be drawn and the share
        /// that is done.
        std::function<void(const ForestAsset&, float)> showProgress = {};
        std::optional<Vec2> focus = {}; ///< The sectors nearest to this place bake first.
        /// Keeps the plants of the last bake, if there is one, less any that `forest` no longer has a variation for.
        bool holdsPlacements = false;
        /// A `.props` to take the plants from in place of a bake. One that does not serve gets a warning.
        std::string cache = {};
        /// The asset's `spec` and placements come out of `withAftermath`.
        bool showsAftermath = false;
        /// The layers that are only near the camera get their plants around this place.
        std::optional<Vec2> coverAround = {};
        std::set<std::string> hidden = {}; ///< Layers and biomes whose plants are left out once all is placed.
        /// Told of each missing input as it is met, and may stop the build. Without it, stand-ins are used.
        MissingInputs* missing = nullptr;

        /// Adds `causes` to the warnings, and fails if the build is to stop at them.
        Status lack(std::span<const std::string> causes, std::vector<std::string>& warnings) const;
    };

    ForestAssetBuilder();
    ~ForestAssetBuilder();

    Result<ForestAsset> build(const ForestSpec& forest, const Request& request, const CancelToken& cancel = {});

private:
    struct Kept;
    std::unique_ptr<Kept> m_kept;
};

} // namespace coppice

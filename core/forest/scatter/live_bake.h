#pragma once

#include "core/forest/scatter/scatter.h"

#include <functional>

namespace coppice {

class SectorBake;
struct CorrectionIndex;
struct ForestPlan;

/// Bakes one forest after another, and only the layers and sectors that an edit touches. The outcome is that of
/// `scatter`. A cancelled bake keeps the sectors that it has finished.
class LiveBake {
public:
    using Shared = std::shared_ptr<const Placements>;

    struct Progress {
        std::optional<Vec2> focus; ///< The sectors nearest to it come first.
        /// Called between rounds of sectors, with the share that is done and a way to get the plants so far. Those of
        /// the other sectors are held from before.
        std::function<void(float, const std::function<Shared()>&)> report;
    };

    LiveBake();
    ~LiveBake();

    /// Returns the same pointer as before if the edit has no bearing on the plants.
    Result<Shared> bake(const ForestSpec& forest, const std::shared_ptr<const Terrain>& terrain,
                        const ScatterOptions& options, const Progress& progress = {}, const CancelToken& cancel = {});

    /// Takes plants from elsewhere as the last bake of `forest`. The first edit then bakes every sector.
    void adopt(const ForestSpec& forest, const std::shared_ptr<const Terrain>& terrain, const ScatterOptions& options,
               Placements placements);

    struct Held {
        Shared placements; ///< Null if there has been no bake, or its sectors were others.
        bool isStale = false;
    };
    /// The last bake's plants, fitted to `forest`: on its ground, in its order of layers, with its things, and less
    /// those that it has no variation for.
    Held hold(const ForestSpec& forest, const std::shared_ptr<const Terrain>& terrain, const ScatterOptions& options);

    /// How many sectors the last bake worked on.
    [[nodiscard]] std::size_t bakedSectors() const { return m_bakedSectors; }

private:
    struct Input {
        ForestSpec layout; ///< Without its corrections, which make no sector stale.
        std::shared_ptr<const CorrectionIndex> corrections;
        std::shared_ptr<const Terrain> terrain;
        std::optional<glm::ivec2> sector;
        std::optional<std::size_t> thinTo;
        decltype(RuleSources::images) images;

        bool operator==(const Input&) const = default;
    };

    [[nodiscard]] Input inputOf(const ForestSpec& forest, const std::shared_ptr<const Terrain>& terrain,
                                const ScatterOptions& options) const;
    void markStale(const Input& input, const ForestPlan& plan);
    void bakeStale(const Input& input, const ForestPlan& plan, const Progress& progress, const CancelToken& cancel);
    [[nodiscard]] Placements gathered(const Input& input) const;
    [[nodiscard]] bool canHold(const Input& input) const;
    [[nodiscard]] Sector heldSector(const Input& input, std::size_t index) const;

    std::vector<SectorBake> m_sectors; // Those that are not stale follow from these two.
    Input m_basis;
    std::vector<double> m_densities;
    std::size_t m_bakedSectors = 0;

    Shared m_baked; // The last whole bake.
    Input m_bakedFrom;
    Shared m_held;
};

} // namespace coppice

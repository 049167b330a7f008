#include "core/forest/scatter/live_bake.h"

#include "core/base/parallel.h"
#include "core/forest/scatter/forest_changes.h"
#include "core/forest/scatter/sector_bake.h"

#include "core/forest/scatter/corrected.h"
#include "core/forest/scatter/seating.h"
#include <atomic>

namespace coppice {
namespace {

/// Past these, what mending needs would take too much memory.
constexpr double mostKeptCandidates = 1.1 * mostDrawnPlants;
constexpr std::size_t mostKeptLayers = 500'000;

constexpr std::size_t sectorsInRound = 64;

bool isWorthKeeping(const ForestPlan& plan) {
    double candidates = 0;
    std::ranges::for_each(plan.layers, [&](const LayerPlan& layer) { candidates += layer.candidateCount(); });
    const glm::ivec2 counts = sectorCounts(plan.forest, plan.terrain);
    return candidates <= mostKeptCandidates && (plan.layers.size() + 1) * counts.x * counts.y <= mostKeptLayers;
}

/// The layer of `before` that has that name; or the one in the same place, if it has only been renamed.
std::optional<std::size_t> formerLayer(const ForestSpec& before, const ForestSpec& after, std::size_t layer) {
    if (const auto named = std::ranges::find(before.layers, after.layers[layer].name, &ForestLayer::name);
        named != before.layers.end()) {
        return named - before.layers.begin();
    }
    const bool isRenamed = before.layers.size() == after.layers.size() &&
                           std::ranges::count(after.layers, before.layers[layer].name, &ForestLayer::name) == 0;
    return isRenamed ? std::optional(layer) : std::nullopt;
}

} // namespace

LiveBake::LiveBake() = default;

LiveBake::~LiveBake() = default;

Result<LiveBake::Shared> LiveBake::bake(const ForestSpec& forest, const std::shared_ptr<const Terrain>& terrain,
                                        const ScatterOptions& options, const Progress& progress,
                                        const CancelToken& cancel) {
    Input input = inputOf(forest, terrain, options);
    m_bakedSectors = 0;
    if (m_baked && input == m_bakedFrom) {
        return m_baked;
    }
    const Result<ForestPlan> plan = planOf(input.layout, *terrain, options, cancel);
    if (!plan || cancel.isCancelled()) {
        return plan ? Error::cancelled() : plan.error();
    }
    Result<Placements> placements;
    if (options.sector || !isWorthKeeping(*plan)) {
        m_sectors.clear();
        placements = scatter(layoutOf(forest), *terrain, options, cancel);
        m_bakedSectors = placements ? placements->sectors.size() : 0;
    } else {
        markStale(input, *plan);
        bakeStale(input, *plan, progress, cancel);
        if (cancel.isCancelled()) {
            return Error::cancelled();
        }
        placements = gathered(input);
        placements->warnings = plan->warnings;
        placements->missing = plan->missing;
        warnOfFaults(forest, *placements);
    }
    if (!placements) {
        return placements.error();
    }
    m_bakedFrom = std::move(input);
    m_held = m_baked = std::make_shared<const Placements>(std::move(*placements));
    return m_baked;
}

void LiveBake::adopt(const ForestSpec& forest, const std::shared_ptr<const Terrain>& terrain,
                     const ScatterOptions& options, Placements placements) {
    m_bakedFrom = inputOf(forest, terrain, options);
    m_held = m_baked = std::make_shared<const Placements>(std::move(placements));
}

LiveBake::Input LiveBake::inputOf(const ForestSpec& forest, const std::shared_ptr<const Terrain>& terrain,
                                  const ScatterOptions& options) const {
    return {uncorrectedLayoutOf(forest),
            indexCorrections(forest, *terrain, m_bakedFrom.corrections),
            terrain,
            options.sector,
            options.thinTo,
            options.sources.images};
}

void LiveBake::markStale(const Input& input, const ForestPlan& plan) {
    if (m_sectors.empty() || input.images != m_basis.images ||
        !canMend(m_basis.layout, *m_basis.terrain, input.layout, *input.terrain)) {
        m_sectors.clear();
        const glm::ivec2 counts = sectorCounts(plan.forest, plan.terrain);
        for (int i = 0; i < counts.x * counts.y; ++i) {
            m_sectors.emplace_back(plan, glm::ivec2(i % counts.x, i / counts.x));
        }
    } else {
        std::vector<std::vector<MapBox>> changes = changesSince(m_basis.layout, *m_basis.terrain, plan);
        for (std::size_t layer = 0; layer < changes.size(); ++layer) {
            if (plan.layers[layer].candidates.density() != m_densities[layer]) { // It is thinned more, or less.
                changes[layer] = {{Vec2(0), plan.terrain.size()}};
            }
            std::ranges::for_each(m_sectors, [&](SectorBake& sector) { sector.notice(plan, layer, changes[layer]); });
        }
    }
    m_basis = input;
    m_densities.clear();
    std::ranges::for_each(plan.layers,
                          [this](const LayerPlan& layer) { m_densities.push_back(layer.candidates.density()); });
}

void LiveBake::bakeStale(const Input& input, const ForestPlan& plan, const Progress& progress,
                         const CancelToken& cancel) {
    std::vector<SectorBake*> stale;
    for (SectorBake& sector : m_sectors) {
        if (sector.isStale()) {
            stale.push_back(&sector);
        }
    }
    if (const std::optional<Vec2> focus = progress.focus) {
        std::ranges::stable_sort(stale, {}, [&](const SectorBake* sector) {
            return glm::distance((sector->box().low + sector->box().high) / 2.0F, *focus);
        });
    }
    while (m_bakedSectors < stale.size() && !cancel.isCancelled()) {
        if (m_bakedSectors > 0 && progress.report) {
            progress.report(static_cast<float>(m_bakedSectors) / static_cast<float>(stale.size()),
                            [&] { return std::make_shared<const Placements>(gathered(input)); });
        }
        // Whichever thread is free takes the nearest that is left.
        std::atomic<std::size_t> next = m_bakedSectors;
        forEachChunk(std::min(sectorsInRound, stale.size() - m_bakedSectors), 1,
                     [&](Chunk) { stale[next++]->update(plan, cancel); });
        m_bakedSectors = next;
    }
}

Placements LiveBake::gathered(const Input& input) const {
    Placements placements{std::vector<Sector>(m_sectors.size())};
    for (std::size_t i = 0; i < m_sectors.size(); ++i) {
        if (m_sectors[i].isStale()) {
            placements.sectors[i] = heldSector(input, i);
        } else {
            placements.sectors[i] = m_sectors[i].sector();
            m_sectors[i].addFaults(placements.faults);
        }
    }
    applyCorrections(input.corrections.get(), input.layout, *input.terrain, placements);
    placeProps(input.layout, *input.terrain, placements);
    return placements;
}

bool LiveBake::canHold(const Input& input) const {
    return m_baked && !input.sector && !m_bakedFrom.sector &&
           input.layout.sectorSize == m_bakedFrom.layout.sectorSize &&
           input.terrain->size() == m_bakedFrom.terrain->size();
}

Sector LiveBake::heldSector(const Input& input, std::size_t index) const {
    const std::vector<ForestLayer>& layers = input.layout.layers;
    const auto across = static_cast<std::size_t>(sectorCounts(input.layout, *input.terrain).x);
    Sector sector{{index % across, index / across}, std::vector<std::vector<PlacedPlant>>(layers.size() + 1)};
    for (std::size_t layer = 0; layer < layers.size() && canHold(input); ++layer) {
        const std::optional<std::size_t> former = formerLayer(m_bakedFrom.layout, input.layout, layer);
        if (!former || !layers[layer].isEnabled) {
            continue;
        }
        const std::vector<Variation>& variations = layers[layer].variations;
        for (PlacedPlant plant : m_baked->sectors[index].layers[*former]) {
            if (plant.variation < variations.size()) {
                plant.variant =
                    static_cast<std::uint8_t>(plant.variant % (variations[plant.variation].seeds * formCount));
                seat(plant, layers[layer], input.layout.cover, *input.terrain,
                     sampleGround(*input.terrain, onMap(plant.position)));
                sector.layers[layer].push_back(plant);
            }
        }
    }
    return sector;
}

LiveBake::Held LiveBake::hold(const ForestSpec& forest, const std::shared_ptr<const Terrain>& terrain,
                              const ScatterOptions& options) {
    const Input input = inputOf(forest, terrain, options);
    if (!canHold(input) || input == m_bakedFrom) {
        return {canHold(input) ? m_baked : nullptr};
    }
    Placements held{std::vector<Sector>(m_baked->sectors.size())};
    forEachChunk(held.sectors.size(), 1,
                 [&](Chunk chunk) { held.sectors[chunk.index] = heldSector(input, chunk.index); });
    applyCorrections(input.corrections.get(), forest, *terrain, held);
    held.orphans.clear(); // Only a bake can tell.
    placeProps(forest, *terrain, held);
    if (held.sectors != m_held->sectors || !m_held->faults.empty()) {
        m_held = std::make_shared<const Placements>(std::move(held));
    }
    return {m_held, true};
}

} // namespace coppice

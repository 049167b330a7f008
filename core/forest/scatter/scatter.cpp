#include "core/forest/scatter/scatter.h"

#include "core/base/parallel.h"
#include "core/forest/scatter/corrected.h"
#include "core/forest/scatter/sector_bake.h"

namespace coppice {

glm::ivec2 sectorCounts(const ForestSpec& forest, const Terrain& terrain) {
    return glm::ivec2(glm::clamp(glm::ceil(terrain.size() / forest.sectorSize), 1.0F, 1e9F));
}

Result<Placements> scatter(const ForestSpec& forest, const Terrain& terrain, const ScatterOptions& options,
                           const CancelToken& cancel) {
    const Result<ForestPlan> plan = planOf(forest, terrain, options, cancel);
    if (!plan) {
        return plan.error();
    }
    const glm::ivec2 counts = sectorCounts(forest, terrain);
    Placements placements{std::vector<Sector>(options.sector ? 1 : static_cast<std::size_t>(counts.x) * counts.y),
                          plan->warnings, plan->missing};
    std::vector<std::set<FaultyNode>> faults(placements.sectors.size());
    forEachChunk(placements.sectors.size(), 1, [&](Chunk chunk) {
        const auto number = static_cast<int>(chunk.index);
        if (!cancel.isCancelled()) {
            SectorBake bake(*plan, options.sector.value_or(glm::ivec2(number % counts.x, number / counts.x)));
            bake.update(*plan, cancel);
            placements.sectors[chunk.index] = bake.sector();
            bake.addFaults(faults[chunk.index]);
        }
    });
    std::ranges::for_each(faults, [&](std::set<FaultyNode>& some) { placements.faults.merge(some); });
    if (cancel.isCancelled()) {
        return Error::cancelled();
    }
    applyCorrections(indexCorrections(forest, terrain).get(), forest, terrain, placements);
    placeProps(forest, terrain, placements);
    warnOfFaults(forest, placements);
    return placements;
}

} // namespace coppice

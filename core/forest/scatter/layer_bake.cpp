#include "core/forest/scatter/layer_bake.h"

#include "core/base/hot.h"
#include "core/base/random.h"
#include "core/forest/rules/operation.h"
#include "core/forest/scatter/seating.h"
#include "core/terrain/ground_sample.h"
#include "core/terrain/map_shapes.h"
#include "core/terrain/waters.h"

namespace coppice {
namespace {

/// Not yet seated.
PlacedPlant plantAt(const ForestLayer& layer, int number, const Candidate& candidate) {
    const Variation& variation = layer.variations[number];
    Random random(candidate.key + 1);
    const Vec3 chance = random.inCube() * 0.5F + 0.5F;
    const std::uint64_t bits = random.bits();
    const float size = lerp(chance.y, chance.y * square(chance.y), layer.youth);
    const float lateness =
        lerp(chance.z, 1 - (1 - chance.z) * square(1 - chance.z), layer.youth); // The oldest is first.
    const auto seed = static_cast<int>(lateness * static_cast<float>(variation.seeds));
    return {{candidate.place.x, 0, candidate.place.y},
            lerp(variation.yawLow, variation.yawHigh, chance.x),
            lerp(variation.scaleLow, variation.scaleHigh, size),
            static_cast<std::uint16_t>(number),
            static_cast<std::uint8_t>(std::min(seed, variation.seeds - 1) * formCount),
            static_cast<std::uint8_t>(bits),
            {}};
}

/// The seed variant whose age is nearest.
int seedOfAge(const Variation& variation, float age) {
    return roundToInt(saturate((age - variation.ageHigh) / (variation.ageLow - variation.ageHigh)) *
                      static_cast<float>(variation.seeds - 1));
}

class LayerBaker {
public:
    LayerBaker(const ForestPlan& forest, const MapBox& box, std::span<const Neighbours> earlier)
        : m_forest(forest), m_plan(forest.layers[earlier.size() - 1]), m_box(box), m_earlier(earlier),
          m_open(forest.open.within(
              workingBox(m_plan, box)
                  .grown(std::max(m_plan.layer->margin, 0.0F) + m_plan.layer->fray + m_plan.longest()))) {}

    LayerBake run(const CancelToken& cancel) {
        m_plan.candidates.forEachBatch(workingBox(m_plan, m_box), [&](std::span<const Candidate> batch) {
            findSites(batch);
            plant();
            return !cancel.isCancelled();
        });
        m_bake.claims = Neighbours(m_claims);
        return std::move(m_bake);
    }

private:
    /// Drops the candidates that stand on claimed ground, in a hole or out of their habitat.
    COPPICE_HOT void findSites(std::span<const Candidate> batch) {
        const Terrain& terrain = m_forest.terrain;
        m_candidates.clear();
        m_heights.clear();
        m_normals.clear();
        for (const Candidate& candidate : batch) {
            const Vec2 place = candidate.place;
            if (!m_plan.coverage.covers(place) || terrain.touchesHole(place) ||
                std::ranges::any_of(m_earlier, [place](const Neighbours& plants) { return plants.claims(place); })) {
                continue;
            }
            if (const auto [height, normal] = sampleGround(terrain, place);
                suitsHabitat(*m_plan.layer, height, waterLevelAt(m_forest.forest.cover, terrain, place))) {
                m_candidates.push_back(candidate);
                m_heights.push_back(height);
                m_normals.push_back(normal);
            }
        }
    }

    COPPICE_HOT void plant() {
        m_verdicts.assign(m_candidates.size(), {});
        m_plan.rules->judge({m_candidates, m_heights, m_normals, m_earlier}, m_verdicts, m_bake.faults);
        for (std::size_t i = 0; i < m_candidates.size(); ++i) {
            const auto& [place, key] = m_candidates[i];
            const Verdict& verdict = m_verdicts[i];
            if (!(Random(key).unit() < verdict.probability)) {
                continue;
            }
            const int number =
                verdict.variation == Verdict::byGroves ? m_plan.groves.variationOf(m_candidates[i]) : verdict.variation;
            const Variation& variation = m_plan.layer->variations[number];
            PlacedPlant plant = plantAt(*m_plan.layer, number, m_candidates[i]);
            plant.scale *= verdict.scale;
            if (verdict.age >= 0 && variation.ageLow != variation.ageHigh) {
                plant.variant = static_cast<std::uint8_t>(seedOfAge(variation, verdict.age) * formCount);
            }
            seat(plant, *m_plan.layer, m_forest.forest.cover, m_forest.terrain, {m_heights[i], m_normals[i]});
            const bool lies = variation.length > 0;
            if (lies && meetsTrunk(plant, variation)) {
                continue;
            }
            const bool isCleared = m_open.excludes(place, *m_plan.layer) || (lies && liesInTheOpen(plant, variation));
            // A cleared plant keeps its claim, or cutting it would let others grow beyond the clearing.
            if (m_earlier.size() < m_forest.layers.size() && !m_plan.layer->isNearCamera) {
                m_claims.push_back({place, variation.footprint * plant.scale, m_heights[i],
                                    crownOf(variation) * plant.scale, plant.variation, isCleared});
                if (lies) {
                    claimAlong(lieOf(plant, variation));
                }
            }
            if (!isCleared && variation.neighbourhood > 0) {
                m_bake.crowd.push_back({place});
            }
            if (!isCleared && m_box.holds(place)) {
                m_bake.plants.push_back(plant);
            }
        }
    }

    [[nodiscard]] bool meetsTrunk(const PlacedPlant& log, const Variation& variation) const {
        const Vec2 foot = onMap(log.position);
        const Vec2 along = lieOf(log, variation);
        const float girth = variation.footprint * log.scale;
        const auto touches = [&](const Neighbour& other, float) {
            return glm::distance(other.place, nearestOnSegment(foot, foot + along, other.place)) <
                   girth + std::min(other.footprint, stoutestTrunk);
        };
        return std::ranges::any_of(m_earlier, [&](const Neighbours& plants) {
            return plants.anyWithin(foot + 0.5F * along, 0.5F * glm::length(along) + girth + stoutestTrunk, touches);
        });
    }

    [[nodiscard]] bool liesInTheOpen(const PlacedPlant& log, const Variation& variation) const {
        return std::ranges::any_of(std::array{0.25F, 0.5F, 0.75F, 1.0F}, [&](float share) {
            return m_open.excludes(onMap(log.position) + share * lieOf(log, variation), *m_plan.layer);
        });
    }

    /// Repeats the last claim from there to a log's tip. The copies count as cleared, so that rules see one log.
    void claimAlong(Vec2 along) {
        Neighbour claim = m_claims.back();
        const int steps = floorToInt(std::min(glm::length(along) / std::max(claim.footprint, 0.1F), 64.0F)) + 1;
        claim.isCleared = true;
        for (int step = 0; step < steps; ++step) {
            claim.place += along / static_cast<float>(steps);
            m_claims.push_back(claim);
        }
    }

    const ForestPlan& m_forest;
    const LayerPlan& m_plan;
    MapBox m_box;
    std::span<const Neighbours> m_earlier;
    OpenGround m_open;
    LayerBake m_bake;
    std::vector<Neighbour> m_claims;
    std::vector<Candidate> m_candidates; // These four are of one batch.
    std::vector<float> m_heights;
    std::vector<Vec3> m_normals;
    std::vector<Verdict> m_verdicts;
};

} // namespace

Neighbours propsAround(const ForestPlan& plan, const MapBox& box) {
    float overlap = 0;
    for (const LayerPlan& layer : plan.layers) {
        overlap = std::max(overlap, layer.overlap + std::max(layer.layer->nearness, layer.reachOfLogs()));
    }
    std::vector<Neighbour> claims;
    const std::vector<Prop>& props = plan.forest.props;
    for (std::size_t i = 0; i < props.size(); ++i) {
        const Neighbour claim{.place = {props[i].x, props[i].z},
                              .footprint = props[i].footprint * props[i].scale,
                              .number = static_cast<std::uint16_t>(i)};
        if (box.grown(overlap + claim.footprint).holds(claim.place)) {
            claims.push_back(claim);
        }
    }
    return Neighbours(claims);
}

MapBox workingBox(const LayerPlan& plan, const MapBox& box) {
    const MapBox working = box.grown(plan.overlap).within(plan.coverage.box());
    return working.isEmpty() ? MapBox() : working;
}

LayerBake bakeLayer(const ForestPlan& plan, const MapBox& box, std::span<const Neighbours> earlier,
                    const CancelToken& cancel) {
    return plan.layers[earlier.size() - 1].layer->isNearCamera ? LayerBake()
                                                               : LayerBaker(plan, box, earlier).run(cancel);
}

std::vector<std::vector<PlacedPlant>> coverIn(const ForestPlan& plan, const MapBox& box, const CancelToken& cancel) {
    std::vector<std::vector<PlacedPlant>> cover(plan.layers.size());
    std::vector<Neighbours> earlier{propsAround(plan, box)};
    for (std::size_t i = 0; i < plan.layers.size(); ++i) {
        LayerBake bake = LayerBaker(plan, box, earlier).run(cancel);
        earlier.push_back(std::move(bake.claims));
        if (plan.layers[i].layer->isNearCamera) {
            cover[i] = std::move(bake.plants);
        }
    }
    return cover;
}

} // namespace coppice

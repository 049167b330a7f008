#include "core/forest/scatter/layer_bake.h"

#include "core/base/random.h"
#include "core/forest/rules/operation.h"
#include "core/terrain/ground_sample.h"

namespace coppice {
namespace {

constexpr float dryMargin = 0.1F;

PlacedPlant plantAt(const Variation& variation, int number, std::uint64_t key, const Vec3& position,
                    const Vec3& normal) {
    Random random(key + 1);
    const Vec3 chance = random.inCube() * 0.5F + 0.5F;
    const std::uint64_t bits = random.bits();
    const Vec3 axis = variation.tilt > 0 ? glm::normalize(lerp(up, normal, variation.tilt)) : up;
    const auto seed = static_cast<int>(chance.z * static_cast<float>(variation.seeds));
    return {position,
            lerp(variation.yawLow, variation.yawHigh, chance.x),
            lerp(variation.scaleLow, variation.scaleHigh, chance.y),
            static_cast<std::uint16_t>(number),
            static_cast<std::uint8_t>(std::min(seed, variation.seeds - 1) * formCount),
            static_cast<std::uint8_t>(bits),
            {static_cast<std::int8_t>(roundToInt(127 * axis.x)), static_cast<std::int8_t>(roundToInt(127 * axis.z))}};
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
          m_open(forest.open.near(workingBox(m_plan, box).grown(std::max(m_plan.layer->margin, 0.0F)))) {}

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
    /// Drops the candidates that stand on claimed ground, in a hole or in the water.
    void findSites(std::span<const Candidate> batch) {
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
                !isUnderWater(m_forest.forest.cover, height)) {
                m_candidates.push_back(candidate);
                m_heights.push_back(height);
                m_normals.push_back(normal);
            }
        }
    }

    void plant() {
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
            PlacedPlant plant = plantAt(variation, number, key, {place.x, m_heights[i], place.y}, m_normals[i]);
            plant.scale *= verdict.scale;
            if (verdict.age >= 0 && variation.ageLow != variation.ageHigh) {
                plant.variant = static_cast<std::uint8_t>(seedOfAge(variation, verdict.age) * formCount);
            }
            const bool isCleared = m_open.excludes(place, *m_plan.layer);
            // A cleared plant keeps its claim, or cutting it would let others grow beyond the clearing.
            if (m_earlier.size() < m_forest.layers.size()) {
                m_claims.push_back({place, variation.footprint * plant.scale, m_heights[i],
                                    crownOf(variation) * plant.scale, plant.variation, isCleared});
            }
            if (!isCleared && variation.neighbourhood > 0) {
                m_bake.crowd.push_back({place});
            }
            if (!isCleared && m_box.holds(place)) {
                m_bake.plants.push_back(plant);
            }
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
        overlap = std::max(overlap, layer.overlap + layer.layer->nearness);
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
    return LayerBaker(plan, box, earlier).run(cancel);
}

bool isUnderWater(const CoverSpec& cover, float height) {
    return cover.hasWater && height <= cover.waterLevel + dryMargin;
}

} // namespace coppice

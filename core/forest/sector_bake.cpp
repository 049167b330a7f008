#include "core/forest/sector_bake.h"

#include "core/base/random.h"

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

/// A tree with neighbours all round is drawn up. One with neighbours on one side turns its crown to the other.
void takeForm(PlacedPlant& plant, const Variation& variation, const Neighbours& crowd) {
    constexpr int packed = 48;
    constexpr float unit = 4096; // Whole numbers add up the same in any order.
    int count = 0;
    glm::ivec2 open(0);
    const Vec2 place = onMap(plant.position);
    crowd.anyWithin(place, variation.neighbourhood, [&](const Neighbour& other, float squared) {
        if (squared > 0) {
            count += 1;
            open += glm::ivec2((place - other.place) * (unit / std::sqrt(squared)));
        }
        return count >= packed;
    });
    if (count < 2) {
        return;
    }
    const bool isOneSided = count < packed && glm::length(Vec2(open)) > 0.46F * unit * static_cast<float>(count);
    plant.variant = static_cast<std::uint8_t>(plant.variant + static_cast<int>(isOneSided ? Form::Edge : Form::Stand));
    // A narrower range is the artist's choice, as for wind-swept trees. Whole degrees are the same on every platform.
    if (isOneSided && std::abs(variation.yawHigh - variation.yawLow) >= 360) {
        plant.yaw = std::round(std::atan2(static_cast<float>(-open.y), static_cast<float>(open.x)) / radians(1));
    }
}

class SectorBake {
public:
    SectorBake(const ForestPlan& plan, glm::ivec2 index)
        : m_plan(plan), m_sector{index, std::vector<std::vector<PlacedPlant>>(plan.layers.size() + 1)},
          m_box{Vec2(index) * plan.forest.sectorSize, Vec2(index + 1) * plan.forest.sectorSize} {}

    Sector run(const CancelToken& cancel) {
        addThings();
        for (std::size_t layer = 0; layer < m_plan.layers.size(); ++layer) {
            const LayerPlan& plan = m_plan.layers[layer];
            const MapBox box = m_box.grown(plan.overlap).within(plan.coverage.box());
            const OpenGround open = m_plan.open.near(box.grown(std::max(plan.layer->margin, 0.0F)));
            m_claims.clear();
            plan.candidates.forEachBatch(box, [&](std::span<const Candidate> batch) {
                findSites(plan, batch);
                plant(layer, open);
                return !cancel.isCancelled();
            });
            m_earlier.emplace_back(m_claims);
            m_sector.layers[layer].shrink_to_fit();
        }
        const Neighbours crowd(m_crowd);
        for (std::size_t layer = 0; layer < m_plan.layers.size(); ++layer) {
            for (PlacedPlant& plant : m_sector.layers[layer]) {
                if (const Variation& variation = m_plan.layers[layer].layer->variations[plant.variation];
                    variation.neighbourhood > 0 && !cancel.isCancelled()) {
                    takeForm(plant, variation, crowd);
                }
            }
        }
        return std::move(m_sector);
    }

private:
    void addThings() {
        float overlap = 0;
        for (const LayerPlan& plan : m_plan.layers) {
            overlap = std::max(overlap, plan.overlap + plan.rules->reach());
        }
        const std::vector<Thing>& things = m_plan.forest.things;
        for (std::size_t i = 0; i < things.size(); ++i) {
            const Vec2 place(things[i].x, things[i].z);
            const float footprint = things[i].footprint * things[i].scale;
            if (m_box.grown(overlap + footprint).holds(place)) {
                m_claims.push_back({place, footprint});
            }
            // One that is off the terrain belongs to the nearest sector.
            if (!things[i].plant.empty() && m_box.holds(glm::clamp(place, Vec2(0), m_plan.terrain.size() * 0.99999F))) {
                m_sector.layers.back().push_back({m_plan.terrain.pointAt(place) + up * things[i].lift,
                                                  things[i].yaw,
                                                  things[i].scale,
                                                  static_cast<std::uint16_t>(i),
                                                  0,
                                                  0,
                                                  {}});
            }
        }
        m_earlier.emplace_back(m_claims);
    }

    /// Drops the candidates that stand on claimed ground, in a hole or in the water.
    void findSites(const LayerPlan& plan, std::span<const Candidate> batch) {
        const Terrain& terrain = m_plan.terrain;
        const CoverSpec& cover = m_plan.forest.cover;
        m_candidates.clear();
        m_heights.clear();
        m_normals.clear();
        for (const Candidate& candidate : batch) {
            const Vec2 place = candidate.place;
            if (!plan.coverage.covers(place) || terrain.touchesHole(place) ||
                std::ranges::any_of(m_earlier, [place](const Neighbours& plants) { return plants.claims(place); })) {
                continue;
            }
            if (const float height = terrain.heightAt(place);
                !cover.hasWater || height > cover.waterLevel + dryMargin) {
                m_candidates.push_back(candidate);
                m_heights.push_back(height);
                m_normals.push_back(terrain.normalAt(place));
            }
        }
    }

    void plant(std::size_t layer, const OpenGround& open) {
        const LayerPlan& plan = m_plan.layers[layer];
        m_verdicts.assign(m_candidates.size(), {});
        plan.rules->judge({m_candidates, m_heights, m_normals, m_earlier}, m_verdicts);
        for (std::size_t i = 0; i < m_candidates.size(); ++i) {
            const auto& [place, key] = m_candidates[i];
            const Verdict& verdict = m_verdicts[i];
            if (!(Random(key).unit() < verdict.probability)) {
                continue;
            }
            const int number =
                verdict.variation == Verdict::byGroves ? plan.groves.variationOf(m_candidates[i]) : verdict.variation;
            const Variation& variation = plan.layer->variations[number];
            PlacedPlant plant = plantAt(variation, number, key, {place.x, m_heights[i], place.y}, m_normals[i]);
            plant.scale *= verdict.scale;
            // A cleared plant keeps its claim, or cutting it would let others grow beyond the clearing.
            if (layer + 1 < m_plan.layers.size()) {
                m_claims.push_back({place, variation.footprint * plant.scale});
            }
            if (open.excludes(place, *plan.layer)) {
                continue;
            }
            if (variation.neighbourhood > 0) {
                m_crowd.push_back({place, 0});
            }
            if (m_box.holds(place)) {
                m_sector.layers[layer].push_back(plant);
            }
        }
    }

    const ForestPlan& m_plan;
    Sector m_sector;
    MapBox m_box;
    std::vector<Neighbours> m_earlier;
    std::vector<Neighbour> m_claims;
    std::vector<Neighbour> m_crowd;
    std::vector<Candidate> m_candidates; // These four are of one batch.
    std::vector<float> m_heights;
    std::vector<Vec3> m_normals;
    std::vector<Verdict> m_verdicts;
};

} // namespace

Sector bakeSector(const ForestPlan& plan, glm::ivec2 index, const CancelToken& cancel) {
    return SectorBake(plan, index).run(cancel);
}

} // namespace coppice

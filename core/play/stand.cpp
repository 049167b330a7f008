#include "core/play/stand.h"

namespace coppice {
namespace {

Placing placingOf(const PlacedPlant& plant) {
    return {rotationBetween(up, plant.axis()) * rotationAbout(up, radians(std::fmod(plant.yaw, 360.0F))), Vec3(0),
            plant.scale};
}

/// From the ground to where the stem forks or grows thin, through the middle of the stem at hip height.
Trunk trunkOf(const Timber& timber) {
    if (timber.spine) {
        return {Vec3(0), up, timber.height, timber.girth, timber.girth};
    }
    if (timber.boles.empty()) {
        return {Vec3(0), up, timber.height, timber.hip.radius, timber.hip.radius};
    }
    const std::vector<Node>& nodes = timber.boles[0].nodes;
    const Node top = sampleAxis(nodes, std::min(6 / timber.boles[0].length, 1.0F));
    const Vec3 axis = unitOr({top.position.x - timber.hip.centre.x,
                              std::max(top.position.y - timber.hip.centre.y, 0.5F * timber.boles[0].length),
                              top.position.z - timber.hip.centre.z},
                             up);
    return {timber.hip.centre - axis * (timber.hip.centre.y / axis.y), axis,
            std::max(nodes.back().position.y, timber.hip.centre.y), timber.hip.radius,
            std::min(nodes.back().radius, timber.hip.radius)};
}

} // namespace

Stand::Stand(std::shared_ptr<const Terrain> terrain, std::vector<Timber> timbers, std::vector<StandPlant> plants)
    : m_terrain(std::move(terrain)), m_timbers(std::move(timbers)), m_plants(std::move(plants)) {
    std::vector<Trunk> own(m_timbers.size());
    std::ranges::transform(m_timbers, own.begin(), trunkOf);
    std::vector<Trunk> trunks(m_plants.size());
    for (std::uint32_t i = 0; i < m_plants.size(); ++i) {
        const Placing placing = placingOf(m_plants[i].placed);
        const Trunk& trunk = own[m_plants[i].timber];
        trunks[i] = {footOf(i) + placing.of(trunk.foot), placing.turn * trunk.axis, trunk.height * placing.scale,
                     trunk.footRadius * placing.scale, trunk.topRadius * placing.scale};
        m_widestCrown = std::max(m_widestCrown, crownRadiusOf(i));
        if (const auto& spine = timberOf(i).spine) {
            const float reach = std::max(glm::length(spine->front()), glm::length(spine->back())) + timberOf(i).girth;
            m_longestProp = std::max(m_longestProp, reach * placing.scale + 1);
        }
    }
    m_trunks = TrunkIndex(std::move(trunks));
}

float Stand::heightOf(std::uint32_t plant) const {
    return timberOf(plant).height * m_plants[plant].placed.scale;
}

float Stand::crownRadiusOf(std::uint32_t plant) const {
    return timberOf(plant).crownRadius * m_plants[plant].placed.scale;
}

Site siteOf(const PlacedPlant& plant, std::shared_ptr<const Terrain> terrain) {
    return {placingOf(plant), [terrain = std::move(terrain), foot = plant.position](Vec2 place) {
                return terrain->heightAt(onMap(foot) + place) - foot.y;
            }};
}

Site Stand::siteOf(std::uint32_t plant) const {
    return coppice::siteOf(m_plants[plant].placed, m_terrain);
}

bool Stand::isUndergrowth(std::uint32_t plant) const {
    return timberOf(plant).isPlant && (m_trunks[plant].footRadius < 0.05F || heightOf(plant) < 1.5F);
}

std::optional<std::uint32_t> Stand::plantAt(Vec2 place) const {
    return m_trunks.nearest(place, m_widestCrown + 1,
                            {[&](std::uint32_t plant) { return glm::distance(onMap(footOf(plant)), place) < 0.01F; }});
}

std::optional<TrunkHit> Stand::castOnCrowns(const Vec3& from, const Vec3& direction, float farthest,
                                            const TrunkQuery& query) const {
    const Vec2 heading = onMap(direction) / std::max(glm::dot(onMap(direction), onMap(direction)), 1e-6F);
    const auto meets = [&](std::uint32_t plant) {
        const float distance = glm::dot(onMap(footOf(plant) - from), heading);
        const Vec3 passes = from + direction * distance - footOf(plant);
        const float share = passes.y / heightOf(plant);
        const float crown = std::sqrt(std::max(1 - square((share - 0.55F) / 0.45F), 0.0F));
        const bool isMet = distance >= 0 && share >= 0 && share <= 1 &&
                           glm::length(onMap(passes)) < crownRadiusOf(plant) * std::max(0.85F * crown, 0.1F);
        return isMet ? distance : never;
    };
    return m_trunks.castOn(meets, m_widestCrown, from, direction, farthest, query);
}

} // namespace coppice

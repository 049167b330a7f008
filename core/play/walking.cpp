#include "core/play/walking.h"

#include "core/terrain/map_shapes.h"
#include "core/terrain/waters.h"
#include <utility>

namespace coppice {
namespace {

constexpr float walkingSpeed = 2.2F;
constexpr float runningSpeed = 6;
constexpr float armsReach = 1.5F;
constexpr float wadingDepth = 0.9F;
constexpr float stepHeight = 0.45F;
constexpr float walkersForce = 7; ///< On a plant underfoot. A variation's rotation per force turns it into degrees.
constexpr float flattest = radians(70);

Vec2 unitOnMap(Vec2 vector, Vec2 fallback) {
    return onMap(unitOr({vector.x, 0, vector.y}, {fallback.x, 0, fallback.y}));
}

/// Eases toward `wanted`, and ends there.
Vec2 followed(Vec2 value, Vec2 wanted, float seconds) {
    return glm::distance(value, wanted) < 0.005F ? wanted : lerp(value, wanted, tickSeconds / seconds);
}

} // namespace

void Walking::turn(Vec2 degrees) {
    m_state.walker.yaw = std::remainder(m_state.walker.yaw + degrees.x, 360.0F);
    m_state.walker.pitch = std::clamp(m_state.walker.pitch + degrees.y, -80.0F, 80.0F);
}

Vec3 Walking::walkerFoot() const {
    Vec3 foot = m_stand.terrain().pointAt(m_state.walker.place);
    foot.y = std::max(foot.y, waterLevelAt(m_forest.cover, m_stand.terrain(), m_state.walker.place) - wadingDepth);
    return foot;
}

Vec2 Walking::clearOfWood(Vec2 place) const {
    const auto keepOff = [&](Vec2 centre, float radius) {
        if (glm::distance(place, centre) < radius + walkerRadius) {
            place = centre + unitOnMap(place - centre, {0, 1}) * (radius + walkerRadius);
        }
    };
    const auto keepOffLying = [&](const Vec3& foot, const Capsule& capsule) {
        const Vec2 from = onMap(foot + capsule.from);
        const Vec2 to = onMap(foot + capsule.to);
        const Vec2 near = nearestOnSegment(from, to, place);
        const float share = glm::distance(from, near) / std::max(glm::distance(from, to), 1e-6F);
        const float height = foot.y + lerp(capsule.from.y, capsule.to.y, share) - m_stand.terrain().heightAt(near);
        if (height + capsule.radius > stepHeight && height - capsule.radius < 1.7F) {
            keepOff(near, capsule.radius);
        }
    };
    const TrunkQuery blocks{[this](std::uint32_t plant) {
        return !m_stand.isUndergrowth(plant) && !m_stand.timberOf(plant).spine &&
               (m_trees.stateOf(plant) == nullptr || m_trees.stateOf(plant)->sown == notYet);
    }};
    const TrunkQuery isProp{[this](std::uint32_t plant) {
        const Vec3 foot = m_stand.footOf(plant);
        return m_stand.timberOf(plant).spine &&
               foot.y + m_stand.heightOf(plant) - m_stand.terrain().heightAt(onMap(foot)) > stepHeight;
    }};
    for (int round = 0; round < 3; ++round) { // One trunk may push into the next.
        for (const auto& [plant, felling] : m_trees.fellings()) {
            const Vec3 foot = m_stand.footOf(plant);
            if (!felling.fall || m_state.tick - m_trees.stateOf(plant)->felled < felling.fall->stillness() ||
                glm::distance(onMap(foot), place) > 2 * m_stand.heightOf(plant)) {
                continue;
            }
            std::ranges::for_each(felling.logs, [&](const Log& log) { keepOffLying(foot, log.capsule); });
            for (const Capsule& capsule :
                 m_trees.stateOf(plant)->isBucked ? std::span<const Capsule>() : std::span(felling.fall->capsules())) {
                keepOffLying(foot, capsule);
            }
        }
        for (const std::uint32_t plant : m_stand.trunks().within(place, walkerRadius + 1, blocks)) {
            const Trunk& trunk = m_stand.trunks()[plant];
            keepOff(onMap(trunk.foot + trunk.axis * std::min(0.9F, trunk.height)), trunk.footRadius);
        }
        for (const std::uint32_t plant : m_stand.trunks().within(place, walkerRadius + m_stand.longestProp(), isProp)) {
            const Timber& timber = m_stand.timberOf(plant);
            const Placing placing = m_stand.siteOf(plant).placing;
            const auto endOf = [&](Vec2 end) { return onMap(m_stand.footOf(plant) + placing.of({end.x, 0, end.y})); };
            if (const auto& spine = timber.spine) {
                keepOff(nearestOnSegment(endOf(spine->front()), endOf(spine->back()), place),
                        timber.girth * placing.scale);
            }
        }
    }
    return glm::clamp(place, Vec2(0), m_stand.terrain().size());
}

void Walking::stepWalker(const Controls& controls, const std::function<void(const Action&)>& onArrival) {
    Walker& walker = m_state.walker;
    const Vec2 turn = onCircle(radians(walker.yaw));
    const Vec2 ahead = -Vec2(turn.y, turn.x);
    Vec2 wish = unitOnMap(ahead * controls.move.y + Vec2(-ahead.y, ahead.x) * controls.move.x, Vec2(0)) *
                (controls.runs ? runningSpeed : walkingSpeed);
    if (wish != Vec2(0) || m_state.tick > walker.givesUp) {
        walker.errand = PlayAction::None;
    }
    if (walker.errand != PlayAction::None) {
        const Vec2 way = onMap(walker.goal) - walker.place;
        const std::optional<std::uint32_t> trunk = m_stand.trunks().nearest(onMap(walker.goal), 0);
        const float reach = (walker.errand == PlayAction::Walk ? 0.15F : armsReach) +
                            (trunk ? m_stand.trunks()[*trunk].footRadius + 0.2F : 0);
        if (glm::length(way) > reach) {
            // A little aside, so that a trunk dead ahead is slid round.
            wish = unitOnMap(way + 0.03F * Vec2(-way.y, way.x), ahead) *
                   lerp(walkingSpeed, runningSpeed, smoothStep(3, 8, glm::length(way)));
        } else {
            walker.facing = unitOnMap(way, walker.facing);
            walker.swung = walker.errand == PlayAction::Walk ? walker.swung : m_state.tick;
            walker.velocity = Vec2(0);
            onArrival({std::exchange(walker.errand, PlayAction::None), walker.goal});
        }
    }
    walker.velocity = followed(walker.velocity, wish, 0.1F);
    const Vec2 before = std::exchange(walker.place, clearOfWood(walker.place + walker.velocity * tickSeconds));
    walker.stride = std::fmod(walker.stride + glm::distance(before, walker.place), 1000.0F);
    if (wish != Vec2(0)) {
        walker.facing = unitOnMap(followed(walker.facing, glm::normalize(wish), 0.07F) +
                                      0.01F * Vec2(-walker.facing.y, walker.facing.x),
                                  ahead);
    }
    walker.trail = followed(walker.trail, walker.place, 0.3F);
}

void Walking::stepBends() {
    const Vec2 walker = m_state.walker.place;
    const auto reachOf = [this](std::uint32_t plant) {
        return 0.55F + std::min(0.8F * m_stand.crownRadiusOf(plant), 1.2F);
    };
    for (const std::uint32_t plant : m_stand.trunks().within(walker, 1.75F, m_trees.standing())) {
        const Vec2 place = onMap(m_stand.footOf(plant));
        if (m_stand.isUndergrowth(plant) && glm::distance(place, walker) < reachOf(plant) &&
            m_state.bends.size() < limits::bends && std::ranges::count(m_state.bends, place, &Bend::plant) == 0) {
            m_state.bends.push_back({place});
        }
    }
    for (Bend& bend : m_state.bends) {
        const std::optional<std::uint32_t> plant = m_stand.plantAt(bend.plant);
        if (!plant) {
            bend.tilt = bend.spin = Vec2(0);
            continue;
        }
        const Variation variation = variationOf(m_forest, m_stand[*plant].layer, m_stand[*plant].placed.variation);
        const float force = walkersForce * smoothStep(reachOf(*plant), 0.2F, glm::distance(bend.plant, walker));
        const Vec2 pushed = unitOnMap(bend.plant - walker + 0.1F * m_state.walker.facing, {0, 1}) *
                            std::min(radians(variation.rotationPerForce * force), flattest);
        // A spring that is quicker and less damped the greater the restitution.
        const float liveliness = saturate(variation.restitution);
        const float rate = lerp(4.0F, 13.0F, liveliness);
        bend.spin +=
            (square(rate) * (pushed - bend.tilt) - 2 * rate * lerp(1.0F, 0.15F, std::sqrt(liveliness)) * bend.spin) *
            tickSeconds;
        bend.spin = glm::length(bend.spin) < 1e-5F ? Vec2(0) : bend.spin;
        bend.tilt += bend.spin * tickSeconds;
    }
    std::erase_if(m_state.bends,
                  [](const Bend& bend) { return glm::length(bend.tilt) < 1e-3F && glm::length(bend.spin) < 5e-3F; });
}

} // namespace coppice

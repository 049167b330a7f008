#include "core/play/world.h"

namespace coppice {
namespace {

constexpr float farthestAim = 400;
constexpr float soakingSeconds = 6;
constexpr float dryingSeconds = 60;

PlayState keptState(const ForestSpec& forest) {
    return forest.aftermath.state ? *forest.aftermath.state : PlayState();
}

bool isByHand(PlayAction action) {
    return action >= PlayAction::Shake && action <= PlayAction::Sow;
}

} // namespace

float shareOf(const Shake& shake, const Trunk& trunk) {
    const float gap = glm::distance(onMap(trunk.foot), onMap(shake.at)) - trunk.footRadius;
    return smoothStep(shake.radius, 0, gap);
}

World::World(std::shared_ptr<const Stand> stand, const ForestSpec& forest)
    : m_stand(std::move(stand)), m_forest(forest), m_state(keptState(forest)),
      m_trees(*m_stand, m_forest.play, m_state), m_wildfire(*m_stand, m_forest, m_state),
      m_windfalls(*m_stand, m_forest.environment, m_trees, m_wildfire, m_state),
      m_walking(*m_stand, m_forest, m_trees, m_state) {
    setEnvironment(forest.environment);
    if (!forest.aftermath.state) {
        m_state.walker.yaw = forest.view.yaw;
        m_state.walker.pitch = std::clamp(forest.view.pitch, -9.0F, 6.0F);
        const Vec2 back = onCircle(radians(forest.view.yaw));
        m_state.walker.facing = -Vec2(back.y, back.x);
        perform({PlayAction::Stand,
                 m_stand->terrain().pointAt(Vec2(forest.view.x, forest.view.z) * m_stand->terrain().size())});
    }
}

void World::report(PlayEvent::Kind kind, std::uint32_t plant, std::optional<Vec3> at, int count) {
    m_events.push_back({kind, m_state.tick, onMap(m_stand->footOf(plant)), at.value_or(m_stand->footOf(plant)), count});
}

PlayState World::state() const {
    PlayState whole = m_state;
    whole.fire = m_wildfire.fire().state();
    return whole;
}

Vec2 World::wind() const {
    const Vec2 bearing = onCircle(radians(environment().windDirection));
    return Vec2(bearing.y, bearing.x) * environment().wind;
}

void World::setEnvironment(const Environment& environment) {
    m_forest.environment = environment;
    m_windfalls.followSeason();
}

bool World::hasSubject(const Action& action) const {
    switch (action.action) {
    case PlayAction::Pick:
        return m_windfalls.hasFruitNear(action.at);
    case PlayAction::Sow:
        return m_trees.sowableAt(action.at).has_value();
    default:
        return m_trees.standingAt(action.at) || (action.action != PlayAction::Shake && m_trees.lyingAt(action.at));
    }
}

bool World::act(const Action& action) {
    Walker& walker = m_state.walker;
    if (action.action != PlayAction::Walk && !isByHand(action.action)) {
        return perform(action);
    }
    if (action.action != PlayAction::Walk && !hasSubject(action)) {
        return false;
    }
    walker.errand = action.action;
    walker.goal = action.at;
    walker.givesUp =
        m_state.tick + roundToInt(std::min(glm::distance(walker.place, onMap(action.at)), 1e4F) + 3) * ticksASecond;
    return true;
}

bool World::perform(const Action& action) {
    Walker& walker = m_state.walker;
    const Vec2 place = onMap(action.at);
    switch (action.action) {
    case PlayAction::Stand:
        walker.errand = PlayAction::None;
        walker.trail = walker.place = m_walking.clearOfWood(place);
        return true;
    case PlayAction::Look: {
        const Vec3 back = walkerFoot() + up * 1.7F - action.at;
        turn(Vec2(std::atan2(back.x, back.z), std::atan2(back.y, glm::length(onMap(back)))) / radians(1) -
             Vec2(walker.yaw, walker.pitch));
        walker.facing = onMap(unitOr(back * Vec3(-1, 0, -1), {0, 0, -1}));
        return true;
    }
    case PlayAction::Shake:
        if (const std::optional<std::uint32_t> plant = m_trees.standingAt(action.at)) {
            shake({Cause::Hand, m_stand->trunks()[*plant].foot, 0.3F, 1, walker.facing});
            return true;
        }
        return false;
    case PlayAction::Pick:
        return m_windfalls.pick(action.at);
    case PlayAction::Axe:
    case PlayAction::Saw:
        return cut(action);
    case PlayAction::Sow:
        return sow(action.at);
    case PlayAction::Blast:
        shake({Cause::Blast, action.at, 28, 2.6F});
        return true;
    case PlayAction::Ignite:
        return m_wildfire.ignite(place);
    case PlayAction::Douse:
        shake({Cause::Water, action.at, 9, 0});
        return m_wildfire.douse(place, 9);
    case PlayAction::Rain:
        m_state.isRaining = !m_state.isRaining;
        return true;
    case PlayAction::Month: {
        Environment later = environment();
        later.year = glm::fract(later.year + 1.0F / 12);
        setEnvironment(later);
        return true;
    }
    case PlayAction::View:
        walker.isSeen = !walker.isSeen;
        return true;
    default:
        return action.action == PlayAction::Walk;
    }
}

bool World::cut(const Action& action) {
    if (const std::optional<std::uint32_t> plant = m_trees.lyingAt(action.at)) {
        m_trees.buck(*plant);
        report(PlayEvent::Kind::Bucked, *plant, {}, static_cast<int>(m_trees.fellings().at(*plant).logs.size()));
        return true;
    }
    const std::optional<std::uint32_t> plant = m_trees.standingAt(action.at);
    if (!plant || !m_trees.cut(*plant, action.action, walkerFoot())) {
        return false;
    }
    const Cut& cut = m_trees.fellings().at(*plant).cut;
    shake({Cause::Axe, m_stand->footOf(*plant) + cut.hinge(), 0.2F, 0.45F, -onMap(cut.toward)});
    return true;
}

bool World::sow(const Vec3& point) {
    const std::optional<std::uint32_t> plant = m_trees.sowableAt(point);
    if (!plant || !m_trees.sow(*plant)) {
        return false;
    }
    m_wildfire.heal(m_trees.stateOf(*plant)->place);
    return true;
}

void World::shake(Shake shake) {
    shake.began = m_state.tick;
    if (m_state.shakes.size() >= limits::shakes) {
        m_state.shakes.erase(m_state.shakes.begin());
    }
    m_state.shakes.push_back(shake);
    for (const std::uint32_t plant : m_stand->trunks().within(onMap(shake.at), shake.radius, m_trees.standing())) {
        const float force = shake.strength * shareOf(shake, m_stand->trunks()[plant]);
        m_windfalls.dropLeaves(plant, roundToInt(force * std::min(3 * m_stand->heightOf(plant), 36.0F)));
        m_windfalls.knockFruit(plant, 0.2F * force);
    }
}

void World::stepTrees() {
    for (const std::uint32_t plant : m_trees.mature(growingTicks)) {
        report(PlayEvent::Kind::Matured, plant);
    }
    for (const auto& [plant, felling] : m_trees.fellings()) {
        if (felling.fall && m_state.tick - m_trees.stateOf(plant)->felled == std::max(felling.fall->landing(), 1)) {
            const Vec3 impact = m_stand->footOf(plant) + felling.fall->impact();
            const float height = m_stand->heightOf(plant);
            report(PlayEvent::Kind::Landed, plant, impact);
            shake({Cause::Landing, impact, 0.8F * height, std::min(height / 14, 1.2F)});
            m_windfalls.dropLeaves(plant, roundToInt(6 * height));
            m_windfalls.knockFruit(plant, 0.5F);
        }
    }
    m_trees.forgetUnaltered();
}

void World::step(const Controls& controls) {
    m_state.tick = std::min(m_state.tick + 1, limits::playTicks);
    m_state.soak = saturate(m_state.soak + tickSeconds / (m_state.isRaining ? soakingSeconds : -dryingSeconds));
    std::erase_if(m_state.shakes, [&](const Shake& shake) { return m_state.tick - shake.began > shakingTicks; });
    m_walking.stepWalker(controls, [this](const Action& errand) { perform(errand); });
    m_walking.stepBends();
    stepTrees();
    m_windfalls.stepFruit(
        [this](std::uint32_t plant, const Vec3& at) { report(PlayEvent::Kind::FruitFallen, plant, at); });
    m_windfalls.stepLeaves();
    for (const std::uint32_t plant : m_wildfire.step(wind())) {
        report(PlayEvent::Kind::Burnt, plant);
    }
}

bool World::isAtRest() const {
    const Walker& walker = m_state.walker;
    return walker.errand == PlayAction::None && walker.velocity == Vec2(0) && walker.trail == walker.place &&
           (walker.swung == notYet || m_state.tick - walker.swung > ticksASecond) && !m_state.isRaining &&
           m_state.soak == 0 && m_state.shakes.empty() && m_state.bursts.empty() && !m_wildfire.fire().isAlive() &&
           std::ranges::all_of(m_state.fruit, [](const LooseFruit& fruit) { return fruit.velocity == Vec3(0); }) &&
           std::ranges::all_of(m_state.bends, [](const Bend& bend) { return glm::length(bend.spin) < 1e-3F; }) &&
           m_trees.isAtRest();
}

std::optional<Vec3> World::aim(PlayAction action, const Vec3& from, const Vec3& direction) const {
    const auto missBy = [&](const Vec3& point) {
        const float along = glm::dot(point - from, direction);
        return along > 0 ? glm::distance(point, from + direction * along) : never;
    };
    if (const auto fruit =
            action == PlayAction::Pick
                ? m_windfalls.hangingFruit(m_state.walker.place, 20, [&](const Vec3& at) { return 3 * missBy(at); })
                : std::nullopt) {
        return m_trees.pointOn(fruit->first, m_stand->timberOf(fruit->first).fruit[fruit->second].centre);
    }
    std::optional<Vec3> point = m_stand->terrain().hit(from, direction);
    float nearest = point ? glm::distance(*point, from) : farthestAim;
    // What has dithered away between the camera and the walker is not in the way.
    const TrunkQuery isSolid{[&, isStanding = m_trees.standing().accepts](std::uint32_t plant) {
        return isStanding(plant) &&
               glm::dot(onMap(m_stand->footOf(plant)) - m_state.walker.place, onMap(direction)) > 0;
    }};
    bool isOnWood = false;
    if (const std::optional<TrunkHit> hit = m_stand->trunks().cast(from, direction, nearest, isSolid)) {
        std::tie(point, nearest, isOnWood) = std::tuple(hit->point, hit->distance, true);
    }
    for (const auto& [plant, felling] : m_trees.fellings()) {
        for (const Capsule& capsule :
             felling.fall&& felling.logs.empty() ? std::span(felling.fall->capsules()) : std::span<const Capsule>()) {
            for (int i = 0; i <= 16; ++i) {
                const Vec3 at = m_stand->footOf(plant) + lerp(capsule.from, capsule.to, static_cast<float>(i) / 16);
                if (missBy(at) < capsule.radius + 0.2F && glm::distance(at, from) < nearest) {
                    std::tie(point, nearest, isOnWood) = std::tuple(at, glm::distance(at, from), true);
                }
            }
        }
    }
    // A click on a crown means its plant, unless the ground would serve as well.
    const bool needsPlant = isByHand(action) && action != PlayAction::Pick && !(point && hasSubject({action, *point}));
    if (!isOnWood && (needsPlant || !point)) {
        if (const std::optional<TrunkHit> hit = m_stand->castOnCrowns(from, direction, nearest, isSolid)) {
            return m_stand->trunks()[hit->trunk].foot;
        }
    }
    return point;
}

} // namespace coppice

#include "core/play/world.h"

namespace coppice {
namespace {

constexpr int ticksAFireStep = 6;
constexpr float farthestAim = 400;
constexpr float soakingSeconds = 6;
constexpr float dryingSeconds = 60;
constexpr float tooWetToBurn = 0.6F;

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
    : m_stand(std::move(stand)), m_forest(forest), m_state(keptState(forest)), m_fuel(*m_stand, forest),
      m_fire(
          forest.play, [this](Vec2 place, float slack) { return m_fuel.burns(place, slack); }, forest.seed,
          std::exchange(m_state.fire, {}),
          static_cast<float>(m_state.tick - m_state.tick % ticksAFireStep) * tickSeconds) {
    findTrees();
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

void World::findTrees() {
    m_altered.clear();
    for (std::size_t i = 0; i < m_state.trees.size(); ++i) {
        if (const std::optional<std::uint32_t> plant = m_stand->plantAt(m_state.trees[i].place)) {
            m_altered.emplace(*plant, i);
            if (!m_fellings.contains(*plant)) {
                workOutFelling(*plant);
            }
        }
    }
}

const TreeState* World::stateOf(std::uint32_t plant) const {
    const auto found = m_altered.find(plant);
    return found == m_altered.end() ? nullptr : &m_state.trees[found->second];
}

TreeState* World::alter(std::uint32_t plant) {
    if (!m_altered.contains(plant)) {
        if (m_state.trees.size() >= limits::alteredTrees) {
            return nullptr;
        }
        m_altered[plant] = m_state.trees.size();
        m_state.trees.push_back({onMap(m_stand->footOf(plant))});
    }
    return &m_state.trees[m_altered[plant]];
}

void World::report(PlayEvent::Kind kind, std::uint32_t plant, std::optional<Vec3> at, int count) {
    m_events.push_back({kind, m_state.tick, onMap(m_stand->footOf(plant)), at.value_or(m_stand->footOf(plant)), count});
}

PlayState World::state() const {
    PlayState whole = m_state;
    whole.fire = m_fire.state();
    return whole;
}

TrunkQuery World::standing() const {
    return {[this](std::uint32_t plant) {
        const TreeState* tree = stateOf(plant);
        return tree == nullptr || (tree->felled == notYet && tree->sown == notYet);
    }};
}

Vec2 World::wind() const {
    const Vec2 bearing = onCircle(radians(environment().windDirection));
    return Vec2(bearing.y, bearing.x) * environment().wind;
}

const std::shared_ptr<const BurnMap>& World::burns() const {
    if (!m_burns) {
        m_burns = m_fire.map(m_fuel.oldBurns(), [this](Vec2 place) { return m_fuel.oldCharAt(place); });
    }
    return *m_burns;
}

void World::setEnvironment(const Environment& environment) {
    m_forest.environment = environment;
    for (const auto& [plant, index] : m_altered) {
        if (const Season season = seasonOn(plant); season.blossom > 0 && season.fruit == 0) {
            m_state.trees[index].picked.clear();
        }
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
        walker.trail = walker.place = clearOfWood(place);
        return true;
    case PlayAction::Look: {
        const Vec3 back = walkerFoot() + up * 1.7F - action.at;
        turn(Vec2(std::atan2(back.x, back.z), std::atan2(back.y, glm::length(onMap(back)))) / radians(1) -
             Vec2(walker.yaw, walker.pitch));
        walker.facing = onMap(unitOr(back * Vec3(-1, 0, -1), {0, 0, -1}));
        return true;
    }
    case PlayAction::Shake:
        if (const std::optional<std::uint32_t> plant = standingAt(action.at)) {
            shake({Cause::Hand, m_stand->trunks()[*plant].foot, 0.3F, 1, walker.facing});
            return true;
        }
        return false;
    case PlayAction::Pick:
        return pick(action.at);
    case PlayAction::Axe:
    case PlayAction::Saw:
        return cut(action);
    case PlayAction::Sow:
        return sow(action.at);
    case PlayAction::Blast:
        shake({Cause::Blast, action.at, 28, 2.6F});
        return true;
    case PlayAction::Ignite:
        return m_state.soak < tooWetToBurn && m_fire.ignite(place, 1.5F);
    case PlayAction::Douse:
        shake({Cause::Water, action.at, 9, 0});
        m_burns.reset();
        return m_fire.douse(place, 9);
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

void World::shake(Shake shake) {
    shake.began = m_state.tick;
    if (m_state.shakes.size() >= limits::shakes) {
        m_state.shakes.erase(m_state.shakes.begin());
    }
    m_state.shakes.push_back(shake);
    for (const std::uint32_t plant : m_stand->trunks().within(onMap(shake.at), shake.radius, standing())) {
        const float force = shake.strength * shareOf(shake, m_stand->trunks()[plant]);
        dropLeaves(plant, roundToInt(force * std::min(3 * m_stand->heightOf(plant), 36.0F)));
        knockFruit(plant, 0.2F * force);
    }
}

void World::stepFire() {
    if (!m_fire.isAlive()) {
        m_fire.advance(seconds(), wind());
        return;
    }
    m_burns.reset();
    if (m_state.soak >= tooWetToBurn) {
        m_fire.douse(Vec2(0), never);
    }
    for (const MapBox& cell : m_fire.advance(seconds(), wind())) {
        for (const std::uint32_t plant :
             m_stand->trunks().within((cell.low + cell.high) / 2.0F, cell.high.x - cell.low.x + 1)) {
            if (cell.holds(onMap(m_stand->footOf(plant))) && m_stand->timberOf(plant).isPlant) {
                report(PlayEvent::Kind::Burnt, plant);
            }
        }
    }
}

void World::step(const Controls& controls) {
    m_state.tick = std::min(m_state.tick + 1, limits::playTicks);
    m_state.soak = saturate(m_state.soak + tickSeconds / (m_state.isRaining ? soakingSeconds : -dryingSeconds));
    std::erase_if(m_state.shakes, [&](const Shake& shake) { return m_state.tick - shake.began > shakingTicks; });
    stepWalker(controls);
    stepBends();
    stepTrees();
    stepFruit();
    stepLeaves();
    if (m_state.tick % ticksAFireStep == 0) {
        stepFire();
    }
}

bool World::isAtRest() const {
    const Walker& walker = m_state.walker;
    const auto isMoving = [this](const auto& entry) {
        const TreeState& tree = m_state.trees[entry.second];
        return tree.sown != notYet ||
               (tree.felled != notYet && m_state.tick - tree.felled <= m_fellings.at(entry.first).fall->stillness());
    };
    return walker.errand == PlayAction::None && walker.velocity == Vec2(0) && walker.trail == walker.place &&
           (walker.swung == notYet || m_state.tick - walker.swung > ticksASecond) && !m_state.isRaining &&
           m_state.soak == 0 && m_state.shakes.empty() && m_state.bursts.empty() && !m_fire.isAlive() &&
           std::ranges::all_of(m_state.fruit, [](const LooseFruit& fruit) { return fruit.velocity == Vec3(0); }) &&
           std::ranges::all_of(m_state.bends, [](const Bend& bend) { return glm::length(bend.spin) < 1e-3F; }) &&
           std::ranges::none_of(m_altered, isMoving);
}

std::optional<Vec3> World::aim(PlayAction action, const Vec3& from, const Vec3& direction) const {
    const auto missBy = [&](const Vec3& point) {
        const float along = glm::dot(point - from, direction);
        return along > 0 ? glm::distance(point, from + direction * along) : never;
    };
    if (const auto fruit = action == PlayAction::Pick
                               ? hangingFruit(m_state.walker.place, 20, [&](const Vec3& at) { return 3 * missBy(at); })
                               : std::nullopt) {
        return pointOn(fruit->first, m_stand->timberOf(fruit->first).fruit[fruit->second].centre);
    }
    std::optional<Vec3> point = m_stand->terrain().hit(from, direction);
    float nearest = point ? glm::distance(*point, from) : farthestAim;
    // What has dithered away between the camera and the walker is not in the way.
    const TrunkQuery isSolid{[&, isStanding = standing().accepts](std::uint32_t plant) {
        return isStanding(plant) &&
               glm::dot(onMap(m_stand->footOf(plant)) - m_state.walker.place, onMap(direction)) > 0;
    }};
    bool isOnWood = false;
    if (const std::optional<TrunkHit> hit = m_stand->trunks().cast(from, direction, nearest, isSolid)) {
        std::tie(point, nearest, isOnWood) = std::tuple(hit->point, hit->distance, true);
    }
    for (const auto& [plant, felling] : m_fellings) {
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

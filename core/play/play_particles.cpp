#include "core/play/play_scene.h"

#include "core/base/random.h"
#include "core/weather/burn_rules.h"

#include <bit>

// Each particle is a function of the time and of its own random stream, so none has a state to save.
namespace coppice {
namespace {

using Kind = Particle::Kind;

constexpr float mostGroundFlames = 700;
constexpr float mostSmoke = 170;
constexpr float mostCrownFlames = 600;

Random randomAt(Vec2 place, int salt) {
    return Random(subKey(subKey(std::bit_cast<std::uint32_t>(place.x), std::bit_cast<std::uint32_t>(place.y)), salt));
}

/// From 0 to 1 over and over, each time in `seconds`.
float cycleOf(const World& world, float seconds, float phase) {
    return glm::fract(world.seconds() / seconds + phase);
}

void addFlame(const World& world, const Vec3& foot, float radius, float heat, Random& random,
              std::vector<Particle>& particles) {
    const float own = random.unit();
    const float age = cycleOf(world, 0.9F + 0.6F * own, 17 * own);
    radius *= heat * (0.7F + 0.3F * sine(pi * age));
    particles.push_back({foot + up * (1.1F * radius), radius, saturate(3 * heat), own, age, Kind::Flame});
}

void addCrownFlames(const World& world, const MapBox& box, std::vector<Particle>& particles) {
    const Stand& stand = *world.stand();
    const std::vector<std::uint32_t> burning = stand.trunks().within(
        (box.low + box.high) / 2.0F, glm::distance(box.low, box.high) / 2 + 2, {[&](std::uint32_t plant) {
            return stand.heightOf(plant) > 2 && stand.timberOf(plant).isPlant &&
                   world.wildfire().fire().heatAt(onMap(stand.footOf(plant))) > 0.45F;
        }});
    const int each =
        std::clamp(static_cast<int>(mostCrownFlames) / std::max(static_cast<int>(burning.size()), 1), 1, 110);
    for (const std::uint32_t plant : std::span(burning).first(std::min<std::size_t>(burning.size(), 2000))) {
        const Timber& timber = stand.timberOf(plant);
        const Vec2 place = onMap(stand.footOf(plant));
        const TreeState* tree = world.trees().stateOf(plant);
        if (timber.leaves.empty() || (tree != nullptr && (tree->isBucked || tree->sown != notYet))) {
            continue;
        }
        for (int i = 0; i < each; ++i) {
            Random random = randomAt(place, i);
            const Vec3 leaf = timber.leaves[random.bits() % timber.leaves.size()];
            // They stand where the leaves are going.
            const float gone = rules::leavesBurnt(world.wildfire().charAt(place) + 0.08F, leaf.y / timber.height);
            if (const float heat = std::sqrt(4 * gone * (1 - gone)); heat > 0.1F) {
                addFlame(world, world.trees().pointOn(plant, leaf),
                         random.between(0.4F, 1) * 0.4F * std::sqrt(stand.heightOf(plant)), heat, random, particles);
            }
        }
    }
}

void addCloud(const World& world, const Shake& shake, Kind kind, int count, float reach,
              std::vector<Particle>& particles) {
    const float seconds = static_cast<float>(world.now().tick - shake.began) * tickSeconds;
    for (int i = 0; i < count; ++i) {
        Random random = randomAt(onMap(shake.at), shake.began + i * 7919);
        const float own = random.unit();
        const float age = seconds / (kind == Kind::Flame ? 0.6F : (kind == Kind::Dust ? 2.2F + own : 1.1F));
        Vec3 way = random.inCube();
        way.y = 0.15F + 0.4F * std::abs(way.y);
        if (age >= 1) {
            continue;
        }
        if (kind == Kind::Chip) {
            const Vec3 thrown = 1.5F * way + up - Vec3(shake.direction.x, 0, shake.direction.y) * 2.5F;
            particles.push_back(
                {shake.at + thrown * seconds - up * (gravity / 2 * square(seconds)), reach, 1, own, age, kind});
        } else {
            const float spread = 1 - square(square(1 - age));
            particles.push_back(
                {shake.at + way * (reach * spread), reach * (0.15F + 0.3F * spread), square(1 - age), own, age, kind});
        }
    }
}

} // namespace

void addFlames(const World& world, std::vector<Particle>& particles) {
    std::vector<Vec2> places = world.wildfire().fire().hotPlaces();
    std::erase_if(places, [&](Vec2 place) { return world.wildfire().fire().heatAt(place) < 0.2F; });
    const float cell = world.wildfire().fire().state().cell;
    const float area = static_cast<float>(places.size()) * square(cell);
    // A wide fire has fewer and larger particles to a square metre.
    const float flames = std::min(0.55F, mostGroundFlames / area);
    const float smoke = std::min(0.25F, mostSmoke / area);
    for (const Vec2 middle : places) {
        const float heat = world.wildfire().fire().heatAt(middle);
        for (int i = 0; static_cast<float>(i) < flames * square(cell); ++i) {
            Random random = randomAt(middle, i);
            const float rank = static_cast<float>(i) + random.unit();
            const Vec3 foot = world.stand()->terrain().pointAt(middle + onMap(random.inCube()) * (cell / 2));
            if (rank < flames * square(cell) && heat > 0.42F) {
                addFlame(world, foot, (0.3F + square(random.unit())) * 0.7F / std::sqrt(std::sqrt(flames)),
                         (heat - 0.4F) / 0.6F, random, particles);
            }
            if (rank < smoke * square(cell)) {
                const float own = glm::fract(rank * 997);
                const float age = cycleOf(world, 7 + 3 * own, 31 * own);
                const Vec2 drift = world.wind() * (45 * age * (0.3F + age));
                particles.push_back({foot + Vec3(drift.x, 1 + 30 * age, drift.y),
                                     (1.6F + 5.5F * age) * std::min(0.5F / std::sqrt(smoke), 2.5F),
                                     heat * smoothStep(0, 0.2F, age) * (1 - age), own, age, Kind::Smoke});
            }
        }
    }
    if (!places.empty()) {
        addCrownFlames(world, MapBox::around(places), particles);
    }
}

void addDustAndRain(const World& world, std::vector<Particle>& particles) {
    for (const Shake& shake : world.now().shakes) {
        if (shake.cause == Cause::Axe) {
            addCloud(world, shake, Kind::Chip, 14, 0.03F, particles);
        } else if (shake.cause == Cause::Water) {
            addCloud(world, shake, Kind::Spray, 24, 0.8F * shake.radius, particles);
        } else if (shake.cause != Cause::Hand) {
            addCloud(world, shake, Kind::Dust, 22, std::min(0.4F * shake.radius, 6.0F), particles);
            addCloud(world, shake, Kind::Flame, shake.cause == Cause::Blast ? 14 : 0, 3.5F, particles);
        }
    }
    constexpr float side = 22;
    for (int i = 0; i < 900 && world.now().isRaining; ++i) {
        // Drops keep their places in the world, in a box that wraps round the walker.
        const Vec3 chance = Random(subKey(1, i)).inCube();
        const Vec3 corner = world.walkerFoot() - Vec3(side / 2, 2, side / 2);
        const Vec3 fallen = chance * side - up * (side * cycleOf(world, 2.4F, 0));
        particles.push_back(
            {corner + glm::fract((fallen - corner) / Vec3(side, side / 2, side)) * Vec3(side, side / 2, side), 0.012F,
             0.4F, 0, 0, Kind::Rain});
    }
}

} // namespace coppice

#include "core/play/windfalls.h"

#include "core/base/random.h"
#include "core/weather/burn_rules.h"

namespace coppice {
namespace {

constexpr int lyingTicks = 60 * ticksASecond;
constexpr float bounciness = 0.38F;
constexpr float gatheringReach = 1.2F;
constexpr float autumnReach = 22;

} // namespace

Season Windfalls::seasonOn(std::uint32_t plant) const {
    const Timber& timber = m_stand.timberOf(plant);
    return seasonOf(timber.spec.foliages[timber.leafFoliage], m_environment);
}

std::vector<int> Windfalls::fruitOn(std::uint32_t plant) const {
    const std::vector<HangingFruit>& all = m_stand.timberOf(plant).fruit;
    const TreeState* tree = m_trees.stateOf(plant);
    if (all.empty() || (tree != nullptr && (tree->isBucked || tree->sown != notYet)) ||
        m_wildfire.charAt(onMap(m_stand.footOf(plant))) > 0.5F) {
        return {};
    }
    const Season season = seasonOn(plant);
    std::vector<int> numbers;
    for (int number = 0; number < std::ssize(all); ++number) {
        if (rules::fruitSize(season, all[number].random) > 0 && rules::fruitDrop(season, all[number].random) < 0 &&
            (tree == nullptr || !std::ranges::binary_search(tree->picked, number))) {
            numbers.push_back(number);
        }
    }
    return numbers;
}

std::optional<std::pair<std::uint32_t, int>>
Windfalls::hangingFruit(Vec2 near, float reach, const std::function<float(const Vec3&)>& missBy) const {
    std::optional<std::pair<std::uint32_t, int>> found;
    float least = 1;
    for (const std::uint32_t plant : m_stand.trunks().within(near, reach + m_stand.widestCrown(), m_trees.standing())) {
        for (const int number : fruitOn(plant)) {
            if (const float miss = missBy(m_trees.pointOn(plant, m_stand.timberOf(plant).fruit[number].centre));
                miss < least) {
                least = miss;
                found = {plant, number};
            }
        }
    }
    return found;
}

bool Windfalls::hasFruitNear(const Vec3& point) const {
    return hangingFruit(onMap(point), 0, [&](const Vec3& at) { return glm::distance(at, point) / 4; }) ||
           std::ranges::any_of(m_state.fruit, [&](const LooseFruit& fruit) {
               return glm::distance(fruit.position, point) < gatheringReach;
           });
}

void Windfalls::followSeason() {
    for (const auto& [plant, index] : m_trees.altered()) {
        if (const Season season = seasonOn(plant); season.blossom > 0 && season.fruit == 0) {
            m_state.trees[index].picked.clear();
        }
    }
}

bool Windfalls::pick(const Vec3& point) {
    const std::size_t gathered = std::erase_if(m_state.fruit, [&](const LooseFruit& fruit) {
        return fruit.landed != notYet && glm::distance(fruit.position, point) < gatheringReach;
    });
    m_state.walker.fruit += static_cast<int>(gathered);
    const auto fruit = hangingFruit(onMap(point), 0, [&](const Vec3& at) { return glm::distance(at, point) / 4; });
    TreeState* const tree = gathered == 0 && fruit ? m_trees.alter(fruit->first) : nullptr;
    if (fruit && tree != nullptr) {
        tree->picked.insert(std::ranges::lower_bound(tree->picked, fruit->second), fruit->second);
        m_state.walker.fruit += 1;
    }
    return gathered > 0 || tree != nullptr;
}

void Windfalls::knockFruit(std::uint32_t plant, float share) {
    for (const int number : fruitOn(plant)) {
        Random random(subKey(subKey(m_state.tick, plant), number));
        TreeState* const tree = random.unit() < share ? m_trees.alter(plant) : nullptr;
        if (tree != nullptr) {
            tree->picked.insert(std::ranges::lower_bound(tree->picked, number), number);
            m_state.fruit.push_back({tree->place, m_trees.pointOn(plant, m_stand.timberOf(plant).fruit[number].centre),
                                     0.7F * random.inCube()});
        }
    }
    m_state.fruit.erase(m_state.fruit.begin(), m_state.fruit.end() - static_cast<std::ptrdiff_t>(std::min(
                                                                         m_state.fruit.size(), limits::looseFruit)));
}

void Windfalls::stepFruit(const std::function<void(std::uint32_t, const Vec3&)>& onLanding) {
    const Terrain& terrain = m_stand.terrain();
    for (LooseFruit& fruit : m_state.fruit) {
        const std::optional<std::uint32_t> plant =
            fruit.landed != notYet && fruit.velocity == Vec3(0) ? std::nullopt : m_stand.plantAt(fruit.plant);
        if (!plant) {
            continue;
        }
        fruit.velocity.y -= gravity * tickSeconds;
        fruit.position += fruit.velocity * tickSeconds;
        const Timber& timber = m_stand.timberOf(*plant);
        const float radius = timber.spec.foliages[timber.fruitFoliage].fruit.size / 2 * m_stand[*plant].placed.scale;
        if (const float floor = terrain.heightAt(onMap(fruit.position)) + radius; fruit.position.y < floor) {
            fruit.position.y = floor;
            const Vec3 normal = terrain.normalAt(onMap(fruit.position));
            const float impact = -glm::dot(fruit.velocity, normal);
            // Grass takes most of what a bounce leaves along the ground.
            fruit.velocity =
                (fruit.velocity + normal * impact) * 0.8F + normal * (impact > 0.5F ? bounciness * impact : 0);
            fruit.velocity *= glm::length(fruit.velocity) < 0.12F ? 0.0F : 1.0F;
            if (fruit.landed == notYet) {
                fruit.landed = m_state.tick;
                onLanding(*plant, fruit.position);
            }
        }
    }
    std::erase_if(m_state.fruit, [&](const LooseFruit& fruit) {
        return fruit.landed != notYet && m_state.tick - fruit.landed > lyingTicks;
    });
}

void Windfalls::dropLeaves(std::uint32_t plant, int count) {
    const Vec2 place = onMap(m_stand.footOf(plant));
    const Timber& timber = m_stand.timberOf(plant);
    const float left = 1 - std::max(seasonOn(plant).fallen, rules::leavesBurnt(m_wildfire.charAt(place), 0.5F));
    count = std::min(roundToInt(static_cast<float>(count) * std::sqrt(left)), limits::leavesInABurst);
    if (count < 1 || timber.leaves.empty() || timber.mesh->skeleton.branches.empty()) {
        return;
    }
    if (m_state.bursts.size() >= limits::leafBursts) {
        m_state.bursts.erase(std::ranges::min_element(m_state.bursts, {}, &LeafBurst::count));
    }
    m_state.bursts.push_back({place, count, m_state.tick});
}

void Windfalls::stepLeaves() {
    std::erase_if(m_state.bursts, [&](const LeafBurst& burst) { return m_state.tick - burst.began > burstTicks; });
    if (m_state.tick % (ticksASecond / 4) != 0) {
        return;
    }
    // In autumn the trees around the walker let go of their leaves by turns.
    const std::vector<std::uint32_t> near = m_stand.trunks().within(
        m_state.walker.place, autumnReach, {[this, isStanding = m_trees.standing().accepts](std::uint32_t plant) {
            return !m_stand.isUndergrowth(plant) && isStanding(plant);
        }});
    if (!near.empty() && m_environment.year > 0.5F) {
        const std::uint32_t plant = near[scramble(m_state.tick) % near.size()];
        const float fallen = seasonOn(plant).fallen;
        dropLeaves(plant,
                   roundToInt(std::min(3.0F * static_cast<float>(near.size()), 24.0F) * 4 * fallen * (1 - fallen)));
    }
}

} // namespace coppice

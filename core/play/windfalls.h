#pragma once

#include "core/plant/spec/plant_weather.h"
#include "core/play/altered_trees.h"
#include "core/play/wildfire.h"

namespace coppice {

/// The fruit and leaves of a stand in play: what hangs, what is picked and what falls.
class Windfalls {
public:
    static constexpr int burstTicks = 24 * ticksASecond;

    /// All must outlive it.
    Windfalls(const Stand& stand, const Environment& environment, AlteredTrees& trees, const Wildfire& wildfire,
              PlayState& state)
        : m_stand(stand), m_environment(environment), m_trees(trees), m_wildfire(wildfire), m_state(state) {}

    /// Gathers what lies near the point, or else takes the nearest fruit from its branch.
    bool pick(const Vec3& point);
    void knockFruit(std::uint32_t plant, float share);
    void dropLeaves(std::uint32_t plant, int count);
    /// A plant in blossom has forgotten what was picked from it.
    void followSeason();
    /// `onLanding` gets the plant and the place of each fruit that has first touched the ground.
    void stepFruit(const std::function<void(std::uint32_t, const Vec3&)>& onLanding);
    void stepLeaves();

    /// The numbers of the fruit that the season hangs on a plant, less what has been picked.
    [[nodiscard]] std::vector<int> fruitOn(std::uint32_t plant) const;
    /// The plant and the number of the fruit with the least `missBy`, if that is under 1.
    [[nodiscard]] std::optional<std::pair<std::uint32_t, int>>
    hangingFruit(Vec2 near, float reach, const std::function<float(const Vec3&)>& missBy) const;
    [[nodiscard]] bool hasFruitNear(const Vec3& point) const;

private:
    [[nodiscard]] Season seasonOn(std::uint32_t plant) const;

    const Stand& m_stand;
    const Environment& m_environment;
    AlteredTrees& m_trees;
    const Wildfire& m_wildfire;
    PlayState& m_state;
};

} // namespace coppice

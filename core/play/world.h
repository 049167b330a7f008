#pragma once

#include "core/plant/spec/plant_weather.h"
#include "core/play/fuel.h"
#include "core/play/play_state.h"

#include <utility>

namespace coppice {

struct PlayEvent {
    enum class Kind : std::uint8_t { Matured, Landed, Bucked, FruitFallen, Burnt };

    Kind kind;
    int tick;
    Vec2 plant;    ///< The place of its foot.
    Vec3 at;       ///< Where a tree or a fruit has hit the ground; else the foot.
    int count = 1; ///< Of logs.

    bool operator==(const PlayEvent&) const = default;
};

/// What is held down during a step.
struct Controls {
    Vec2 move{0}; ///< To the right and forward, as the walker looks.
    bool runs = false;
};

/// What follows from a `TreeState` for a tree that has been cut.
struct Felling {
    Cut cut;
    std::optional<Fall> fall = {};
    std::vector<Log> logs = {};
};

/// A forest in play. It changes only by `act` and by `step`, a sixtieth of a second at a time, so the same calls give
/// the same state, and a world made from `state()` goes on as this one would.
class World {
public:
    static constexpr int growingTicks = 12 * ticksASecond;
    static constexpr int shakingTicks = 7 * ticksASecond / 2;
    static constexpr int burstTicks = 24 * ticksASecond;
    static constexpr float walkerRadius = 0.3F;

    /// It begins from what `forest` has kept of play, or else with the walker near the home view's middle.
    World(std::shared_ptr<const Stand> stand, const ForestSpec& forest);
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World() = default;

    /// False if there is nothing there to do it to.
    bool act(const Action& action);
    void turn(Vec2 degrees);
    void step(const Controls& controls = {});
    /// Swings the plants in reach, and knocks off leaves and fruit.
    void shake(Shake shake);
    void dropLeaves(std::uint32_t plant, int count);
    void setEnvironment(const Environment& environment);
    /// Those since the last call.
    std::vector<PlayEvent> takeEvents() { return std::exchange(m_events, {}); }

    /// The point that a ray picks for an action. Nothing for the sky.
    [[nodiscard]] std::optional<Vec3> aim(PlayAction action, const Vec3& from, const Vec3& direction) const;
    /// For the stand's index: the trees that have not been felled.
    [[nodiscard]] TrunkQuery standing() const;
    /// The numbers of the fruit that the season hangs on a plant, less what has been picked.
    [[nodiscard]] std::vector<int> fruitOn(std::uint32_t plant) const;
    /// A point of a plant's own space, wherever the plant has fallen to.
    [[nodiscard]] Vec3 pointOn(std::uint32_t plant, const Vec3& point) const;
    [[nodiscard]] float charAt(Vec2 place) const { return std::max(m_fire.charAt(place), m_fuel.oldCharAt(place)); }
    [[nodiscard]] Vec3 walkerFoot() const;
    /// Whether a step would change nothing that can be seen, but for the wind.
    [[nodiscard]] bool isAtRest() const;

    /// Has all but the fire, and is cheap.
    [[nodiscard]] const PlayState& now() const { return m_state; }
    [[nodiscard]] PlayState state() const;
    [[nodiscard]] float seconds() const { return static_cast<float>(m_state.tick) * tickSeconds; }
    /// With the months that have passed, and without the rain.
    [[nodiscard]] const Environment& environment() const { return m_forest.environment; }
    [[nodiscard]] Vec2 wind() const;
    [[nodiscard]] const std::shared_ptr<const Stand>& stand() const { return m_stand; }
    [[nodiscard]] const Fire& fire() const { return m_fire; }
    /// The same pointer until the fire has moved on. Null if nothing has burnt.
    [[nodiscard]] const std::shared_ptr<const BurnMap>& burns() const;
    /// Into `now().trees`, by plant. A state whose plant is no longer in the forest is kept, but is not here.
    [[nodiscard]] const std::map<std::uint32_t, std::size_t>& altered() const { return m_altered; }
    [[nodiscard]] const TreeState* stateOf(std::uint32_t plant) const;
    [[nodiscard]] const std::map<std::uint32_t, Felling>& fellings() const { return m_fellings; }

private:
    bool perform(const Action& action);
    void findTrees();
    /// Null past the limit.
    TreeState* alter(std::uint32_t plant);
    void report(PlayEvent::Kind kind, std::uint32_t plant, std::optional<Vec3> at = {}, int count = 1);
    void stepFire();

    // These are in world_walking.cpp.
    void stepWalker(const Controls& controls);
    [[nodiscard]] Vec2 clearOfWood(Vec2 place) const;
    void stepBends();

    // These are in world_wood.cpp.
    [[nodiscard]] std::optional<std::uint32_t> standingAt(const Vec3& point) const;
    [[nodiscard]] std::optional<std::uint32_t> lyingAt(const Vec3& point) const;
    [[nodiscard]] std::optional<std::uint32_t> sowableAt(const Vec3& point) const;
    [[nodiscard]] bool hasSubject(const Action& action) const;
    bool cut(const Action& action);
    bool sow(const Vec3& point);
    void workOutFelling(std::uint32_t plant);
    void stepTrees();

    // These are in world_fruit.cpp.
    [[nodiscard]] Season seasonOn(std::uint32_t plant) const;
    [[nodiscard]] std::optional<std::pair<std::uint32_t, int>>
    hangingFruit(Vec2 near, float reach, const std::function<float(const Vec3&)>& missBy) const;
    bool pick(const Vec3& point);
    void knockFruit(std::uint32_t plant, float share);
    void stepFruit();
    void stepLeaves();

    std::shared_ptr<const Stand> m_stand;
    ForestSpec m_forest;
    PlayState m_state;
    FuelMap m_fuel;
    Fire m_fire;
    std::map<std::uint32_t, std::size_t> m_altered;
    std::map<std::uint32_t, Felling> m_fellings;
    std::vector<PlayEvent> m_events;
    mutable std::optional<std::shared_ptr<const BurnMap>> m_burns;
};

/// The share of a shake's strength that reaches a trunk.
float shareOf(const Shake& shake, const Trunk& trunk);

} // namespace coppice

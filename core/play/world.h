#pragma once

#include "core/play/walking.h"
#include "core/play/windfalls.h"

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

/// A forest in play. It changes only by `act` and by `step`, a sixtieth of a second at a time, so the same calls give
/// the same state, and a world made from `state()` goes on as this one would.
class World {
public:
    static constexpr int growingTicks = 12 * ticksASecond;
    static constexpr int shakingTicks = 7 * ticksASecond / 2;

    /// It begins from what `forest` has kept of play, or else with the walker near the home view's middle.
    World(std::shared_ptr<const Stand> stand, const ForestSpec& forest);
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World() = default;

    /// False if there is nothing there to do it to.
    bool act(const Action& action);
    void turn(Vec2 degrees) { m_walking.turn(degrees); }
    void step(const Controls& controls = {});
    /// Swings the plants in reach, and knocks off leaves and fruit.
    void shake(Shake shake);

    void setEnvironment(const Environment& environment);
    /// Those since the last call.
    std::vector<PlayEvent> takeEvents() { return std::exchange(m_events, {}); }

    /// The point that a ray picks for an action. Nothing for the sky.
    [[nodiscard]] std::optional<Vec3> aim(PlayAction action, const Vec3& from, const Vec3& direction) const;
    [[nodiscard]] Vec3 walkerFoot() const { return m_walking.walkerFoot(); }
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
    [[nodiscard]] const AlteredTrees& trees() const { return m_trees; }
    [[nodiscard]] const Wildfire& wildfire() const { return m_wildfire; }
    [[nodiscard]] const Windfalls& windfalls() const { return m_windfalls; }

private:
    [[nodiscard]] bool hasSubject(const Action& action) const;
    bool perform(const Action& action);
    bool cut(const Action& action);
    bool sow(const Vec3& point);
    void stepTrees();
    void report(PlayEvent::Kind kind, std::uint32_t plant, std::optional<Vec3> at = {}, int count = 1);

    std::shared_ptr<const Stand> m_stand;
    ForestSpec m_forest;
    PlayState m_state;
    AlteredTrees m_trees;
    Wildfire m_wildfire;
    Windfalls m_windfalls;
    Walking m_walking;
    std::vector<PlayEvent> m_events;
};

/// The share of a shake's strength that reaches a trunk.
float shareOf(const Shake& shake, const Trunk& trunk);

} // namespace coppice

#pragma once

#include "core/play/fire.h"

#include <optional>

// All that play has changed, as plain values that a file can hold. A plant goes by the place of its foot, so that the
// rest of the forest may be edited. Times are ticks of the world's clock.
namespace coppice {

constexpr int notYet = -1;

enum class PlayAction : std::uint8_t {
    None,
    Stand, ///< Puts the walker there at once.
    Walk,
    Look,
    Shake, ///< This and the next four are done by hand, so the walker first goes there.
    Pick,
    Axe,
    Saw, ///< Fells a standing tree, and bucks a fallen one.
    Sow,
    Blast,
    Ignite,
    Douse,
    Rain, ///< The rest need no place. This one and `View` switch to and fro.
    Month,
    View
};

struct Action {
    PlayAction action = PlayAction::None;
    Vec3 at{0};

    bool operator==(const Action&) const = default;
};

struct Walker {
    Vec2 place{0};
    float yaw = 0; ///< Of the view, in degrees. At 0 it looks along -Z, and a positive pitch looks down.
    float pitch = 0;
    bool isSeen = true; ///< In the third person.
    Vec2 facing{0, -1};
    Vec2 velocity{0};
    Vec2 trail{0};    ///< It lags behind, and undergrowth closes there.
    float stride = 0; ///< Metres walked.
    int fruit = 0;
    PlayAction errand = PlayAction::None;
    Vec3 goal{0};
    int givesUp = 0;
    int swung = notYet;

    bool operator==(const Walker&) const = default;
};

struct TreeState {
    Vec2 place{0};
    float bearing = 0; ///< Of the notch and the fall, in degrees from +Z toward +X.
    float notch = 0;
    int felled = notYet;
    bool isBucked = false;
    int sown = notYet;
    std::vector<int> picked = {}; ///< Sorted numbers of its fruit.

    bool operator==(const TreeState&) const = default;
};

enum class Cause : std::uint8_t { Hand, Axe, Blast, Landing, Water };

struct Shake {
    Cause cause = Cause::Hand;
    Vec3 at{0};
    float radius = 0.5F;
    float strength = 1;
    Vec2 direction{0}; ///< Zero for away from its middle.
    int began = 0;

    bool operator==(const Shake&) const = default;
};

struct LeafBurst {
    Vec2 plant{0};
    int count = 0;
    int began = 0;

    bool operator==(const LeafBurst&) const = default;
};

struct LooseFruit {
    Vec2 plant{0};
    Vec3 position{0};
    Vec3 velocity{0};
    int landed = notYet;

    bool operator==(const LooseFruit&) const = default;
};

/// Undergrowth that has been pushed over.
struct Bend {
    Vec2 plant{0};
    Vec2 tilt{0}; ///< Radians, toward its direction.
    Vec2 spin{0};

    bool operator==(const Bend&) const = default;
};

struct PlayState {
    int tick = 0;
    bool isRaining = false;
    float soak = 0; ///< The wetness that rain has brought.
    Walker walker;
    std::vector<TreeState> trees;
    std::vector<Shake> shakes;
    std::vector<LeafBurst> bursts;
    std::vector<LooseFruit> fruit;
    std::vector<Bend> bends;
    FireState fire;

    bool operator==(const PlayState&) const = default;
};

/// Past these the oldest goes, or for trees the action is refused.
namespace limits {
constexpr std::size_t alteredTrees = 2000;
constexpr std::size_t shakes = 8;
constexpr std::size_t leafBursts = 120;
constexpr std::size_t looseFruit = 600;
constexpr std::size_t bends = 96;
constexpr int leavesInABurst = 80;
constexpr int playTicks = 200'000'000;
} // namespace limits

} // namespace coppice

#pragma once

#include "core/play/remains.h"
#include "core/play/world.h"

namespace coppice {

struct Sway {
    std::uint32_t plant;
    Vec2 bend{0}; ///< How far its top is moved, as a share of its height.
    float rustle = 0;

    bool operator==(const Sway&) const = default;
};

/// A fruit or a leaf that has left its plant.
struct Windfall {
    std::uint32_t plant;
    Vec3 position;
    Rotation turn; ///< At none, a leaf lies flat.
    float size;    ///< Against its size on the plant.
    float random;

    bool operator==(const Windfall&) const = default;
};

/// A soft sprite. shaders/forest/particle.vert reads it.
struct Particle {
    enum class Kind : std::uint32_t { Flame, Smoke, Dust, Spray, Chip, Rain };

    Vec3 position;
    float radius;
    float opacity;
    float random;
    float age; ///< From 0 to 1.
    Kind kind;
};

/// One moment of a world, as a renderer needs it. It does not refer to the world.
struct PlayScene {
    static constexpr std::size_t mostSways = 250;

    std::shared_ptr<const Stand> stand;
    int tick = 0;
    Vec2 wind{0};
    std::vector<Alteration> alterations;
    std::vector<Sway> sways;
    std::vector<Windfall> leaves;
    std::vector<Windfall> fruit;
    std::shared_ptr<const BurnMap> burns;
    std::vector<Particle> particles;
    /// Nothing in a picture of what play has left.
    std::optional<Walker> walker;
    Vec3 walkerFoot{0};
    PlayAction tool = PlayAction::None; ///< In the walker's hand.
};

/// What lasts: cut trees, fruit and fire.
PlayScene aftermathOf(const World& world);
/// With the walker and all that is in motion.
PlayScene sceneOf(const World& world);
/// With the wetness of the rain.
Environment shownEnvironment(const World& world);

/// In play_puffs.cpp.
void addFlames(const World& world, std::vector<Particle>& particles);
void addDustAndRain(const World& world, std::vector<Particle>& particles);

} // namespace coppice

#pragma once

#include "core/forest/forest_spec.h"
#include "core/terrain/terrain.h"

#include "core/image/image.h"
#include "render/view.h"
#include <glm/mat4x4.hpp>
#include <memory>

namespace coppice {

struct PlayScene;

/// Angles are degrees; at a yaw of 0 it looks along -Z, and a positive pitch looks down.
struct ForestCamera {
    static constexpr float verticalField = 48;
    static constexpr float nearest = 0.1F;
    static constexpr float eyeHeight = 1.7F;

    Vec3 eye{0};
    float yaw = 0;
    float pitch = 0;

    [[nodiscard]] Vec3 forward() const;
    [[nodiscard]] Vec3 right() const;
    /// Vulkan's clip space from places relative to the eye, with depth 1 at the near plane and 0 at infinity.
    [[nodiscard]] glm::mat4 clipFromEye(float aspect) const;

    /// `share` runs over the picture from (0, 0) at its top left corner to (1, 1).
    [[nodiscard]] Vec3 rayThrough(Vec2 share, float aspect) const;
    /// The reverse. Nothing for a point behind the eye.
    [[nodiscard]] std::optional<Vec2> shareOf(const Vec3& point, float aspect) const;

    static ForestCamera around(const Vec3& target, float yaw, float pitch, float distance);
    /// Never below the ground.
    static ForestCamera atHome(const HomeView& home, const Terrain& terrain);

    bool operator==(const ForestCamera&) const = default;
};

/// How a fine picture gets four samples to a pixel. With multisampling, Mesa's software device paints even what is
/// hidden, so there drawing at twice the size is the quicker.
enum class Sampling : std::uint8_t { ForTheDevice, Multisampled, Supersampled };

/// Everything about a picture but the forest, whose own settings give the sun, the weather, the look and the age.
struct ForestView {
    int width = 1024;
    int height = 1024;
    ForestCamera camera;
    float seconds = 0;  ///< On the wind's clock.
    bool draft = false; ///< No MSAA and earlier impostors, which may lag behind the season.

    /// Laid over the whole terrain, from its first sample at the top left, by its alpha. The plants show it faintly.
    std::shared_ptr<const Image> overlay = {};
    /// A moment of play. Without one, the picture shows what the forest has kept of play, and its painted burns.
    std::shared_ptr<const PlayScene> play = {};
    /// A wireframe has a colour for each LOD, and a skeleton is the wireframe of the wood alone.
    ViewMode mode = ViewMode::Shaded;

    [[nodiscard]] float aspect() const { return static_cast<float>(width) / static_cast<float>(height); }
    bool operator==(const ForestView&) const = default;
};

} // namespace coppice

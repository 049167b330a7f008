#pragma once

#include "render/camera.h"

#include <cstdint>
#include <map>
#include <string>

namespace coppice {

enum class ViewMode : std::uint8_t { Shaded, Wireframe, Skeleton, Normals, Overdraw };

/// Which of a model's LODs to draw. One that it lacks gives its last.
enum class LodView : std::uint8_t { Lod0, Lod1, Lod2, Lod3, Lod4, Impostor, SideBySide, ByDistance };

/// Everything about a picture but the plant.
struct View {
    int width = 1024;
    int height = 1024;
    Camera camera;
    float sunAzimuth = 40;
    float sunElevation = 38;
    ViewMode mode = ViewMode::Shaded;
    bool grid = false;
    bool figure = false;
    bool colliders = false;
    bool foliage = true; ///< Without it, only the wood of the live plant is drawn.
    LodView lods = LodView::Lod0;
    float seconds = 0; ///< On the wind's clock.
    /// How far scripts' animations have played: those of the parts that are named, and of the rest.
    std::map<std::string, float> partSeconds = {};
    float animationSeconds = 0;
    bool yearPasses = false; ///< Leaves then fall even in still air.
    bool weather = true;     ///< Without it the plant stands still in summer leaf, whatever its environment.
    bool backdrop = true;    ///< Without it the sky and the ground have no alpha.
    bool draft = false;      ///< No MSAA and simpler shadows, for dragging on a slow device.

    [[nodiscard]] float aspect() const { return static_cast<float>(width) / static_cast<float>(height); }
    [[nodiscard]] float secondsOfPart(const std::string& name) const {
        return partSeconds.contains(name) ? partSeconds.at(name) : animationSeconds;
    }
    bool operator==(const View&) const = default;
};

} // namespace coppice

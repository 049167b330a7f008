#pragma once

#include "render/devices.h"

namespace coppice {

/// What one picture took. That of a single plant has only the last two.
struct FrameFigures {
    std::size_t plants = 0;    ///< In view, at any LOD.
    std::size_t meshes = 0;    ///< Of those, the ones that are not impostors.
    std::size_t triangles = 0; ///< Of plants, without their shadows.
    int uploads = 0;           ///< Meshes, terrains and placements that went to the device for this picture.
    int drawCalls = 0;         ///< With those for shadows and for impostors that were out of date.
    PassTimes passes = {};
};

} // namespace coppice

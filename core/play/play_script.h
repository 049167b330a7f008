#pragma once

#include "core/play/world.h"

namespace coppice {

struct ScriptStep {
    float time = 0; ///< Seconds on the world's clock.
    PlayAction action = PlayAction::None;
    Vec2 place{0};
    float height = 0; ///< Above the ground.
};

/// Steps `world` to the tick `until`. An action is begun by the step that leaves its tick, so a world that was saved
/// midway takes up the script where it was. Returns the steps that found nothing to act on.
std::vector<ScriptStep> playScript(World& world, std::span<const ScriptStep> steps, int until);

inline int tickAt(float seconds) {
    return roundToInt(seconds * ticksASecond);
}

} // namespace coppice

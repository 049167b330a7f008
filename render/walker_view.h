#pragma once

#include "core/play/play_scene.h"
#include "render/forest_view.h"

namespace coppice {

/// From the walker's eyes, or from behind a shoulder.
ForestCamera cameraOf(const World& world);
/// The world's present moment. `tool` is shown in the walker's hand.
ForestView viewOf(const World& world, int width, int height, PlayAction tool = PlayAction::None);

} // namespace coppice

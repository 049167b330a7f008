#pragma once

#include "core/export/packages/package.h"

namespace coppice {

/// The side of the squares in which the kit for Godot draws a model's last LOD.
float farCellOf(const ModelFacts& model, Vec2 terrainSize);

/// By the rules of that kit: from `eye` if there is one, from the home view's middle at eye level, and from the
/// heaviest of many such places.
std::vector<FrameCost> frameCostsOf(const Package& package, std::optional<Vec3> eye);

} // namespace coppice

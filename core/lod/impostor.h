#pragma once

#include "core/lod/atlas.h"

namespace coppice {

constexpr int impostorSides = 8;
/// Its image has the sides in their order, and then the view from above.
constexpr int impostorCellsAcross = 3;

/// Nine one-sided cards through the plant's axis: eight views around it, and one from above. With a plain material
/// they are crossed cards, narrowed until together they cover the plant's area. A shader that shows one view at a time
/// widens it again by its `wind.pivot`. Adds its materials to `model`.
Lod bakeImpostor(Model& model, Palette& palette, const Lod& finest, int imageSide);

} // namespace coppice

#pragma once

#include "core/model/model.h"
#include "core/plant/grow/skeleton.h"

namespace coppice {

/// A texel for each stem, limb, twig and card, in Unreal's axes and centimetres.
struct PivotImages {
    Grid<std::array<std::uint16_t, 4>> pivots; ///< Half floats. Alpha's bits are the parent's number plus 1024.
    Image directions;                          ///< Alpha is the length, in steps of 8 cm.
};

/// Gives each vertex of `model` the texel of its element, for Pivot Painter 2.
PivotImages paintPivots(Model& model, const Skeleton& skeleton);

} // namespace coppice

#pragma once

#include "core/base/contour.h"

namespace coppice {

struct LeafEnds {
    Vec2 stalk{0};
    Vec2 tip{0};
    bool hasStalk = false;  ///< The drawing shows a stalk, and not just the place for one.
    bool isLeafLike = true; ///< Otherwise no guess made sense, and these are just its bottom and its top.
};

/// Guesses which way a drawn leaf lies, from a stalk if it has one, and else from its symmetry, a notch at its base
/// and its broader end. `uprightness`, from 0 to 1, is the trust that its tip is toward the top of the picture.
LeafEnds guessEnds(const std::vector<Contour>& contours, float uprightness = 0.3F);

} // namespace coppice

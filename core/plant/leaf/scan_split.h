#pragma once

#include "core/formats/images/scan_images.h"
#include "core/plant/leaf/mask.h"
#include "core/plant/spec/leaf_outline.h"

namespace coppice {

/// From its opacity map, its alpha, or else its difference from a plain ground.
Result<Mask> coverageOf(const ScanImages& pictures);

struct SplitScan {
    std::vector<LeafOutline> outlines; ///< In reading order, over a picture that is `pictureWidth` wide.
    bool hasLeafLikeEnds = true;
};

/// An outline for each separate leaf.
Result<SplitScan> splitScan(Mask mask);

} // namespace coppice

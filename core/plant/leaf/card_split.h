#pragma once

#include "core/plant/leaf/scan_split.h"

namespace coppice {

inline bool isLeafGreen(const Vec3& linear) {
    return linear.g > 1.05F * linear.r && linear.g > 1.1F * linear.b;
}

/// An outline for each twig, frond or tuft of a photograph, with its base at the end of its stem, or else at its foot.
/// Pieces that lie close are one. Where the picture has an alpha of its own, the outline is loose and has few nodes.
Result<std::vector<LeafOutline>> splitCards(const Mask& mask, const ScanImages& pictures);

} // namespace coppice

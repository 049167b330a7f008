#pragma once

#include "core/plant/spec/leaf_spec.h"

#include <QImage>

namespace coppice {

struct LeafPicture {
    QImage image;
    Bounds bounds; ///< What it covers, in leaf space.
};

/// The leaf's first outline, upright, with its relief lit from the upper left. For any thread.
LeafPicture pictureOfLeaf(const LeafSpec& leaf, int longestSide);

} // namespace coppice

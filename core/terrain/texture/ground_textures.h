#pragma once

#include "core/base/cancel.h"
#include "core/image/image.h"
#include "core/terrain/terrain_spec.h"

namespace coppice {

struct GroundTexture {
    Image color;       ///< It tiles. sRGB, with its tint, and in alpha its relief from 0 in the hollows to 255.
    Vec3 mean{0};      ///< Linear.
    float size = 4;    ///< Metres across.
    Image normal = {}; ///< As `normalPixel` writes it. The first five kinds, and plain images, have none.
};

/// Never empty. All are squares of one size, a power of two. A splat's index wraps around the list.
using GroundTextures = std::vector<GroundTexture>;

inline bool hasNormalMaps(const GroundTextures& grounds) {
    return std::ranges::any_of(grounds, [](const GroundTexture& ground) { return !ground.normal.cells().empty(); });
}

/// From the relief in its alpha, whose range is `depth` of its width. Green is up, and alpha is the roughness.
Image normalsOfRelief(const Image& color, float depth);

/// An image that cannot be read is named in `warnings`, and a synthesised one stands in.
GroundTextures makeGroundTextures(const std::vector<Ground>& grounds, const CoverSpec& cover,
                                  std::vector<std::string>& warnings, const CancelToken& cancel = {});

} // namespace coppice

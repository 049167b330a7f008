#pragma once

#include "core/formats/images/scan_images.h"
#include "core/image/image.h"
#include "core/plant/leaf/leaf_shape.h"

#include <QImage>

namespace coppice {

struct LeafTexel {
    float coverage = 0;
    Vec3 color{0}; ///< Linear.
    Vec2 lean{0};  ///< The normal's tilt across and along the leaf.
    float roughness = 0;
    float translucency = 0;
    Vec3 photographed{0}; ///< The colour of a worn picture, before its correction.
};

/// A picture of a flat leaf, with its tip toward the top.
struct LeafSprite {
    Grid<LeafTexel> texels;
    Bounds bounds; ///< What it covers, in leaf space.

    [[nodiscard]] Vec2 pointAt(Vec2 uv) const {
        return {lerp(bounds.low.x, bounds.high.x, uv.x), lerp(bounds.high.y, bounds.low.y, uv.y)};
    }
    [[nodiscard]] Vec2 uvOf(Vec2 point) const {
        return Vec2(point.x - bounds.low.x, bounds.high.y - point.y) / Vec2(bounds.size());
    }
};

struct SpriteRequest {
    const LeafSpec& leaf;
    const ScanImages& pictures;
    const LeafShape& shape;
    int variant;
    glm::ivec2 pixels;
    float thinnestStalk = 0.6F; ///< A radius in pixels. A thinner stalk would fail the alpha test.
};

LeafSprite paintLeafSprite(const SpriteRequest& request);

/// Square pixels for a shape, `longest` along its longer side.
glm::ivec2 pixelsFor(const LeafShape& shape, float longest);

void storeTexel(const LeafTexel& texel, glm::ivec2 at, SurfaceMaps& maps);

/// Multiplies the colours of a leaf whose youth is between 0 and 1.
Vec3 youthTint(const LeafSpec& leaf, const ScanImages& pictures, float youth);

} // namespace coppice

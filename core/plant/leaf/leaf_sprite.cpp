#include "core/plant/leaf/leaf_sprite.h"

#include "core/image/rasteriser.h"
#include "core/plant/leaf/blade_painter.h"
#include "core/plant/leaf/mask.h"

namespace coppice {
namespace {

glm::ivec2 sizeOf(const LeafSprite& sprite) {
    return {sprite.texels.width(), sprite.texels.height()};
}

void blendOver(LeafTexel& under, LeafTexel over) {
    const float coverage = over.coverage + under.coverage * (1 - over.coverage);
    if (coverage > 0) {
        const float share = over.coverage / coverage;
        under = {coverage, lerp(under.color, over.color, share), lerp(under.lean, over.lean, share),
                 lerp(under.roughness, over.roughness, share), lerp(under.translucency, over.translucency, share)};
    }
}

void drawStalk(const SpriteRequest& request, const LeafShape::Stalk& stalk, LeafSprite& sprite) {
    const Vec2 size(sizeOf(sprite));
    const float pixel = sprite.bounds.size().x / size.x;
    const float thinnest = request.thinnestStalk * pixel;
    // A pixel wider than it is, to have room for a soft edge.
    LeafShape::Stalk padded = stalk;
    padded.fromRadius = std::max(stalk.fromRadius, thinnest) + pixel;
    padded.toRadius = std::max(stalk.toRadius, thinnest) + pixel;
    std::array<Vec2, 4> corners = padded.corners();
    std::ranges::transform(corners, corners.begin(), [&](Vec2 corner) { return sprite.uvOf(corner) * size; });
    const Vec3 color = request.leaf.veinColor.linear();
    rasteriseQuad(corners, sizeOf(sprite), [&](int x, int y, Vec2 uv) {
        const float across = sprite.pointAt((Vec2(x, y) + 0.5F) / size).x - lerp(stalk.from.x, stalk.to.x, uv.y);
        const float radius = lerp(padded.fromRadius, padded.toRadius, uv.y) - pixel;
        LeafTexel texel{saturate((radius - std::abs(across)) / pixel + 0.5F),
                        color * lerp(0.6F, 0.9F, uv.y),
                        {0.6F * across / radius, 0},
                        0.7F,
                        0.1F};
        blendOver(texel, sprite.texels(x, y));
        sprite.texels(x, y) = texel;
    });
}

void drawLeaflets(const SpriteRequest& request, LeafSprite& sprite) {
    const Vec2 size(sizeOf(sprite));
    const Vec2 density = size / Vec2(sprite.bounds.size());
    float longest = 0;
    for (const LeafShape::Placement& placement : request.shape.placements) {
        longest = std::max(longest, glm::length(placement.along));
    }
    LeafSprite blade{{}, boundsOf(ringsOf(request.shape.blade))};
    const glm::ivec2 pixels =
        glm::clamp(Vec2(blade.bounds.size()) * (1.3F * longest * std::max(density.x, density.y)), Vec2(4), Vec2(1024));
    blade.texels = {pixels.x, pixels.y};
    paintBlade(request, blade);
    for (const LeafShape::Placement& placement : request.shape.placements) {
        const auto corner = [&](float u, float v) { return sprite.uvOf(placement(blade.pointAt({u, v}))) * size; };
        const Vec2 across = unitOr(placement.across, Vec2(1, 0));
        const Vec2 along = unitOr(placement.along, Vec2(0, 1));
        rasteriseQuad({corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)}, sizeOf(sprite),
                      [&](int x, int y, Vec2 uv) {
                          const glm::ivec2 at(uv * Vec2(pixels));
                          LeafTexel texel = blade.texels.clamped(at.x, at.y);
                          // Each leaflet is folded a little on its own midrib.
                          texel.lean = across * (texel.lean.x + (uv.x < 0.5F ? 0.2F : -0.2F)) + along * texel.lean.y;
                          texel.color *= placement.shade;
                          blendOver(sprite.texels(x, y), texel);
                      });
    }
}

} // namespace

glm::ivec2 pixelsFor(const LeafShape& shape, float longest) {
    const Vec2 size(shape.bounds.size());
    return glm::max(glm::ivec2(size * (longest / std::max(size.x, size.y)) + 0.5F), 4);
}

LeafSprite paintLeafSprite(const SpriteRequest& request) {
    LeafSprite sprite{{request.pixels.x, request.pixels.y}, request.shape.bounds};
    if (request.leaf.form == LeafForm::Simple) {
        paintBlade(request, sprite);
    } else if (!request.shape.blade.empty()) {
        drawLeaflets(request, sprite);
    }
    for (const LeafShape::Stalk& stalk : request.shape.stalks) {
        drawStalk(request, stalk, sprite);
    }
    return sprite;
}

void storeTexel(const LeafTexel& texel, glm::ivec2 at, SurfaceMaps& maps) {
    maps.color(at.x, at.y) = colorPixel(texel.color, texel.coverage);
    maps.normal(at.x, at.y) = normalPixel(Vec3(texel.lean, 1), texel.roughness);
    maps.translucency(at.x, at.y) = toByte(texel.translucency);
}

Vec3 youthTint(const LeafSpec& leaf, const ScanImages& pictures, float youth) {
    return pictures.color.isNull()
               ? lerp(Vec3(1), (leaf.youngColor.linear() + 0.005F) / (leaf.color.linear() + 0.005F), youth)
               : Vec3(1);
}

} // namespace coppice

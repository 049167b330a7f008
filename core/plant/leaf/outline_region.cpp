#include "core/plant/leaf/outline_region.h"

#include "core/base/limits.h"
#include "core/plant/leaf/curve_fit.h"
#include "core/plant/leaf/mask.h"

namespace coppice {
namespace {

std::vector<Layer> layersOf(const LeafOutline& outline) {
    const float tolerance = 1e-4F * glm::length(boundsOf(outline.contours).size());
    std::vector<Layer> layers;
    for (const Contour& contour : outline.contours) {
        Layer& layer = layers.emplace_back(Layer{flatten(contour, tolerance), contour.isHole});
        std::ranges::transform(layer.ring, layer.ring.begin(), [&](Vec2 point) { return outline.toLeafSpace(point); });
    }
    return layers;
}

} // namespace

Vec2 rounded(Vec2 point) {
    return Vec2(glm::round(glm::dvec2(point) * 1000.0) / 1000.0) + 0.0F;
}

LeafRegion regionOf(const LeafOutline& outline) {
    LeafRegion region = overlay(layersOf(outline));
    if (!outline.isMirrored) {
        return region;
    }
    // Nodes meant for the axis must not leave a slit between the halves.
    transform(region, [](Vec2 point) { return Vec2(std::abs(point.x) < 1e-3F ? 0 : point.x, point.y); });
    LeafRegion both = region;
    transform(both, [](Vec2 point) { return Vec2(-point.x, point.y); });
    both.insert(both.end(), region.begin(), region.end());
    return unite(both);
}

std::vector<Contour> fitContours(const std::vector<Ring>& rings, float tolerance) {
    for (;; tolerance *= 2) {
        LeafOutline fitted;
        for (const Ring& ring : rings) {
            if (std::abs(signedArea(ring)) > 6 * square(tolerance)) {
                transform(fitted.contours.emplace_back(fitContour(ring, tolerance)), rounded);
            }
        }
        if (fitted.nodeCount() <= limits::outlineNodes / 2) {
            return fitted.contours;
        }
    }
}

LeafOutline outlineOf(LeafRegion region, const LeafOutline& frame) {
    transform(region, [&](Vec2 point) { return frame.fromLeafSpace(point); });
    const std::vector<Ring> rings = ringsOf(region);
    float perimeter = 0;
    for (const Ring& ring : rings) {
        for (std::size_t i = 1; i < ring.size(); ++i) {
            perimeter += glm::distance(ring[i - 1], ring[i]);
        }
    }
    // Slender shapes need a closer fit to keep their area.
    const float loosest = 6e-4F * glm::length(boundsOf(rings).size());
    const float tolerance = std::clamp(0.02F * areaOf(region) / (perimeter + 1e-9F), loosest / 8, loosest);
    LeafOutline outline{fitContours(rings, tolerance), frame.stalk, frame.tip, false};
    orientContours(outline);
    return outline;
}

LeafOutline merged(const LeafOutline& outline) {
    const LeafRegion region = regionOf(outline);
    float sum = 0;
    bool isPlain = !outline.isMirrored;
    for (const Layer& layer : layersOf(outline)) {
        sum += std::abs(signedArea(layer.ring)) * (layer.isHole ? -1.0F : 1.0F);
        isPlain = isPlain && !crossesItself(layer.ring);
    }
    isPlain =
        isPlain && ringsOf(region).size() == outline.contours.size() && std::abs(sum - areaOf(region)) < 1e-4F * sum;
    return isPlain ? outline : outlineOf(region, outline);
}

LeafOutline halved(const LeafOutline& outline) {
    std::array<LeafRegion, 2> sides;
    constexpr float far = 100;
    for (const int side : {0, 1}) {
        std::vector<Layer> layers = layersOf(outline);
        const float cut = side == 0 ? -far : far;
        layers.push_back({{{0, -far}, {cut, -far}, {cut, far}, {0, far}}, true});
        sides[side] = overlay(layers);
    }
    const int kept = areaOf(sides[0]) * 1.02F >= areaOf(sides[1]) ? 0 : 1;
    LeafOutline half =
        areaOf(sides[1 - kept]) < 1e-3F * areaOf(sides[kept]) ? outline : outlineOf(sides[kept], outline);
    half.isMirrored = true;
    return half;
}

} // namespace coppice

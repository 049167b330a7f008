#include "core/plant/spec/leaf_outline.h"

#include "core/base/limits.h"
#include "core/base/path_data.h"
#include "core/base/text.h"

namespace coppice {
namespace {

/// The areas, signed so that the largest is positive.
std::vector<float> relativeAreas(const std::vector<Contour>& contours) {
    std::vector<float> areas;
    areas.reserve(contours.size());
    for (const Contour& contour : contours) {
        areas.push_back(signedArea(contour));
    }
    if (!areas.empty() && std::ranges::max(areas, {}, [](float area) { return std::abs(area); }) < 0) {
        std::ranges::transform(areas, areas.begin(), std::negate());
    }
    return areas;
}

} // namespace

Vec2 LeafOutline::toLeafSpace(Vec2 drawn) const {
    const Vec2 axis = tip - stalk;
    return Vec2(cross(axis, drawn - stalk), glm::dot(axis, drawn - stalk)) / glm::dot(axis, axis);
}

Vec2 LeafOutline::fromLeafSpace(Vec2 point) const {
    const Vec2 axis = tip - stalk;
    return stalk + axis * point.y + Vec2(-axis.y, axis.x) * point.x;
}

std::size_t LeafOutline::nodeCount() const {
    std::size_t count = 0;
    for (const Contour& contour : contours) {
        count += contour.nodes.size();
    }
    return count;
}

LeafOutline plainOutline() {
    static const LeafOutline plain{
        *parsePathData("M50 0 C58 16 80 36 80 62 C80 82 64 96 50 100 Z"), {50, 100}, {50, 0}, true};
    return plain;
}

void orientContours(LeafOutline& outline) {
    // A hole that outgrew every shape would be read back as the leaf itself.
    float largestShape = 0;
    for (const Contour& contour : outline.contours) {
        largestShape = std::max(largestShape, contour.isHole ? 0 : std::abs(signedArea(contour)));
    }
    for (Contour& contour : outline.contours) {
        const float area = signedArea(contour);
        contour.isHole = contour.isHole && area != 0 && std::abs(area) < largestShape;
        if (area != 0 && (area < 0) != contour.isHole) {
            reverse(contour);
        }
    }
}

void markHoles(std::vector<Contour>& contours) {
    const std::vector<float> areas = relativeAreas(contours);
    for (std::size_t i = 0; i < areas.size(); ++i) {
        contours[i].isHole = areas[i] < 0;
        contours[i].isOpen = false;
    }
}

Status checkOutline(const LeafOutline& outline) {
    if (outline.nodeCount() > limits::outlineNodes) {
        return Error::badInput(fill(translate("coppice", "the outline passes the limit of %1 nodes; simplify it"),
                                    {std::to_string(limits::outlineNodes)}));
    }
    const Bounds bounds = boundsOf(outline.contours);
    const float extent = glm::length(bounds.size());
    const auto encloses = [&](const Contour& contour) {
        const Ring ring = flatten(contour, 0.01F * extent);
        // Not the signed area, in which the loops of a figure of eight cancel.
        float swept = 0;
        for (std::size_t i = 2; i < ring.size(); ++i) {
            swept += std::abs(cross(ring[i - 1] - ring[0], ring[i] - ring[0]));
        }
        return swept > 1e-5F * square(extent);
    };
    if (std::ranges::none_of(outline.contours, encloses)) {
        return Error::badInput(translate("coppice", "nothing is drawn; an outline needs a closed shape"));
    }
    const float length = glm::distance(outline.stalk, outline.tip);
    const float offset = glm::distance(outline.stalk, Vec2(bounds.centre()));
    if (length < 0.02F * (extent + offset) || length > 50 * extent) {
        return Error::badInput(
            translate("coppice", "the stalk and the tip do not fit the outline; put one at each end"));
    }
    return {};
}

} // namespace coppice

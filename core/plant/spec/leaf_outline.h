#pragma once

#include "core/base/contour.h"
#include "core/base/result.h"

namespace coppice {

/// A leaf as it was drawn, in any unit and lying any way: the two markers give it its size and direction.
struct LeafOutline {
    std::vector<Contour> contours; ///< Each adds its area to those before it, or as a hole takes it away.
    Vec2 stalk{50, 100};
    Vec2 tip{50, 0};
    bool isMirrored = false; ///< The leaf is the contours and their reflection in the line through the markers.

    /// In leaf space the stalk is at (0, 0) and the tip at (0, 1), and +x is to the right of the upright leaf.
    [[nodiscard]] Vec2 toLeafSpace(Vec2 drawn) const;
    [[nodiscard]] Vec2 fromLeafSpace(Vec2 point) const;
    [[nodiscard]] Vec2 reflected(Vec2 drawn) const { return fromLeafSpace(toLeafSpace(drawn) * Vec2(-1, 1)); }
    [[nodiscard]] std::size_t nodeCount() const;
    bool operator==(const LeafOutline&) const = default;
};

/// A plain egg-shaped leaf.
LeafOutline plainOutline();

/// Files tell holes by their direction, against that of the largest contour. This turns each contour to match.
void orientContours(LeafOutline& outline);

/// Closes contours that were read from a file, and marks their holes.
void markHoles(std::vector<Contour>& contours);

/// Refuses an outline that is empty, past the limits, or without a length between its markers.
Status checkOutline(const LeafOutline& outline);

} // namespace coppice

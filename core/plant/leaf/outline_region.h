#pragma once

#include "core/plant/leaf/region.h"
#include "core/plant/spec/leaf_outline.h"

namespace coppice {

/// What an outline covers, in leaf space: its contours joined and cut, and mirrored if it is.
LeafRegion regionOf(const LeafOutline& outline);

/// Curves fitted to a region in the leaf space of `frame`, whose markers the result keeps.
LeafOutline outlineOf(LeafRegion region, const LeafOutline& frame);

/// The same leaf with no mirror, and with contours that cross neither themselves nor each other, as other programs
/// need them. An outline that is already so comes back untouched.
LeafOutline merged(const LeafOutline& outline);

/// The larger side of the leaf, mirrored.
LeafOutline halved(const LeafOutline& outline);

/// Fits contours to rings within `tolerance`, or more loosely if that would take too many nodes.
std::vector<Contour> fitContours(const std::vector<Ring>& rings, float tolerance);

/// Rounds to thousandths, which is ample for drawings about 100 wide and keeps files readable.
Vec2 rounded(Vec2 point);

} // namespace coppice

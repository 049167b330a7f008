#pragma once

#include "core/base/contour.h"

#include <array>

// Exact areas with holes. GEOS does the work.

namespace coppice {

struct Polygon {
    Ring shell;
    std::vector<Ring> holes;
};

/// Polygons that do not overlap.
using LeafRegion = std::vector<Polygon>;

struct Layer {
    Ring ring;
    bool isHole = false;
};

/// Adds and cuts the layers in their order. A ring that crosses itself counts for all that it winds around.
LeafRegion overlay(const std::vector<Layer>& layers);

/// The polygons may overlap.
LeafRegion unite(const std::vector<Polygon>& polygons);

/// Fewer points, within `tolerance`, and with no ring lost or crossed.
LeafRegion simplified(const LeafRegion& region, float tolerance);

/// A constrained Delaunay triangulation with no new points.
std::vector<std::array<Vec2, 3>> triangulate(const LeafRegion& region);

bool crossesItself(const Ring& ring);
float areaOf(const LeafRegion& region);

/// Shells with a positive area and holes with a negative one, each after the ring that holds it.
std::vector<Ring> ringsOf(const LeafRegion& region);

void transform(LeafRegion& region, const std::function<Vec2(Vec2)>& map);

} // namespace coppice

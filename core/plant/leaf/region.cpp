#include "core/plant/leaf/region.h"

#include "core/plant/leaf/mask.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#include <memory>

namespace coppice {
namespace {

GEOSContextHandle_t context() {
    thread_local const std::unique_ptr<GEOSContextHandle_HS, decltype(&GEOS_finish_r)> handle(GEOS_init_r(),
                                                                                              GEOS_finish_r);
    return handle.get();
}

struct Destroy {
    void operator()(GEOSGeometry* geometry) const { GEOSGeom_destroy_r(context(), geometry); }
};
using Geometry = std::unique_ptr<GEOSGeometry, Destroy>;

/// GEOS gives null for what it cannot do, which counts as nothing.
Geometry own(GEOSGeometry* geometry) {
    return Geometry(geometry != nullptr ? geometry : GEOSGeom_createEmptyPolygon_r(context()));
}

GEOSGeometry* newRing(const Ring& ring) {
    std::vector<glm::dvec2> closed(ring.begin(), ring.end());
    closed.push_back(closed.front());
    return GEOSGeom_createLinearRing_r(
        context(), GEOSCoordSeq_copyFromBuffer_r(context(), &closed[0].x, static_cast<unsigned>(closed.size()), 0, 0));
}

Geometry toGeos(const Polygon& polygon) {
    if (polygon.shell.size() < 3) {
        return own(nullptr);
    }
    std::vector<GEOSGeometry*> holes;
    for (const Ring& hole : polygon.holes) {
        if (hole.size() >= 3) {
            holes.push_back(newRing(hole));
        }
    }
    return own(
        GEOSGeom_createPolygon_r(context(), newRing(polygon.shell), holes.data(), static_cast<unsigned>(holes.size())));
}

/// Rounding to floats can make edges that all but touch cross.
Geometry mended(Geometry geometry) {
    return GEOSisValid_r(context(), geometry.get()) == 1 ? std::move(geometry)
                                                         : own(GEOSBuffer_r(context(), geometry.get(), 0, 1));
}

Geometry collect(const std::vector<Polygon>& polygons) {
    std::vector<GEOSGeometry*> parts;
    parts.reserve(polygons.size());
    for (const Polygon& polygon : polygons) {
        parts.push_back(mended(toGeos(polygon)).release());
    }
    return own(GEOSGeom_createCollection_r(context(), GEOS_GEOMETRYCOLLECTION, parts.data(),
                                           static_cast<unsigned>(parts.size())));
}

Geometry unionOf(const std::vector<Polygon>& polygons) {
    return own(GEOSUnaryUnion_r(context(), collect(polygons).get()));
}

Ring ringOf(const GEOSGeometry* ring) {
    std::vector<glm::dvec2> closed(static_cast<std::size_t>(GEOSGeomGetNumPoints_r(context(), ring)));
    GEOSCoordSeq_copyToBuffer_r(context(), GEOSGeom_getCoordSeq_r(context(), ring), &closed[0].x, 0, 0);
    return {closed.begin(), closed.end() - 1};
}

void gather(const GEOSGeometry* geometry, LeafRegion& region) {
    const int type = GEOSGeomTypeId_r(context(), geometry);
    if (type == GEOS_POLYGON && GEOSisEmpty_r(context(), geometry) == 0) {
        Polygon& polygon = region.emplace_back(Polygon{ringOf(GEOSGetExteriorRing_r(context(), geometry)), {}});
        for (int i = 0; i < GEOSGetNumInteriorRings_r(context(), geometry); ++i) {
            polygon.holes.push_back(ringOf(GEOSGetInteriorRingN_r(context(), geometry, i)));
        }
    } else if (type == GEOS_MULTIPOLYGON || type == GEOS_GEOMETRYCOLLECTION) {
        for (int i = 0; i < GEOSGetNumGeometries_r(context(), geometry); ++i) {
            gather(GEOSGetGeometryN_r(context(), geometry, i), region);
        }
    }
}

LeafRegion regionOf(const Geometry& geometry) {
    LeafRegion region;
    gather(geometry.get(), region);
    return region;
}

/// Through pixels, whose cost does not grow with the square of the crossings as that of exact repair does.
LeafRegion untangled(const Ring& ring) {
    const PixelFrame frame(boundsOf({ring}), 1024);
    std::vector<Layer> layers;
    for (Ring& traced : traceMask(frame.paint(toQt({ring}, Qt::WindingFill)))) {
        if (const float area = signedArea(traced); std::abs(area) > 4) {
            layers.push_back({std::move(traced), area < 0});
        }
    }
    // Traced rings never cross, and each hole follows the shell that holds it, though not always directly.
    LeafRegion region;
    for (Layer& layer : layers) {
        const auto holder = std::find_if(region.rbegin(), region.rend(), [&](const Polygon& polygon) {
            return layer.isHole && toQt({polygon.shell}, Qt::OddEvenFill).contains(toQt(layer.ring.front()));
        });
        if (!layer.isHole) {
            region.push_back({std::move(layer.ring), {}});
        } else if (holder != region.rend()) {
            holder->holes.push_back(std::move(layer.ring));
        }
    }
    region = simplified(region, 0.15F);
    transform(region, [&](Vec2 pixel) { return frame.fromPixels(pixel); });
    return region;
}

} // namespace

bool crossesItself(const Ring& ring) {
    return GEOSisValid_r(context(), toGeos({ring, {}}).get()) != 1;
}

LeafRegion overlay(const std::vector<Layer>& layers) {
    Geometry whole = own(nullptr);
    std::vector<Polygon> run;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const Layer& layer = layers[i];
        if (crossesItself(layer.ring)) {
            std::ranges::move(untangled(layer.ring), std::back_inserter(run));
        } else {
            run.push_back({layer.ring, {}});
        }
        if (i + 1 == layers.size() || layers[i + 1].isHole != layer.isHole) {
            whole = own((layer.isHole ? GEOSDifference_r : GEOSUnion_r)(context(), whole.get(), unionOf(run).get()));
            run.clear();
        }
    }
    return regionOf(whole);
}

LeafRegion unite(const std::vector<Polygon>& polygons) {
    return regionOf(unionOf(polygons));
}

LeafRegion simplified(const LeafRegion& region, float tolerance) {
    return regionOf(
        mended(own(GEOSTopologyPreserveSimplify_r(context(), unionOf(region).get(), static_cast<double>(tolerance)))));
}

std::vector<std::array<Vec2, 3>> triangulate(const LeafRegion& region) {
    std::vector<std::array<Vec2, 3>> triangles;
    const std::function<void(const Polygon&, int)> add = [&](const Polygon& polygon, int depth) {
        const LeafRegion pieces =
            regionOf(own(GEOSConstrainedDelaunayTriangulation_r(context(), mended(toGeos(polygon)).get())));
        const float area = areaOf({polygon});
        if (std::abs(areaOf(pieces) - area) <= 1e-3F * area || depth == 6) {
            for (const Polygon& piece : pieces) {
                triangles.push_back({piece.shell[0], piece.shell[1], piece.shell[2]});
            }
            return;
        }
        // GEOS 3.11 fails to join some holes to their shell. A slit through one leaves it fewer to join.
        const Bounds box = boundsOf({polygon.shell});
        const Vec2 at(
            boundsOf({polygon.holes.empty() ? polygon.shell : polygon.holes[polygon.holes.size() / 2]}).centre());
        for (const float side : {box.low.y - 1, box.high.y + 1}) {
            const Geometry cut = toGeos(
                {{{box.low.x - 1, at.y}, {box.high.x + 1, at.y}, {box.high.x + 1, side}, {box.low.x - 1, side}}, {}});
            for (const Polygon& part :
                 regionOf(own(GEOSIntersection_r(context(), mended(toGeos(polygon)).get(), cut.get())))) {
                add(part, depth + 1);
            }
        }
    };
    for (const Polygon& polygon : region) {
        add(polygon, 0);
    }
    return triangles;
}

float areaOf(const LeafRegion& region) {
    float area = 0;
    for (const Polygon& polygon : region) {
        area += std::abs(signedArea(polygon.shell));
        for (const Ring& hole : polygon.holes) {
            area -= std::abs(signedArea(hole));
        }
    }
    return area;
}

std::vector<Ring> ringsOf(const LeafRegion& region) {
    std::vector<std::pair<float, Ring>> sized;
    const auto add = [&](Ring ring, bool isHole) {
        const float area = signedArea(ring);
        if ((area < 0) != isHole) {
            std::ranges::reverse(ring);
        }
        sized.emplace_back(-std::abs(area), std::move(ring));
    };
    for (const Polygon& polygon : region) {
        add(polygon.shell, false);
        for (const Ring& hole : polygon.holes) {
            add(hole, true);
        }
    }
    std::ranges::stable_sort(sized, {}, &std::pair<float, Ring>::first);
    std::vector<Ring> rings;
    std::ranges::transform(sized, std::back_inserter(rings), [](auto& entry) { return std::move(entry.second); });
    return rings;
}

void transform(LeafRegion& region, const std::function<Vec2(Vec2)>& map) {
    for (Polygon& polygon : region) {
        std::ranges::transform(polygon.shell, polygon.shell.begin(), map);
        for (Ring& hole : polygon.holes) {
            std::ranges::transform(hole, hole.begin(), map);
        }
    }
}

} // namespace coppice

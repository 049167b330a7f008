#pragma once

#include "core/base/math.h"
#include "core/formats/images/tiff.h"

namespace coppice {

/// What a GeoTIFF, and GDAL's own tags, say of its samples.
struct GeoTags {
    Vec2 spacing{0}; ///< Metres between columns and between rows. 0 if it is no GeoTIFF.
    float scale = 1; ///< With the offset, from a number to metres.
    float offset = 0;
    float noData = std::numeric_limits<float>::quiet_NaN();
};

GeoTags geoTagsOf(const TiffFile& file);

} // namespace coppice

#pragma once

#include "core/base/grid.h"
#include "core/base/math.h"
#include "core/base/result.h"

#include <QString>

#include <memory>

namespace coppice {

/// Linear light all round, from the zenith in the first row to the nadir in the last. At most 2,048 texels wide.
using Panorama = Grid<Vec3>;

/// Reads a Radiance or OpenEXR file, or gives null for an empty path. The last one is kept until its file changes. For
/// any thread.
Result<std::shared_ptr<const Panorama>> loadPanorama(const QString& path);

} // namespace coppice

#pragma once

#include "core/base/cancel.h"
#include "core/image/image.h"
#include "core/plant/spec/surface_spec.h"

namespace coppice {

/// A square of bark that tiles both ways, with the grain running up the image. Unfinished if cancelled.
SurfaceMaps synthesiseBark(const BarkSpec& bark, const CancelToken& cancel = {});

/// The same pattern before it has split and weathered, at half the size.
BarkSpec youngBarkOf(BarkSpec bark);

} // namespace coppice

#pragma once

#include "app/cli/options.h"
#include "render/view.h"

namespace coppice::cli {

/// Also checks that the output is a PNG.
Result<View> viewFrom(const Options& options);
/// Frames the plant, unless the options place the camera.
void aim(View& view, const Options& options, const PlantMesh& mesh);

} // namespace coppice::cli

#pragma once

#include "app/cli/options.h"
#include "render/view.h"

namespace coppice::cli {

Status checkPictureName(const Options& options);
Result<View> viewFrom(const Options& options);
/// Gives `plant` the levels that an export would have, if its export settings or `view` call for them, and shows the
/// one that they name.
Status addLevels(PlantAsset& plant, View& view);
/// Frames the plant and sets its sun, unless the options place the camera and the sun.
void aim(View& view, const Options& options, const PlantAsset& plant);

} // namespace coppice::cli

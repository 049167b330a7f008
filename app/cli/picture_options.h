#pragma once

#include "app/cli/options.h"
#include "core/formats/export_job.h"
#include "render/view.h"

namespace coppice::cli {

enum class Animation : std::uint8_t { Wind, Turntable, Growth, Year };

Result<Animation> animationFrom(const Options& options);

/// Moves `age` or `environment` on to `frame`, and returns the degrees by which the camera has turned. A turntable and
/// a year loop, so their last frame stops one short of their first.
float animate(Animation animation, int frame, int frames, float& age, Environment& environment);

Status checkPictureName(const Options& options);
/// Refuses at once what `writeFrame` would refuse later.
Status checkFrames(const Options& options, const FileBatch& files);
/// Under a numbered name if there are several. Each is committed as it comes, so a long run can be watched.
Status writeFrame(const Options& options, int frame, const Image& picture, FileBatch& files);
Result<View> viewFrom(const Options& options);
/// Gives `plant` the levels that an export would have, if its export settings or `view` call for them, and shows the
/// one that they name.
Status addLods(PlantAsset& plant, View& view);
/// Frames the plant and sets its sun, unless the options place the camera and the sun.
void aim(View& view, const Options& options, const PlantAsset& plant);

} // namespace coppice::cli

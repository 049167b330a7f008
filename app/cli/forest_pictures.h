#pragma once

#include "app/cli/picture_options.h"

namespace coppice::cli {

Status renderForest(const Options& options, const View& size, Animation animation, ExportJob& job);
Status benchForest(const Options& options);

} // namespace coppice::cli

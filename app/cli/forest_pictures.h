#pragma once

#include "app/cli/options.h"

namespace coppice::cli {

Status renderForest(const Options& options);
Status benchForest(const Options& options);

} // namespace coppice::cli

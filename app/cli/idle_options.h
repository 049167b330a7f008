#pragma once

#include "app/cli/options.h"

// An option that would change nothing is refused, since whoever gave it expects another result than they would get.

namespace coppice::cli {

/// By the command, what it is given and what it writes.
Status refuseIdleOptions(std::string_view command, const Options& options);

/// By the plant that is exported: an imported model, for one, has no age or seed.
Status refuseIdleOptions(const PlantSpec& plant, const Options& options);

} // namespace coppice::cli

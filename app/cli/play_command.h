#pragma once

#include "app/cli/options.h"

namespace coppice::cli {

Status playScripted(const Options& options);

} // namespace coppice::cli

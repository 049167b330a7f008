#pragma once

#include "app/cli/options.h"

#include <functional>

namespace coppice::cli {

/// Runs the command that the arguments name, or else calls `openEditor`, before which nothing needs a display.
/// Returns the exit status: 0 done, 2 bad input or usage, 1 any other failure.
int run(int argc, char** argv, const std::function<Status(const Options&)>& openEditor);

} // namespace coppice::cli

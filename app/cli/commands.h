#pragma once

#include "app/cli/options.h"

// Each command prints its result on standard output, and leaves its error to the caller.

namespace coppice::cli {

Status printPresets(const Options& options);
Status printParameters(const Options& options);
Status printInfo(const Options& options);
Status printDevices(const Options& options);
Status printReference(const Options& options);
Status exportFile(const Options& options);
Status collectFiles(const Options& options);
Status renderPicture(const Options& options);
/// Needs a QGuiApplication, for its labels.
Status renderGallery(const Options& options);
Status printLibrary(const Options& options);
Status printLeafInfo(const Options& options);
Status convertLeaf(const Options& options);
Status benchLeaf(const Options& options);
Status benchScatter(const Options& options);
Status benchTree(const Options& options);
Status benchDrag(const Options& options);
Status benchWeather(const Options& options);

} // namespace coppice::cli

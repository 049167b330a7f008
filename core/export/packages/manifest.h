#pragma once

#include "core/export/packages/package.h"

namespace coppice {

/// Adds `forest.props`, and gives all of `manifest.json` but its terrain. docs/packages.md describes it.
Result<QJsonObject> addPlacements(const Package& package, ExportJob& job);

} // namespace coppice

#pragma once

#include "core/io/plant_files.h"

// What plants and forests share in finding their presets and the files that they name.

namespace coppice {

/// The built-in files that match `pattern`, by group and name.
std::vector<Preset> presetsLike(const QString& pattern);

/// A path as a document at `documentPath` holds it on disk, so that the two can move together.
std::string relativeLink(const std::string& path, const QString& documentPath);
/// A path that was written from `folder`, as it is held in memory.
std::string absoluteLink(const std::string& path, const QString& folder);

} // namespace coppice

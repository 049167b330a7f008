#pragma once

#include "core/io/plants/plant_files.h"

// What plants and forests share in finding their presets and the files that they name.

namespace coppice {

/// The files that match `pattern`, by name. The folder gives their group.
std::vector<Preset> presetsIn(const QString& folderPath, const QString& pattern);
/// The built-in files that match `pattern`, by group and name.
std::vector<Preset> presetsLike(const QString& pattern);

/// Where the user's own things of a kind are kept.
QString userFolder(const QString& kind);
/// A name that the user typed, less what a file's name cannot hold.
QString asFileStem(const QString& name);

/// A path as a document at `documentPath` holds it on disk, so that the two can move together.
std::string relativeLink(const std::string& path, const QString& documentPath);
/// A path that was written from `folder`, as it is held in memory.
std::string absoluteLink(const std::string& path, const QString& folder);

} // namespace coppice

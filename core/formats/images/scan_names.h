#pragma once

#include "core/base/scan_spec.h"

#include <QStringList>

namespace coppice {

/// Sorts files by words in their names, as Megascans, Fab, ambientCG, Poly Haven and Unreal give them, and looks
/// beside the colour image for the maps that are not among them.
ScanSpec identifyScanFiles(const QStringList& paths);

/// Where an image keeps one map.
struct MapChannel {
    int channel = -1; ///< From red at 0 to alpha at 3, or -1 for brightness.
    bool isInverted = false;
};

/// By its name: "ORM" has roughness in green, and "Gloss" has it inverted.
MapChannel channelOf(const std::string& path, ScanMap map);

/// Whether a normal map's name says that its green points down.
bool isNamedDirectX(const std::string& path);

} // namespace coppice

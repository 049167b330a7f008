#pragma once

#include "core/base/cancel.h"
#include "core/base/result.h"
#include "core/plant/spec/plant_spec.h"

#include <QString>

// The saved text files of the path-and-instance tool. docs/import.md says how their fields map to ours.

namespace coppice {

inline bool isPathPlantFile(const QString& path) {
    return path.endsWith(".txt", Qt::CaseInsensitive);
}

/// Adds a line to `notes` for each thing that could not be carried over.
Result<PlantSpec> importPathPlant(std::string_view text, const std::string& source, const CancelToken& cancel,
                                  std::vector<std::string>& notes);

} // namespace coppice

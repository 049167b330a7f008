#pragma once

#include "core/base/cancel.h"
#include "core/base/result.h"
#include "core/plant/spec/plant_spec.h"

#include <QString>

// bevy_flora's `.tree.ron`. docs/import.md says how its fields map to ours.
namespace coppice {

inline bool isFloraFile(const QString& path) {
    return path.endsWith(".ron", Qt::CaseInsensitive);
}

/// Adds a line to `notes` for each setting that has no exact equal.
Result<PlantSpec> importFlora(std::string_view text, const std::string& source, const CancelToken& cancel,
                              std::vector<std::string>& notes);

} // namespace coppice

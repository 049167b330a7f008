#pragma once

#include "core/base/cancel.h"
#include "core/base/result.h"
#include "core/forest/forest_spec.h"

#include <QString>

namespace coppice {

bool isDeterrainFile(const QString& path);

/// The vegetation layers of a Drag[en]gine height terrain, on one of its sectors. Whatever has no exact equal is named
/// in `notes`. docs/cache.md describes it.
Result<ForestSpec> importDeterrain(const QString& path, std::vector<std::string>& notes,
                                   const CancelToken& cancel = {});

} // namespace coppice

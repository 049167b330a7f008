#pragma once

#include "core/base/scan_spec.h"
#include "core/base/schema.h"

namespace coppice {

/// The colour image alone, which each owner names in its own way.
Section<ScanSpec> scanColorSection(const Declaration& declaration);

/// The other maps that it has a use for, and the colour's correction.
Section<ScanSpec> scanMapsSection(ScanOf owner);

} // namespace coppice

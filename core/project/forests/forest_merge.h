#pragma once

#include "core/base/result.h"
#include "core/forest/forest_spec.h"

namespace coppice {

/// Both sides' edits of `base`. New items that were given one name are told apart by a number. Fails, and names them,
/// where both changed the same settings.
Result<ForestSpec> mergeForests(const ForestSpec& base, const ForestSpec& ours, ForestSpec theirs);

} // namespace coppice

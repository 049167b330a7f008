#pragma once

#include "core/base/result.h"
#include "core/model/model.h"
#include "core/plant/grow/solid.h"

namespace coppice {

/// The obstacles that are part of the plant, where they stand. Null for none. A model that cannot be read is left out,
/// and `loadShaperModels` has told of it.
std::shared_ptr<const Model> keptSolidsOf(std::span<const Shaper> shapers, const ShaperModels& models);

} // namespace coppice

#pragma once

#include "core/base/result.h"
#include "core/plant/grow/solid.h"

namespace coppice {

/// Keeps the last few that it has read, for as long as their files stay the same. For any thread.
Result<std::shared_ptr<const DistanceField>> loadShaperModel(const Shaper& shaper);

/// Those of the shapers that are on. Each that cannot be read adds to `warnings`.
ShaperModels loadShaperModels(std::span<const Shaper> shapers, std::vector<std::string>& warnings);

} // namespace coppice

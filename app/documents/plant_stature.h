#pragma once

#include "core/base/cancel.h"
#include "core/base/result.h"

namespace coppice {

enum class Stature : std::uint8_t { GroundCover, Shrub, Tree, Rock, Log };

/// Opens a preset, a plant file or a model, and remembers the answer for `statureOf`. For any thread.
Result<Stature> readStature(const std::string& plant, const CancelToken& cancel = {});
/// Opens it only if it is new or has changed. One that cannot be read counts as a tree.
Stature statureOf(const std::string& plant);

} // namespace coppice

#pragma once

#include "core/base/cancel.h"
#include "core/base/result.h"
#include "core/plant/grow/skeleton.h"
#include "core/plant/grow/solid.h"

namespace coppice {

/// Grows the mature plant, part by part. A part depends only on its own settings and its ancestors', radii aside.
/// Hand edits and shapers then move and cut what has grown. Hidden parts are grown too. The result is the same for any
/// number of threads.
Result<Skeleton> growSkeleton(const PlantSpec& plant, const CancelToken& cancel = {}, const ShaperModels& models = {});

/// The refusal for a plant past the triangle limit.
Error tooManyTriangles(const std::string& cause);

} // namespace coppice

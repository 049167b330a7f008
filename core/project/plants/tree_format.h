#pragma once

#include "core/base/cancel.h"
#include "core/base/result.h"
#include "core/plant/spec/plant_spec.h"

// The `.tree` format, which docs/tree-format.md describes.

namespace coppice {

constexpr int treeFormatVersion = 2;

/// Errors read `source:line: what is wrong; what would be right`.
Result<PlantSpec> parseTree(const std::string& text, const std::string& source, const CancelToken& cancel = {});

/// Equal plants give equal text, and the text gives the plant back exactly.
std::string formatTree(const PlantSpec& plant);

/// With `seed: random` and no stored states, so that each reading gives another individual.
std::string formatTreeWithoutChance(PlantSpec plant);

} // namespace coppice

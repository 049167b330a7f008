#pragma once

#include "core/base/cancel.h"
#include "core/base/limits.h"
#include "core/base/result.h"
#include "core/forest/biomes.h"

// The `.forest` and `.biome` formats, which docs/forest-format.md and docs/biomes.md describe.

namespace coppice {

constexpr int forestFormatVersion = 2;
constexpr int biomeFormatVersion = 1;

/// More than other text may hold: the most things that a forest can have take 1.3 million.
constexpr std::size_t forestFileValues = 2 * limits::textValues;

/// Errors read `source:line: what is wrong; what would be right`. Paths stay as they are written.
Result<ForestSpec> parseForest(const std::string& text, const std::string& source, const CancelToken& cancel = {});

/// Equal forests give equal text, and the text gives the forest back exactly.
std::string formatForest(const ForestSpec& forest);

/// Those that it includes are not opened.
Result<Biome> parseBiome(const std::string& text, const std::string& source);
std::string formatBiome(const Biome& biome);

} // namespace coppice

#pragma once

#include "app/cli/options.h"
#include "core/forest/forest_spec.h"

namespace coppice::cli {

bool namesForest(const Options& options);

/// Applies `--terrain`, `--extent`, `--heights`, each `--biome`, the options that stand for one parameter, each
/// `--set`, and then each `--pin` and `--remove`.
Status applyOverrides(const Options& options, ForestSpec& forest);

/// The forest that the options name, with their overrides. Prints the notes of an import, unless they are asked for.
Result<ForestSpec> forestFrom(const Options& options, std::vector<std::string>* importNotes = nullptr);

/// Reads `A,B`, as `--at`, `--heights` and `--sector` take it. An error names `option`.
Result<Vec2> parsePair(const std::string& text, const char* option);

void printWarnings(const std::vector<std::string>& warnings);

} // namespace coppice::cli

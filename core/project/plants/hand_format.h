#pragma once

#include "core/plant/spec/plant_spec.h"
#include "core/project/schema_reader.h"

// The lists of a `.tree` file that hold what the artist did by hand.

namespace coppice {

/// For the keys `edits`, `shapers` and `locks`.
std::vector<KeyReader> handReaders(const SchemaReader& reader, PlantSpec& plant);

/// Those keys, but for any whose list is empty.
std::string formatHandLists(const PlantSpec& plant);

} // namespace coppice

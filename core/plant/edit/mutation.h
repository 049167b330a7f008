#pragma once

#include "core/base/parameter.h"
#include "core/plant/spec/plant_spec.h"

namespace coppice {

/// The numbers that shape the plant and are in use. Textures, weather and the cost of the mesh are not among them.
std::vector<Parameter> mutableParameters(const PlantSpec& plant);

/// True if the parameter is in the plant's locks, or belongs to a part whose seed is locked.
bool isLocked(const PlantSpec& plant, std::string_view path);

constexpr float usualMutation = 0.4F;

/// The plant with about half of its unlocked parameters nudged. At an `amount` of 1 each may change by 60%.
PlantSpec mutated(const PlantSpec& plant, int number, float amount = usualMutation);

} // namespace coppice

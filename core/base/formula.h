#pragma once

#include "core/base/math.h"
#include "core/base/result.h"

#include <span>
#include <vector>

namespace coppice {

/// The values of a formula in x and y, such as "0.1 * sin(6 * y) * abs(x)", at each of `points`. An empty formula
/// gives 0, and so does a point where it has no finite value.
Result<std::vector<float>> evaluateFormula(const std::string& formula, std::span<const Vec2> points);

} // namespace coppice

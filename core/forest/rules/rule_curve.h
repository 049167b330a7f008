#pragma once

#include "core/forest/rules/catalogue.h"

namespace coppice {

/// The height at `x`: level beyond the ends, and 0 with no knots. Handles that point backwards or overlap are drawn
/// in until there is one height for each x.
float curveAt(std::span<const CurveKnot> knots, Interpolation interpolation, float x);

/// As "0 0, 1 1". A knot with handles has six numbers: its point, the handle before, and the handle after.
std::string formatKnots(std::span<const CurveKnot> knots);
Result<std::vector<CurveKnot>> parseKnots(std::string_view text);

/// Declares a node's curve as the text setting `points`, for files and `--set`.
const ParameterInfo& knotsInfo();

} // namespace coppice

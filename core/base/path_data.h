#pragma once

#include "core/base/contour.h"
#include "core/base/result.h"

#include <optional>
#include <string_view>

// The path language that SVG and FXG share.

namespace coppice {

/// Takes the number at the front of `text`, and the spaces and commas before it. Numbers may touch, as in "1.5.5-2".
std::optional<float> takeNumber(std::string_view& text);

/// Every command of SVG 1.1; arcs become cubic curves. A subpath with no Z is open, unless it ends where it began.
Result<std::vector<Contour>> parsePathData(std::string_view text);

/// Absolute commands and shortest numbers, which read back exactly.
std::string formatPathData(const std::vector<Contour>& contours);

} // namespace coppice

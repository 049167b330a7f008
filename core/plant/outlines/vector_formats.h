#pragma once

#include "core/formats/xml_reader.h"
#include "core/plant/leaf/drawing.h"

#include <span>

// SVG and FXG. docs/leaves.md says what is read.

namespace coppice {

enum class VectorFormat { Svg, Fxg };

Result<Drawing> readSvg(const pugi::xml_document& document, const std::string& source, const CancelToken& cancel);
Result<Drawing> readFxg(const pugi::xml_document& document, const std::string& source, const CancelToken& cancel);

/// One path for each outline, with its markers, so that it reads back exactly. `settings` is as in `Drawing`.
std::string formatOutlines(std::span<const LeafOutline> outlines, VectorFormat format,
                           const std::string& settings = {});

} // namespace coppice

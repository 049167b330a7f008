#pragma once

#include "core/lod/sheet.h"

namespace coppice {

/// Nine one-sided cards through the plant's axis: eight views around it, and one from above. With a plain material
/// they are crossed cards, whose cutoff is raised until they cover `area` together. A shader that shows one view at a
/// time cuts at the usual half. Adds its materials to `model`.
Level bakeImpostor(Model& model, Palette& palette, const Level& finest, float area, int imageSide);

} // namespace coppice

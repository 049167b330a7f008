#pragma once

#include "core/lod/atlas.h"

namespace coppice {

/// One primitive, whose images hold the views of impostor_rules.glsl. Adds its materials to `model`.
///
/// A shader shows its billboard: a speck of a quad at the plant's middle, whose UVs name its corners and whose
/// `wind.sway` and `wind.pivot` are the plant's size. A plain material shows the rest: nine crossed cards, narrowed
/// until together they cover the plant's area. Their `wind.sway` is 0, and `wind.pivot` undoes the narrowing.
Lod bakeImpostor(Model& model, Palette& palette, const Lod& finest, int imageSide);

/// The impostor's billboard as a shader places it. `eye` is a unit vector.
Lod billboardToward(const Lod& impostor, const Vec3& eye);

} // namespace coppice

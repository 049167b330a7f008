#pragma once

#include "core/lod/lit_color.h"

namespace coppice {

/// An impostor has at most this many triangles.
constexpr std::size_t impostorTriangles = 47;

/// One primitive, whose images hold the views of impostor_rules.glsl. Adds its materials to `model`.
///
/// A shader shows its billboard: a speck of a quad at the plant's middle, whose UVs lie half way to the corners of its
/// images, and whose `wind.sway` and `wind.pivot` are the plant's size. A plain material shows the rest: nine crossed
/// cards, narrowed until together they cover the plant's area. Their `wind.sway` is 0.
Lod bakeImpostor(Model& model, Palette& palette, const Lod& finest, glm::ivec2 imageSize, Shaders shaders);

/// The impostor's billboard with the one view that is nearest to `eye`, a unit vector.
Lod billboardToward(const Lod& impostor, const Vec3& eye);

} // namespace coppice

#pragma once

#include "core/build/scene.h"

// The terrain as plain meshes with one image, for formats that have no terrain of their own.
namespace coppice {

constexpr int chunkSquares = 128; ///< Few enough for 16-bit indices.

/// A texel on each sample, as far as the size allows. A ground's own grain is finer than that, so its mean stands in.
Image groundColors(const Scene::Ground& ground, const Environment& environment);

/// From the sample `first`, less each triangle that touches a hole.
Mesh chunkMesh(const Terrain& terrain, glm::ivec2 first, Vec2 imageSize);

Mesh waterMesh(Vec2 size, float level);
/// The surface of rivers and lakes, which ends under their banks. A vertex's U is the water's depth there.
Mesh inlandWaterMesh(const Terrain& terrain);

} // namespace coppice

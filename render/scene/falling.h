#pragma once

#include "core/build/plant_asset.h"
#include "render/scene/frame_uniforms.h"
#include "render/scene/gpu_store.h"

namespace coppice {

/// For each foliage, a quad for each of its leaves and flowers that can be in the air: `most` in all, at places spread
/// over the crown. shaders/falling.glsl moves them. A baked model has none.
GpuLod uploadFalling(GpuStore& store, const PlantAsset& plant, std::size_t most);

/// Whether anything is in the air.
bool sheds(const FrameUniforms& frame);
/// False for a primitive that has nothing to show in the frame's season.
bool isInSeason(const GpuPrimitive& primitive, const FrameUniforms& frame);

} // namespace coppice

#pragma once

#include "render/frame_figures.h"
#include "render/passes/g_buffer.h"
#include "render/scene/gpu_forest.h"

namespace coppice {

/// Fills the G-buffer with what the camera sees, from near to far. Returns its plants, meshes and triangles.
FrameFigures drawGeometry(DeferredContext& gpu, GpuForest& forest, const ForestView& view, Target target,
                          GBuffer& surfaces, const CancelToken& cancel);

} // namespace coppice

#pragma once

#include "core/play/play_scene.h"
#include "render/scene/gpu_prototypes.h"

namespace coppice {

/// The meshes of one altered plant on the device, in the plant's own space.
struct GpuRemains {
    /// `lifelong` is for a seedling or a young forest, and may be null.
    GpuRemains(GpuStore& store, const Prototype& source, const Material& endGrain, const Stand& stand, Alteration of,
               std::size_t ofLod, const PlantMesh* lifelong, float forestAge);

    Alteration alteration;
    std::size_t lod;
    GpuLod primitives;
    GpuLod faces; ///< Of the cuts.
    Bounds bounds;
};

} // namespace coppice

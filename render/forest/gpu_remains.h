#pragma once

#include "core/play/play_scene.h"
#include "render/forest/gpu_prototypes.h"

namespace coppice {

/// The meshes of one altered plant on the device, in the plant's own space.
struct GpuRemains {
    /// `lifelong` is for a seedling, and may be null.
    GpuRemains(const gpu::Device& device, const Prototype& source, const Stand& stand, Alteration of,
               std::size_t ofLevel, const PlantMesh* lifelong);

    Alteration alteration;
    std::size_t level;
    std::vector<GpuPrototypes::Part> parts;
    GpuMesh faces;
    Bounds bounds;
};

} // namespace coppice

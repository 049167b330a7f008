#pragma once

#include "core/model/model.h"
#include "render/gpu/pipelines.h"
#include "render/gpu/resources.h"

namespace coppice {

struct GpuMesh {
    gpu::Buffer vertices;
    gpu::Buffer indices;
    std::uint32_t count = 0; ///< Of indices, or of vertices where there are none.

    static GpuMesh of(const gpu::Device& device, const Mesh& mesh);
    void draw(VkCommandBuffer commands, std::uint32_t copies, std::uint32_t firstCopy = 0) const;
};

} // namespace coppice

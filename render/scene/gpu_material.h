#pragma once

#include "core/model/material.h"
#include "render/gpu/bindings.h"

namespace coppice {

/// A material's images and uniforms on the device.
class GpuMaterial {
public:
    GpuMaterial(const gpu::Device& device, const gpu::Bindings& bindings, Material source);

    [[nodiscard]] const Material& source() const { return m_source; }
    void bind(VkCommandBuffer commands, VkPipelineLayout layout) const { m_set.bind(commands, layout, 1); }
    /// With `Bindings::quickSamplers`.
    void bindQuick(VkCommandBuffer commands, VkPipelineLayout layout) const { m_quickSet.bind(commands, layout, 1); }

private:
    Material m_source;
    std::vector<gpu::Texture> m_textures;
    gpu::Buffer m_uniforms;
    gpu::DescriptorSet m_set;
    gpu::DescriptorSet m_quickSet;
};

/// For the scale figure, the walker and obstacles.
Material figureMaterial();

} // namespace coppice

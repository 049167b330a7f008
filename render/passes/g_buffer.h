#pragma once

#include "render/scene/deferred_context.h"

namespace coppice {

/// The images of shaders/forest/surfaces.glsl, and the depth.
class GBuffer {
public:
    GBuffer(const DeferredContext& gpu, VkExtent2D size, VkSampleCountFlagBits samples);

    /// Draws over what is there, unless it `clears` first.
    void record(VkCommandBuffer commands, bool clears, const std::function<void()>& draw);
    /// Binds the images as set 1. Not while drawing.
    void bindForReading(VkCommandBuffer commands, VkPipelineLayout layout);

private:
    std::vector<gpu::Texture> m_images;
    gpu::DescriptorSet m_set;
};

} // namespace coppice

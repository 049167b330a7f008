#include "render/passes/g_buffer.h"

#include "render/gpu/targets.h"

namespace coppice {

GBuffer::GBuffer(const DeferredContext& gpu, VkExtent2D size, VkSampleCountFlagBits samples)
    : m_set(gpu.blankSet(gpu.bindings.material)) {
    for (const VkFormat format : {surfaceFormats[0], surfaceFormats[1], gpu::depthFormat}) {
        const VkImageUsageFlags usage = format == gpu::depthFormat ? VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT
                                                                   : VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
        m_images.emplace_back(gpu.device,
                              gpu::Texture::Shape{size, format, usage | VK_IMAGE_USAGE_SAMPLED_BIT, samples});
        m_set.set(static_cast<std::uint32_t>(m_images.size() - 1), m_images.back(), gpu.samplers.nearest);
    }
}

void GBuffer::record(VkCommandBuffer commands, bool clears, const std::function<void()>& draw) {
    std::array<VkRenderingAttachmentInfo, 3> attachments{};
    for (std::size_t i = 0; i < attachments.size(); ++i) {
        attachments[i] = gpu::clearedAttachment(commands, m_images[i]);
        attachments[i].loadOp = clears ? VK_ATTACHMENT_LOAD_OP_CLEAR : VK_ATTACHMENT_LOAD_OP_LOAD;
    }
    gpu::renderInto(commands, {{}, m_images[0].size()}, std::span(attachments).first(2), &attachments[2], draw);
}

void GBuffer::bindForReading(VkCommandBuffer commands, VkPipelineLayout layout) {
    for (gpu::Texture& image : m_images) {
        image.transition(commands, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
    }
    m_set.bind(commands, layout, 1);
    m_set.bind(commands, layout, 1, VK_PIPELINE_BIND_POINT_COMPUTE);
}

} // namespace coppice

#include "render/gpu/targets.h"

#include "render/gpu/pipelines.h"

#include <cstring>

namespace coppice::gpu {

VkRenderingAttachmentInfo clearedAttachment(VkCommandBuffer commands, Texture& texture, VkAttachmentStoreOp store) {
    texture.transition(commands, VK_IMAGE_LAYOUT_ATTACHMENT_OPTIMAL);
    return {.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
            .imageView = texture.view(),
            .imageLayout = VK_IMAGE_LAYOUT_ATTACHMENT_OPTIMAL,
            .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR,
            .storeOp = store};
}

void renderInto(VkCommandBuffer commands, const VkRect2D& area, std::span<const VkRenderingAttachmentInfo> colors,
                const VkRenderingAttachmentInfo* depth, const std::function<void()>& draw) {
    const VkRenderingInfo info{.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                               .renderArea = area,
                               .layerCount = 1,
                               .colorAttachmentCount = static_cast<std::uint32_t>(colors.size()),
                               .pColorAttachments = colors.data(),
                               .pDepthAttachment = depth};
    const VkViewport viewport{static_cast<float>(area.offset.x),
                              static_cast<float>(area.offset.y),
                              static_cast<float>(area.extent.width),
                              static_cast<float>(area.extent.height),
                              0,
                              1};
    vkCmdBeginRendering(commands, &info);
    vkCmdSetViewport(commands, 0, 1, &viewport);
    vkCmdSetScissor(commands, 0, 1, &info.renderArea);
    draw();
    vkCmdEndRendering(commands);
}

PictureTarget::PictureTarget(const Device& device, VkExtent2D size, VkImageUsageFlags further)
    : m_texture(device,
                {size, colorFormat, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | further}),
      m_readBack(device, sizeof(Pixel) * size.width * size.height, VK_BUFFER_USAGE_TRANSFER_DST_BIT) {}

bool PictureTarget::hasSize(VkExtent2D size) const {
    return size.width == m_texture.size().width && size.height == m_texture.size().height;
}

void PictureTarget::copyOut(VkCommandBuffer commands) {
    m_texture.transition(commands, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL);
    const VkBufferImageCopy copy{.imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
                                 .imageExtent = {m_texture.size().width, m_texture.size().height, 1}};
    vkCmdCopyImageToBuffer(commands, m_texture.image(), VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, m_readBack.handle(), 1,
                           &copy);
    const VkMemoryBarrier toHost{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, VK_ACCESS_TRANSFER_WRITE_BIT,
                                 VK_ACCESS_HOST_READ_BIT};
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &toHost, 0,
                         nullptr, 0, nullptr);
}

Image PictureTarget::picture() const {
    Image image(static_cast<int>(m_texture.size().width), static_cast<int>(m_texture.size().height));
    std::memcpy(&image(0, 0), m_readBack.data(), image.cells().size() * sizeof(Pixel));
    return image;
}

FrameTarget::FrameTarget(const Device& device, VkExtent2D size, VkSampleCountFlagBits samples)
    : m_resolved(device, size),
      m_depth(device, {size, depthFormat, VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT, samples}) {
    if (samples != VK_SAMPLE_COUNT_1_BIT) {
        m_multisampled = Texture(device, {size, colorFormat, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT, samples});
        m_prepassDepth = Texture(
            device, {size, depthFormat, VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT | VK_IMAGE_USAGE_SAMPLED_BIT});
    }
}

void FrameTarget::record(VkCommandBuffer commands, const std::function<void()>& prepass,
                         const std::function<void()>& draw) {
    const bool isMultisampled = m_multisampled.image() != VK_NULL_HANDLE;
    const VkRect2D area{{}, m_depth.size()};
    VkRenderingAttachmentInfo depth = clearedAttachment(commands, m_depth);
    VkRenderingAttachmentInfo kept = depth;
    if (isMultisampled) {
        kept.resolveMode = VK_RESOLVE_MODE_SAMPLE_ZERO_BIT;
        kept.resolveImageView = clearedAttachment(commands, m_prepassDepth).imageView;
        kept.resolveImageLayout = VK_IMAGE_LAYOUT_ATTACHMENT_OPTIMAL;
    }
    renderInto(commands, area, {}, &kept, prepass);

    VkRenderingAttachmentInfo color = clearedAttachment(commands, m_resolved.texture());
    if (isMultisampled) {
        m_prepassDepth.transition(commands, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
        color = clearedAttachment(commands, m_multisampled, VK_ATTACHMENT_STORE_OP_DONT_CARE);
        color.resolveMode = VK_RESOLVE_MODE_AVERAGE_BIT;
        color.resolveImageView = m_resolved.texture().view();
        color.resolveImageLayout = VK_IMAGE_LAYOUT_ATTACHMENT_OPTIMAL;
    }
    color.clearValue.color = {{0, 0, 0, 1}};
    depth = clearedAttachment(commands, m_depth, VK_ATTACHMENT_STORE_OP_DONT_CARE);
    depth.loadOp = VK_ATTACHMENT_LOAD_OP_LOAD;
    renderInto(commands, area, {&color, 1}, &depth, draw);
    m_resolved.copyOut(commands);
}

ShadowTarget::ShadowTarget(const Device& device)
    : m_depth(device,
              {{size, size}, shadowFormat, VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT | VK_IMAGE_USAGE_SAMPLED_BIT}) {}

void ShadowTarget::record(VkCommandBuffer commands, const std::function<void()>& draw) {
    const VkRenderingAttachmentInfo depth = clearedAttachment(commands, m_depth);
    renderInto(commands, {{}, m_depth.size()}, {}, &depth, draw);
    m_depth.transition(commands, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
}

} // namespace coppice::gpu

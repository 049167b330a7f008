#pragma once

#include "core/image/image.h"
#include "render/gpu/resources.h"

namespace coppice::gpu {

/// Makes `texture` ready to be drawn into. What is drawn over starts at zero.
VkRenderingAttachmentInfo clearedAttachment(VkCommandBuffer commands, Texture& texture,
                                            VkAttachmentStoreOp store = VK_ATTACHMENT_STORE_OP_STORE);

/// `depth` may be null.
void renderInto(VkCommandBuffer commands, const VkRect2D& area, std::span<const VkRenderingAttachmentInfo> colors,
                const VkRenderingAttachmentInfo* depth, const std::function<void()>& draw);

/// A finished picture on the device, and the way back from it to memory.
class PictureTarget {
public:
    /// It can be drawn into, and has any `further` use.
    PictureTarget(const Device& device, VkExtent2D size, VkImageUsageFlags further = 0);

    [[nodiscard]] bool hasSize(VkExtent2D size) const;
    [[nodiscard]] Texture& texture() { return m_texture; }
    void copyOut(VkCommandBuffer commands);
    /// Valid once that copy has run.
    [[nodiscard]] Image picture() const;

private:
    Texture m_texture;
    Buffer m_readBack;
};

/// The same, with a depth and samples to draw with.
class FrameTarget {
public:
    FrameTarget(const Device& device, VkExtent2D size, VkSampleCountFlagBits samples);

    [[nodiscard]] bool hasSize(VkExtent2D size) const { return m_resolved.hasSize(size); }
    /// The first sample of the depth that the prepass left. Only a target with several samples has it.
    [[nodiscard]] const Texture& prepassDepth() const { return m_prepassDepth; }
    /// Clears, calls `prepass` and then `draw`, resolves and copies out.
    void record(VkCommandBuffer commands, const std::function<void()>& prepass, const std::function<void()>& draw);
    /// Valid once the recorded commands have run.
    [[nodiscard]] Image picture() const { return m_resolved.picture(); }

private:
    PictureTarget m_resolved;
    Texture m_multisampled; // Unused with one sample.
    Texture m_depth;
    Texture m_prepassDepth;
};

class ShadowTarget {
public:
    static constexpr std::uint32_t size = 2048;

    explicit ShadowTarget(const Device& device);

    [[nodiscard]] const Texture& texture() const { return m_depth; }
    /// Clears, calls `draw`, and leaves the map ready for sampling.
    void record(VkCommandBuffer commands, const std::function<void()>& draw);

private:
    Texture m_depth;
};

} // namespace coppice::gpu

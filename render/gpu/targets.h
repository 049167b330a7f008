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

/// The images that a picture is drawn into, and the way back from them to memory.
class FrameTarget {
public:
    FrameTarget(const Device& device, VkExtent2D size, VkSampleCountFlagBits samples);

    [[nodiscard]] bool hasSize(VkExtent2D size) const;
    /// Clears, calls `draw`, resolves and copies out.
    void record(VkCommandBuffer commands, const std::function<void()>& draw);
    /// Valid once the recorded commands have run.
    [[nodiscard]] Image picture() const;

private:
    Texture m_resolved;
    Texture m_multisampled; // Unused with one sample.
    Texture m_depth;
    Buffer m_readBack;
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

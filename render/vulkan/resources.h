#pragma once

#include "render/vulkan/device.h"

#include <cstddef>
#include <span>

namespace coppice::gpu {

/// A buffer that the processor can read and write directly.
class Buffer {
public:
    Buffer() = default;
    Buffer(const Device& device, std::size_t size, VkBufferUsageFlags usage);
    Buffer(const Device& device, std::span<const std::byte> contents, VkBufferUsageFlags usage);

    [[nodiscard]] VkBuffer handle() const { return m_buffer.get(); }
    [[nodiscard]] std::byte* data() const { return m_data; }

private:
    Handle<VkDeviceMemory> m_memory;
    Handle<VkBuffer> m_buffer;
    std::byte* m_data = nullptr;
};

class Texture {
public:
    struct Shape {
        VkExtent2D size{};
        VkFormat format = VK_FORMAT_UNDEFINED;
        VkImageUsageFlags usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
        VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT;
        std::uint32_t levels = 1;
    };

    Texture() = default;
    Texture(const Device& device, const Shape& shape);

    [[nodiscard]] VkImage image() const { return m_image.get(); }
    [[nodiscard]] VkImageView view() const { return m_view.get(); }
    [[nodiscard]] VkExtent2D size() const { return m_shape.size; }

    /// Fills each mip level, and leaves the texture ready for sampling.
    void upload(const Device& device, std::span<const std::span<const std::byte>> levels);
    /// Changes the layout, after all earlier work and before all later work.
    void transition(VkCommandBuffer commands, VkImageLayout layout);

private:
    [[nodiscard]] VkImageSubresourceRange range() const;

    Shape m_shape;
    VkImageLayout m_layout = VK_IMAGE_LAYOUT_UNDEFINED;
    Handle<VkDeviceMemory> m_memory;
    Handle<VkImage> m_image;
    Handle<VkImageView> m_view;
};

} // namespace coppice::gpu

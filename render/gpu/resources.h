#pragma once

#include "render/gpu/device.h"

#include <cstddef>
#include <span>

namespace coppice::gpu {

class Buffer {
public:
    Buffer() = default;
    /// These two are in memory that the processor can read and write directly.
    Buffer(const Device& device, std::size_t size, VkBufferUsageFlags usage);
    Buffer(const Device& device, std::span<const std::byte> contents, VkBufferUsageFlags usage);

    /// In the device's own memory, for what is drawn many times. On a discrete card it is copied there.
    static Buffer onDevice(const Device& device, std::span<const std::byte> contents, VkBufferUsageFlags usage);

    /// Changes a few bytes, a multiple of four, for all the passes that are recorded from now on.
    void write(const Device& device, std::size_t offset, std::span<const std::byte> bytes) const;

    [[nodiscard]] VkBuffer handle() const { return m_buffer.get(); }
    [[nodiscard]] std::byte* data() const { return m_data; }

private:
    void allocate(const Device& device, std::size_t size, VkBufferUsageFlags usage, VkMemoryPropertyFlags required,
                  VkMemoryPropertyFlags preferred);

    std::shared_ptr<const Memory> m_memory;
    Handle<VkBuffer> m_buffer;
    std::byte* m_data = nullptr;
};

/// Binds a vertex buffer that lasts until the commands have run.
void bindTransient(const Device& device, VkCommandBuffer commands, std::uint32_t binding,
                   std::span<const std::byte> contents);

inline VkExtent2D extentOf(int width, int height) {
    return {static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height)};
}

class Texture {
public:
    struct Shape {
        VkExtent2D size{};
        VkFormat format = VK_FORMAT_UNDEFINED;
        VkImageUsageFlags usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
        VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT;
        std::uint32_t levels = 1;
        std::uint32_t layers = 0; ///< 0 for an image that is no array.
    };

    Texture() = default;
    Texture(const Device& device, const Shape& shape);

    [[nodiscard]] VkImage image() const { return m_image.get(); }
    [[nodiscard]] VkImageView view() const { return m_view.get(); }
    [[nodiscard]] VkExtent2D size() const { return m_shape.size; }

    /// To draw into the finest level of one layer.
    [[nodiscard]] Handle<VkImageView> viewOfLayer(const Device& device, std::uint32_t layer) const;

    /// Fills the mip levels that are given, of every layer, and averages the rest from them. It is then ready for
    /// sampling.
    void upload(const Device& device, std::span<const std::span<const std::byte>> levels);
    /// Averages some layers' finest level into their others, and leaves the texture ready for sampling.
    void makeMips(VkCommandBuffer commands, std::uint32_t firstLayer, std::uint32_t layers);

    /// Changes the layout, after all earlier work and before all later work.
    void transition(VkCommandBuffer commands, VkImageLayout layout);

private:
    [[nodiscard]] VkImageSubresourceRange range() const;
    [[nodiscard]] Handle<VkImageView> viewOf(const Device& device, VkImageViewType type,
                                             const VkImageSubresourceRange& part) const;
    void barrier(VkCommandBuffer commands, VkImageLayout layout, const VkImageSubresourceRange& part) const;

    Shape m_shape;
    VkImageLayout m_layout = VK_IMAGE_LAYOUT_UNDEFINED;
    std::shared_ptr<const Memory> m_memory;
    Handle<VkImage> m_image;
    Handle<VkImageView> m_view;
};

} // namespace coppice::gpu

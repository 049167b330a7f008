#include "render/gpu/resources.h"

#include <algorithm>
#include <vector>

namespace coppice::gpu {

namespace {

/// Puts a copy after all that has been recorded, and before all that will be.
void recordCopy(const Device& device, const Device::Recorder& copy) {
    const VkMemoryBarrier barrier{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, VK_ACCESS_MEMORY_WRITE_BIT,
                                  VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT};
    device.record([&](VkCommandBuffer commands) {
        vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, VK_PIPELINE_STAGE_TRANSFER_BIT, 0, 1,
                             &barrier, 0, nullptr, 0, nullptr);
        copy(commands);
        vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 1,
                             &barrier, 0, nullptr, 0, nullptr);
    });
}

} // namespace

void Buffer::allocate(const Device& device, std::size_t size, VkBufferUsageFlags usage, VkMemoryPropertyFlags required,
                      VkMemoryPropertyFlags preferred) {
    m_buffer =
        create(device.handle(), vkCreateBuffer, vkDestroyBuffer,
               {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = std::max<std::size_t>(size, 4), .usage = usage},
               "vkCreateBuffer");
    VkMemoryRequirements needs{};
    vkGetBufferMemoryRequirements(device.handle(), handle(), &needs);
    m_memory = device.shared().allocator().allocate({needs, required, preferred, false});
    check(vkBindBufferMemory(device.handle(), handle(), m_memory->block, m_memory->offset), "vkBindBufferMemory");
}

Buffer::Buffer(const Device& device, std::size_t size, VkBufferUsageFlags usage) {
    // The little of a card's own memory that the processor can reach is not spent on copies that pass through.
    const bool passes = (usage & (VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT)) != 0;
    allocate(device, size, usage, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT,
             passes ? VK_MEMORY_PROPERTY_HOST_CACHED_BIT : VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT);
    m_data = m_memory->data;
}

Buffer Buffer::onDevice(const Device& device, std::span<const std::byte> contents, VkBufferUsageFlags usage) {
    if (device.kind() != DeviceInfo::Kind::Discrete || contents.empty()) {
        return {device, contents, usage};
    }
    Buffer buffer;
    buffer.allocate(device, contents.size(), usage | VK_BUFFER_USAGE_TRANSFER_DST_BIT, 0,
                    VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT);
    const Buffer staging(device, contents, VK_BUFFER_USAGE_TRANSFER_SRC_BIT);
    const VkBufferCopy whole{0, 0, contents.size()};
    recordCopy(device, [&](VkCommandBuffer commands) {
        vkCmdCopyBuffer(commands, staging.handle(), buffer.handle(), 1, &whole);
    });
    device.submit();
    return buffer;
}

void Buffer::write(const Device& device, std::size_t offset, std::span<const std::byte> bytes) const {
    if (m_data != nullptr) {
        std::ranges::copy(bytes, m_data + offset);
    } else {
        recordCopy(device, [&](VkCommandBuffer commands) {
            vkCmdUpdateBuffer(commands, handle(), offset, bytes.size(), bytes.data());
        });
    }
}

void bindTransient(const Device& device, VkCommandBuffer commands, std::uint32_t binding,
                   std::span<const std::byte> contents) {
    const auto buffer = std::make_shared<const Buffer>(device, contents, VK_BUFFER_USAGE_VERTEX_BUFFER_BIT);
    const VkDeviceSize offset = 0;
    VkBuffer handle = buffer->handle();
    vkCmdBindVertexBuffers(commands, binding, 1, &handle, &offset);
    device.keep(buffer);
}

Buffer::Buffer(const Device& device, std::span<const std::byte> contents, VkBufferUsageFlags usage)
    : Buffer(device, contents.size(), usage) {
    std::ranges::copy(contents, m_data);
}

Texture::Texture(const Device& device, const Shape& shape) : m_shape(shape) {
    m_image = create(device.handle(), vkCreateImage, vkDestroyImage,
                     {.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                      .imageType = VK_IMAGE_TYPE_2D,
                      .format = shape.format,
                      .extent = {shape.size.width, shape.size.height, 1},
                      .mipLevels = shape.levels,
                      .arrayLayers = std::max(shape.layers, 1U),
                      .samples = shape.samples,
                      .usage = shape.usage},
                     "vkCreateImage");
    VkMemoryRequirements needs{};
    vkGetImageMemoryRequirements(device.handle(), image(), &needs);
    m_memory = device.shared().allocator().allocate({needs, 0, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT, true});
    check(vkBindImageMemory(device.handle(), image(), m_memory->block, m_memory->offset), "vkBindImageMemory");
    m_view = viewOf(device, shape.layers == 0 ? VK_IMAGE_VIEW_TYPE_2D : VK_IMAGE_VIEW_TYPE_2D_ARRAY, range());
}

Handle<VkImageView> Texture::viewOf(const Device& device, VkImageViewType type,
                                    const VkImageSubresourceRange& part) const {
    return create(device.handle(), vkCreateImageView, vkDestroyImageView,
                  {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                   .image = image(),
                   .viewType = type,
                   .format = m_shape.format,
                   .subresourceRange = part},
                  "vkCreateImageView");
}

Handle<VkImageView> Texture::viewOfLayer(const Device& device, std::uint32_t layer) const {
    return viewOf(device, VK_IMAGE_VIEW_TYPE_2D, {range().aspectMask, 0, 1, layer, 1});
}

VkImageSubresourceRange Texture::range() const {
    const bool isDepth = (m_shape.usage & VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT) != 0;
    return {isDepth ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT, 0, m_shape.levels, 0,
            std::max(m_shape.layers, 1U)};
}

void Texture::upload(const Device& device, std::span<const std::span<const std::byte>> levels) {
    std::vector<VkBufferImageCopy> copies;
    std::size_t total = 0;
    for (std::uint32_t level = 0; level < levels.size(); ++level) {
        copies.push_back(
            {.bufferOffset = total,
             .imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, level, 0, range().layerCount},
             .imageExtent = {std::max(size().width >> level, 1U), std::max(size().height >> level, 1U), 1}});
        total += levels[level].size();
    }
    const Buffer staging(device, total, VK_BUFFER_USAGE_TRANSFER_SRC_BIT);
    for (std::size_t level = 0; level < levels.size(); ++level) {
        std::ranges::copy(levels[level], staging.data() + copies[level].bufferOffset);
    }
    device.run([&](VkCommandBuffer commands) {
        transition(commands, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
        vkCmdCopyBufferToImage(commands, staging.handle(), image(), m_layout, static_cast<std::uint32_t>(copies.size()),
                               copies.data());
        if (levels.size() < m_shape.levels) {
            makeMips(commands, 0, range().layerCount);
        } else {
            transition(commands, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
        }
    });
}

void Texture::makeMips(VkCommandBuffer commands, std::uint32_t firstLayer, std::uint32_t layers) {
    transition(commands, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
    const auto cornerOf = [this](std::uint32_t level) {
        return VkOffset3D{std::max(static_cast<int>(size().width >> level), 1),
                          std::max(static_cast<int>(size().height >> level), 1), 1};
    };
    for (std::uint32_t level = 0; level < m_shape.levels; ++level) {
        barrier(commands, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL,
                {VK_IMAGE_ASPECT_COLOR_BIT, level, 1, 0, range().layerCount});
        for (std::uint32_t layer = firstLayer; layer < firstLayer + layers && level + 1 < m_shape.levels; ++layer) {
            const VkImageBlit halving{{VK_IMAGE_ASPECT_COLOR_BIT, level, layer, 1},
                                      {{}, cornerOf(level)},
                                      {VK_IMAGE_ASPECT_COLOR_BIT, level + 1, layer, 1},
                                      {{}, cornerOf(level + 1)}};
            vkCmdBlitImage(commands, image(), VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, image(), m_layout, 1, &halving,
                           VK_FILTER_LINEAR);
        }
    }
    m_layout = VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
    transition(commands, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
}

void Texture::transition(VkCommandBuffer commands, VkImageLayout layout) {
    barrier(commands, layout, range());
    m_layout = layout;
}

void Texture::barrier(VkCommandBuffer commands, VkImageLayout layout, const VkImageSubresourceRange& part) const {
    const VkImageMemoryBarrier2 change{.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER_2,
                                       .srcStageMask = VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT,
                                       .srcAccessMask = VK_ACCESS_2_MEMORY_WRITE_BIT,
                                       .dstStageMask = VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT,
                                       .dstAccessMask = VK_ACCESS_2_MEMORY_READ_BIT | VK_ACCESS_2_MEMORY_WRITE_BIT,
                                       .oldLayout = m_layout,
                                       .newLayout = layout,
                                       .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                                       .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                                       .image = image(),
                                       .subresourceRange = part};
    const VkDependencyInfo dependency{
        .sType = VK_STRUCTURE_TYPE_DEPENDENCY_INFO, .imageMemoryBarrierCount = 1, .pImageMemoryBarriers = &change};
    vkCmdPipelineBarrier2(commands, &dependency);
}

} // namespace coppice::gpu

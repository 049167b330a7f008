#pragma once

#include "render/gpu/handle.h"

#include <list>
#include <map>
#include <mutex>

namespace coppice::gpu {

/// A stretch of one of the allocator's blocks.
struct Memory {
    VkDeviceMemory block;
    VkDeviceSize offset;
    std::byte* data; ///< Null unless the processor can reach it.
};

/// Shares a few large allocations out, since drivers allow only some thousands and each is slow. For any thread.
class Allocator {
public:
    struct Request {
        VkMemoryRequirements needs;
        VkMemoryPropertyFlags required;
        VkMemoryPropertyFlags preferred;
        bool isImage; ///< Images and buffers have blocks of their own, which spares the gap that must part them.
    };

    Allocator(VkPhysicalDevice physical, VkDevice device);

    /// It goes back when the last copy is dropped, which must be before the allocator is.
    std::shared_ptr<const Memory> allocate(const Request& request);

private:
    struct Block {
        Handle<VkDeviceMemory> memory;
        std::uint32_t type;
        bool isForImages;
        VkDeviceSize size;
        std::byte* data;
        std::map<VkDeviceSize, VkDeviceSize> used; // Where each stretch ends, by where it begins.
    };

    std::shared_ptr<const Memory> allocateOfType(std::uint32_t type, const Request& request);
    std::shared_ptr<const Memory> take(std::list<Block>::iterator block, const VkMemoryRequirements& needs);
    void release(std::list<Block>::iterator block, VkDeviceSize offset);

    VkDevice m_device;
    VkPhysicalDeviceMemoryProperties m_memory{};
    std::mutex m_mutex;
    std::list<Block> m_blocks;
};

} // namespace coppice::gpu

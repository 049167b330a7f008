#include "render/gpu/allocator.h"

#include "core/base/text.h"

#include <algorithm>

namespace coppice::gpu {
namespace {

// One lasting texture keeps its whole block, so larger ones would hold on to much that a large plant once took.
constexpr VkDeviceSize blockSize = VkDeviceSize{16} << 20U;

} // namespace

Allocator::Allocator(VkPhysicalDevice physical, VkDevice device) : m_device(device) {
    vkGetPhysicalDeviceMemoryProperties(physical, &m_memory);
}

std::shared_ptr<const Memory> Allocator::allocate(const Request& request) {
    const std::scoped_lock lock(m_mutex);
    // The preferred heap may be small, so a refusal there is not the end.
    for (const VkMemoryPropertyFlags flags : {request.required | request.preferred, request.required}) {
        for (std::uint32_t type = 0; type < m_memory.memoryTypeCount; ++type) {
            if ((request.needs.memoryTypeBits & (1U << type)) == 0 ||
                (m_memory.memoryTypes[type].propertyFlags & flags) != flags) {
                continue;
            }
            if (std::shared_ptr<const Memory> memory = allocateOfType(type, request)) {
                return memory;
            }
        }
    }
    throw Failure(translate("coppice", "the graphics device is out of memory"));
}

std::shared_ptr<const Memory> Allocator::allocateOfType(std::uint32_t type, const Request& request) {
    for (auto block = m_blocks.begin(); block != m_blocks.end(); ++block) {
        if (block->type == type && block->isForImages == request.isImage) {
            if (std::shared_ptr<const Memory> memory = take(block, request.needs)) {
                return memory;
            }
        }
    }
    // What is large has a block to itself, which is freed with it.
    const VkDeviceSize size = request.needs.size > blockSize / 2 ? request.needs.size : blockSize;
    const VkMemoryAllocateInfo info{
        .sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, .allocationSize = size, .memoryTypeIndex = type};
    VkDeviceMemory allocated = VK_NULL_HANDLE;
    if (vkAllocateMemory(m_device, &info, nullptr, &allocated) != VK_SUCCESS) {
        return nullptr;
    }
    Handle<VkDeviceMemory> memory(allocated,
                                  [device = m_device](VkDeviceMemory owned) { vkFreeMemory(device, owned, nullptr); });
    void* mapped = nullptr;
    if (!request.isImage && (m_memory.memoryTypes[type].propertyFlags & VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT) != 0) {
        check(vkMapMemory(m_device, allocated, 0, VK_WHOLE_SIZE, 0, &mapped), "vkMapMemory");
    }
    return take(m_blocks.insert(m_blocks.end(),
                                {std::move(memory), type, request.isImage, size, static_cast<std::byte*>(mapped), {}}),
                request.needs);
}

// The first gap that fits.
std::shared_ptr<const Memory> Allocator::take(std::list<Block>::iterator block, const VkMemoryRequirements& needs) {
    VkDeviceSize offset = 0;
    for (const auto& [begin, end] : block->used) {
        if (offset + needs.size <= begin) {
            break;
        }
        offset = (end + needs.alignment - 1) / needs.alignment * needs.alignment;
    }
    if (offset + needs.size > block->size) {
        return nullptr;
    }
    block->used[offset] = offset + needs.size;
    return {new Memory{block->memory.get(), offset, block->data == nullptr ? nullptr : block->data + offset},
            [this, block](const Memory* memory) {
                release(block, memory->offset);
                delete memory;
            }};
}

void Allocator::release(std::list<Block>::iterator block, VkDeviceSize offset) {
    const std::scoped_lock lock(m_mutex);
    block->used.erase(offset);
    // One spare stays, or a buffer that is made for each frame could cost a block each time.
    const auto isSpare = [](const Block& each) { return each.used.empty(); };
    if (isSpare(*block) && (block->size != blockSize || std::ranges::count_if(m_blocks, isSpare) > 1)) {
        m_blocks.erase(block);
    }
}

} // namespace coppice::gpu

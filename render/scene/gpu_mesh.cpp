#include "render/scene/gpu_mesh.h"

namespace coppice {

GpuMesh GpuMesh::of(const gpu::Device& device, const Mesh& mesh) {
    return {gpu::Buffer::onDevice(device, std::as_bytes(std::span(mesh.vertices)), VK_BUFFER_USAGE_VERTEX_BUFFER_BIT),
            gpu::Buffer::onDevice(device, std::as_bytes(std::span(mesh.indices)), VK_BUFFER_USAGE_INDEX_BUFFER_BIT),
            static_cast<std::uint32_t>(mesh.indices.size())};
}

void GpuMesh::draw(VkCommandBuffer commands, std::uint32_t copies, std::uint32_t firstCopy) const {
    const VkDeviceSize offset = 0;
    if (VkBuffer buffer = vertices.handle(); buffer != VK_NULL_HANDLE) {
        vkCmdBindVertexBuffers(commands, 0, 1, &buffer, &offset);
    }
    if (indices.handle() == VK_NULL_HANDLE) {
        vkCmdDraw(commands, count, copies, 0, firstCopy);
    } else {
        vkCmdBindIndexBuffer(commands, indices.handle(), 0, VK_INDEX_TYPE_UINT32);
        vkCmdDrawIndexed(commands, count, copies, 0, 0, firstCopy);
    }
}

} // namespace coppice

#include "render/scene/gpu_instances.h"
#include <utility>

namespace coppice {

bool GpuInstances::update(const Model& model, const View& view) {
    const std::vector<Primitive>& primitives = model.lods[0].primitives;
    m_held.resize(primitives.size());
    bool hasChanged = false;
    for (std::size_t i = 0; i < primitives.size(); ++i) {
        const Primitive& primitive = primitives[i];
        const std::size_t frame =
            primitive.instances && primitive.clip ? primitive.clip->frameAt(view.secondsOfPart(primitive.part)) : 0;
        if (m_held[i].source == primitive.instances && m_held[i].frame == frame) {
            continue;
        }
        hasChanged = true;
        m_held[i] = {};
        if (!primitive.instances) {
            continue;
        }
        std::vector<Instance> moved = frame == 0 ? std::vector<Instance>() : *primitive.instances;
        for (std::size_t copy = 0; copy < moved.size(); ++copy) {
            moved[copy].pose = primitive.clip->frame(frame)[copy];
        }
        const std::span<const Instance> copies =
            frame == 0 ? std::span(*primitive.instances) : std::span(std::as_const(moved));
        m_held[i] = {primitive.instances, frame,
                     primitive.clip
                         ? gpu::Buffer(m_device, std::as_bytes(copies), VK_BUFFER_USAGE_VERTEX_BUFFER_BIT)
                         : gpu::Buffer::onDevice(m_device, std::as_bytes(copies), VK_BUFFER_USAGE_VERTEX_BUFFER_BIT)};
    }
    return hasChanged;
}

std::uint32_t GpuInstances::bind(VkCommandBuffer commands, std::size_t primitive) const {
    const VkDeviceSize offset = 0;
    VkBuffer buffer = m_held[primitive].buffer.handle();
    vkCmdBindVertexBuffers(commands, 1, 1, &buffer, &offset);
    return static_cast<std::uint32_t>(m_held[primitive].source->size());
}

} // namespace coppice

#include "render/gpu_instances.h"
#include <utility>

namespace coppice {

bool GpuInstances::update(const Model& model, const View& view) {
    const std::vector<Piece>& pieces = model.levels[0].pieces;
    m_held.resize(pieces.size());
    bool hasChanged = false;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const Piece& piece = pieces[i];
        const std::size_t frame =
            piece.instances && piece.clip ? piece.clip->frameAt(view.secondsOfPart(piece.part)) : 0;
        if (m_held[i].source == piece.instances && m_held[i].frame == frame) {
            continue;
        }
        hasChanged = true;
        m_held[i] = {};
        if (!piece.instances) {
            continue;
        }
        std::vector<Instance> moved = frame == 0 ? std::vector<Instance>() : *piece.instances;
        for (std::size_t copy = 0; copy < moved.size(); ++copy) {
            moved[copy].pose = piece.clip->frame(frame)[copy];
        }
        const std::span<const Instance> copies =
            frame == 0 ? std::span(*piece.instances) : std::span(std::as_const(moved));
        m_held[i] = {piece.instances, frame,
                     piece.clip
                         ? gpu::Buffer(m_device, std::as_bytes(copies), VK_BUFFER_USAGE_VERTEX_BUFFER_BIT)
                         : gpu::Buffer::onDevice(m_device, std::as_bytes(copies), VK_BUFFER_USAGE_VERTEX_BUFFER_BIT)};
    }
    return hasChanged;
}

std::uint32_t GpuInstances::bind(VkCommandBuffer commands, std::size_t piece) const {
    const VkDeviceSize offset = 0;
    VkBuffer buffer = m_held[piece].buffer.handle();
    vkCmdBindVertexBuffers(commands, 1, 1, &buffer, &offset);
    return static_cast<std::uint32_t>(m_held[piece].source->size());
}

} // namespace coppice

#pragma once

#include "render/scene/gpu_store.h"
#include "render/view.h"

namespace coppice {

/// Keeps the copies of a model's repeated meshes on the device. Only its finest LOD has any.
class GpuInstances {
public:
    explicit GpuInstances(const gpu::Device& device) : m_device(device) {}

    /// Uploads what has changed, with each clip at the view's time. True if anything has.
    bool update(const Model& model, const View& view);
    /// Binds those of a primitive as vertex buffer 1, and returns their number.
    std::uint32_t bind(VkCommandBuffer commands, std::size_t primitive) const;

private:
    struct Held {
        std::shared_ptr<const std::vector<Instance>> source;
        std::size_t frame = 0;
        gpu::Buffer buffer;
    };

    const gpu::Device& m_device;
    std::vector<Held> m_held; // By primitive.
};

} // namespace coppice
